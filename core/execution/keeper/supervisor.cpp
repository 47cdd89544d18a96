#include "core/execution/keeper/supervisor.h"

#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/spawn.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace forerun {
namespace {

constexpr std::size_t tailBytes = 4096;
constexpr double secondsToObey = 1; ///< Between SIGTERM and SIGKILL.
/// A process that is stuck in the kernel, or is another user's, cannot be killed.
constexpr double secondsToGiveUp = 10;

/// The last bytes that came through a pipe.
class OutputTail {
public:
    /// All of them go to `log`, if there is one.
    void listenTo(FileDescriptor pipe, const FileDescriptor* log = nullptr) {
        log_ = log;
        pipe_ = std::move(pipe);
        ::fcntl(pipe_.number(), F_SETFL, O_NONBLOCK);
    }
    pollfd input() const { return {pipe_.number(), POLLIN, 0}; }
    const std::string& text() const { return text_; }

    /// Gives up on a pipe that has nothing more.
    bool read() {
        const std::size_t known = text_.size();
        if (!pipe_.readSome(text_)) {
            pipe_.close();
        }
        if (log_ != nullptr) { // A full disk costs the output, but not the task.
            log_->writeAll(std::string_view(text_).substr(known));
        }
        text_.erase(0, text_.size() - std::min(text_.size(), tailBytes));
        return pipe_.isOpen();
    }

private:
    FileDescriptor pipe_;
    const FileDescriptor* log_ = nullptr;
    std::string text_;
};

sigset_t takenSignals() {
    sigset_t taken;
    sigemptyset(&taken);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
        sigaddset(&taken, number);
    }
    return taken;
}

// Signals are read like any other input, so none interrupts the keeper.
FileDescriptor takeSignals() {
    holdSignals();
    const sigset_t taken = takenSignals();
    return FileDescriptor(::signalfd(-1, &taken, SFD_CLOEXEC));
}

struct CommandPipes {
    Pipe output = makePipe();
    Pipe errors = makePipe();
    Pipe startError = makePipe(); ///< Closed unused by an `exec` that succeeds.

    bool areOpen() const {
        return output.readEnd.isOpen() && errors.readEnd.isOpen() && startError.readEnd.isOpen();
    }
};

[[noreturn]] void becomeCommand(const Launch& launch, char* const* arguments,
                                const CommandPipes& pipes, bool oneStream) {
    const Pipe& errors = oneStream ? pipes.output : pipes.errors;
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
        ::dup2(pipes.output.writeEnd.number(), STDOUT_FILENO) >= 0 &&
        ::dup2(errors.writeEnd.number(), STDERR_FILENO) >= 0 &&
        ::chdir(launch.folder.c_str()) == 0) {
        ::execvp(arguments[0], arguments);
    }
    pipes.startError.writeEnd.writeAll(std::to_string(errno));
    ::_exit(EXIT_FAILURE);
}

// A crash is the command's own doing. These signals come from outside, and cut its work short.
Outcome outcomeOfSignal(int number) {
    constexpr std::array fromOutside{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGXCPU};
    return std::ranges::count(fromOutside, number) > 0 ? Outcome::Killed : Outcome::Failed;
}

class Supervisor {
public:
    Supervisor(Launch launch, const Supervision& how) : launch_(std::move(launch)), how_(how) {}

    KeeperReport run() {
        if (const int error = start(); error != 0) {
            return {error};
        }
        meter_.startSampling(how_.pace, how_.onSample);
        while (!ended()) {
            watch();
        }
        awaitStreams();
        meter_.stopSampling();
        endTree();
        meter_.fill(figures_);
        return {0, figures_};
    }

    const std::string& tail() const {
        return (trim(errors_.text()).empty() ? output_ : errors_).text();
    }

private:
    using Clock = std::chrono::steady_clock;

    double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    bool ended() const { return figures_.outcome != Outcome::Unfinished; }

    /// The first end counts.
    void end(Outcome outcome, std::optional<int> exitCode = {}) {
        if (!ended()) {
            figures_ = {outcome, exitCode, elapsed()};
        }
    }

