// How long work is told to stop, and tells how far it is.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace forerun {

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Passed to whatever may take long. The default never stops and reports to no one.
class Progress {
public:
    using Listener = std::function<void(double fraction)>;

    Progress() = default;
    explicit Progress(std::stop_token stop, Listener listener = {})
        : stop_(std::move(stop)), listener_(std::move(listener)) {}

    /// The stretch from `from` to `to` of this work, as the whole of a smaller one.
    Progress part(double from, double to) const {
        Progress result = *this;
        result.offset_ = offset_ + (from * share_);
        result.share_ = (to - from) * share_;
        return result;
    }

    /// Stops when this does, and reports to no one. For work on other threads.
    Progress silent() const { return Progress(stop_); }

    const std::stop_token& stopToken() const { return stop_; }
    bool isStopped() const { return stop_.stop_requested(); }
    /// Throws `Cancelled` if a stop was asked for.
    void check() const {
        if (isStopped()) {
            throw Cancelled();
        }
    }

    /// Checks and reports. Cheap enough to call for every item of a loop.
    void advance(std::size_t done, std::size_t total) const {
        check();
        if (listener_ && done % ((total / 64) + 1) == 0 && total > 0) {
            listener_(offset_ + (share_ * static_cast<double>(done) / static_cast<double>(total)));
        }
    }

private:
    std::stop_token stop_;
    Listener listener_;
    double offset_ = 0;
    double share_ = 1;
};

} // namespace forerun
