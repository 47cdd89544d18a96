// Runs bash scripts where Slurm's commands work: here, or through the user's own ssh.
#pragma once

#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

namespace forerun::slurm {

/// Why something could not be done on a host, in a sentence for the user.
class HostError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Unanswered, ///< It may or may not have been done.
        Failed,
    };

    HostError(Kind why, const std::string& text) : std::runtime_error(text), kind(why) {}

    Kind kind;
};

struct Reply {
    std::vector<std::string> fields; ///< What the script gave to `put`.
    double skew = 0;                 ///< How far the host's clock is ahead of ours.
};

/// Every call throws `HostError`, and `Cancelled` once its `stop` is requested.
class Host {
public:
    /// As ssh takes it; empty for this computer.
    explicit Host(std::string name = {}) : name_(std::move(name)) {}

    const std::string& name() const { return name_; }
    bool isRemote() const { return !name_.empty(); }
    /// "the host 'login'", or "this computer".
    std::string title() const;

    /// The script runs whole or not at all, and reads `data` from its standard input. It answers
    /// with `put FIELD...`, or gives up with `fail WORDS`. It has a few minutes.
    Reply call(std::string_view script, const std::stop_token& stop,
               std::string_view data = {}) const;
    /// Pipes the output of a script here into one there, for however long it takes.
    void send(std::string_view here, std::string_view there, const std::stop_token& stop) const;
    /// The other way round.
    void receive(std::string_view there, std::string_view here, const std::stop_token& stop) const;

private:
    std::string shell() const;
    std::string request(std::string_view script) const;
    std::string run(const std::string& script, std::string_view input, const std::stop_token& stop,
                    std::optional<double> patience) const;

    std::string name_;
};

/// Lines that give shell variables these values.
std::string assigning(const std::vector<std::pair<std::string_view, std::string>>& variables);
/// A command that prints these bytes, even null ones.
std::string printing(std::string_view bytes);
/// The last few lines of a program's messages as one, fit to be cited.
std::string cited(std::string_view words);

} // namespace forerun::slurm