    /// Returns an `errno`.
    int start() {
        CommandPipes pipes;
        if (!signals_.isOpen() || !pipes.areOpen() || ::prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) {
            return errno;
        }
        const std::vector<char*> arguments = argumentPointers(launch_.arguments);
        start_ = Clock::now();
        command_ = ::fork();
        if (command_ < 0) {
            return errno;
        }
        if (command_ == 0) {
            becomeCommand(launch_, arguments.data(), pipes, how_.log != nullptr);
        }
        output_.listenTo(std::move(pipes.output.readEnd), how_.log);
        errors_.listenTo(std::move(pipes.errors.readEnd));
        pipes.startError.writeEnd.close();
        return static_cast<int>(parseNumber(pipes.startError.readEnd.readAll()).value_or(0));
    }

    void watch(double longestWait = 3600) {
        const double left = launch_.timeLimit ? *launch_.timeLimit - elapsed() : longestWait;
        const bool toldToStop = await(std::clamp(left, 0.0, longestWait), how_.caller);
        reap();
        if (toldToStop) {
            end(Outcome::Cancelled);
        } else if (left <= 0) {
            end(Outcome::TimedOut);
        }
    }

    // Bash does not wait for the reader in `tee >(sort > file)`, whose file is part of the work.
    void awaitStreams() {
        constexpr double leastPatience = 60;
        const auto someAreLeft = [&] { return reap() && anyDescendantFinishesStream(command_); };
        if (figures_.outcome != Outcome::Succeeded || !someAreLeft()) {
            return;
        }
        const double giveUp = elapsed() + std::max(leastPatience, elapsed());
        figures_ = {};
        while (!ended() && someAreLeft() && elapsed() < giveUp) {
            watch(0.02);
        }
        end(Outcome::Succeeded, 0);
    }

    /// Waits for output, a signal or `caller`, and returns whether we were told to stop.
    bool await(double seconds, int caller = -1) {
        std::array<pollfd, 4> inputs{{output_.input(),
                                      errors_.input(),
                                      {signals_.number(), POLLIN, 0},
                                      {caller, POLLIN, 0}}};
        ::poll(inputs.data(), inputs.size(), static_cast<int>(std::ceil(seconds * 1000)));
        const auto& [output, errors, signal, hangUp] = inputs;
        if (output.revents != 0) {
            output_.read();
        }
        if (errors.revents != 0) {
            errors_.read();
        }
        signalfd_siginfo received{};
        const bool signalled = signal.revents != 0 &&
                               ::read(signals_.number(), &received, sizeof received) > 0 &&
                               received.ssi_signo != SIGCHLD;
        return signalled || hangUp.revents != 0;
    }

    /// Collects the children that have ended, and returns whether any is left.
    bool reap() {
        siginfo_t child{};
        while (::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0) {
            if (child.si_pid == 0) {
                return true;
            }
            if (child.si_pid == command_ && child.si_code == CLD_EXITED) {
                end(child.si_status == 0 ? Outcome::Succeeded : Outcome::Failed, child.si_status);
            } else if (child.si_pid == command_) {
                end(outcomeOfSignal(child.si_status), 128 + child.si_status);
            }
            meter_.reap(child.si_pid);
            child = {};
        }
        return false;
    }

    // Killing is repeated, because a process may fork between being listed and being killed.
    void endTree() {
        const double began = elapsed();
        if (reap()) {
            if (how_.log != nullptr && figures_.exitCode) {
                how_.log->writeAll("forerun: ending the processes that the command left behind\n");
            }
            signalDescendants(SIGTERM);
        }
        while (reap() && elapsed() < began + secondsToGiveUp) {
            if (elapsed() > began + secondsToObey) {
                signalDescendants(SIGKILL);
            }
            await(0.01);
        }
        while ((errors_.read() || output_.read()) && elapsed() < began + secondsToGiveUp) {
        }
    }

    Launch launch_;
    const Supervision& how_;
    FileDescriptor signals_ = takeSignals();
    OutputTail output_;
    OutputTail errors_;
    TreeMeter meter_;
    Clock::time_point start_;
    pid_t command_ = 0;
    RunFigures figures_;
};

} // namespace

void holdSignals() {
    const sigset_t taken = takenSignals();
    ::sigprocmask(SIG_SETMASK, &taken, nullptr);
}

Supervised supervise(Launch launch, const Supervision& how) {
    Supervisor supervisor(std::move(launch), how);
    const KeeperReport report = supervisor.run();
    return {report, supervisor.tail()};
}

} // namespace forerun
