// Does a cluster's copying on a thread of its own, so that a long copy holds up neither polls nor a
// cancel.
#pragma once

#include "core/execution/slurm/back_off.h"
#include "core/execution/slurm/remote/host.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace forerun::slurm {

/// Items that wait together travel together. It keeps trying while the host does not answer.
template <class Item>
class Courier {
public:
    /// All are called on the courier's thread.
    struct Duties {
        /// Throws `HostError` and `Cancelled`.
        std::function<void(const std::vector<Item>&, const std::stop_token&)> carry;
        std::function<void(const Item&, const std::string& cause)> fail;
        std::function<void(const std::string&)> trouble; ///< Empty once it has passed.
    };

    explicit Courier(Duties duties)
        : duties_(std::move(duties)), thread_([this](const std::stop_token& stop) { work(stop); }) {
    }

    void add(std::vector<Item> items) {
        const std::scoped_lock lock(mutex_);
        items_.insert(items_.end(), items.begin(), items.end());
        changed_.notify_all();
    }

    /// Breaks off what it is doing, and returns what it has not delivered.
    std::vector<Item> recall() {
        thread_ = {};
        const std::scoped_lock lock(mutex_);
        std::vector<Item> left(items_.begin(), items_.end());
        items_.clear();
        return left;
    }

private:
    static constexpr std::size_t mostOfTrip = 500;
    static constexpr int triesOfItem = 3;

    std::vector<Item> nextLoad(std::size_t most, double pause, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, stop, std::chrono::duration<double>(pause), [] { return false; });
        changed_.wait(lock, stop, [&] { return !items_.empty(); });
        const auto count = static_cast<std::ptrdiff_t>(std::min(most, items_.size()));
        return {items_.begin(), items_.begin() + count};
    }

    std::optional<HostError> trip(const std::vector<Item>& load,
                                  const std::stop_token& stop) const {
        try {
            duties_.carry(load, stop);
            return std::nullopt;
        } catch (const HostError& error) {
            return error;
        } catch (const std::exception& error) {
            return HostError(HostError::Kind::Failed, error.what());
        }
    }

    // A load that fails is halved, until the item that is to blame travels alone.
    void work(const std::stop_token& stop) {
        BackOff backOff;
        double pause = 0;
        std::size_t most = mostOfTrip;
        int failures = 0;
        while (true) {
            const std::vector<Item> load = nextLoad(most, std::exchange(pause, 0), stop);
            if (stop.stop_requested()) {
                return;
            }
            const std::optional<HostError> error = trip(load, stop);
            if (error && stop.stop_requested()) {
                return;
            }
            const bool unanswered = error && error->kind == HostError::Kind::Unanswered;
            duties_.trouble(unanswered ? error->what() : "");
            if (error && !unanswered && load.size() > 1) {
                most = load.size() / 2;
            } else if (error && (unanswered || ++failures < triesOfItem)) {
                pause = backOff.next();
            } else {
                if (error) {
                    duties_.fail(load.front(), error->what());
                }
                backOff.reset();
                most = mostOfTrip;
                failures = 0;
                const std::scoped_lock lock(mutex_);
                items_.erase(items_.begin(), items_.begin() + std::ssize(load));
            }
        }
    }

    Duties duties_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Item> items_;
    std::jthread thread_;
};

} // namespace forerun::slurm
