#include "core/execution/keeper/keeper.h"

#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/keeper/tree_meter.h"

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

struct Pipe {
    FileDescriptor readEnd;
    FileDescriptor writeEnd;
};

Pipe makePipe() {
    std::array<int, 2> ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {};
    }
    return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

/// The last bytes that came through a pipe.
class OutputTail {
public:
    void listenTo(FileDescriptor pipe) {
        pipe_ = std::move(pipe);
        ::fcntl(pipe_.number(), F_SETFL, O_NONBLOCK);
    }
    pollfd input() const { return {pipe_.number(), POLLIN, 0}; }
    const std::string& text() const { return text_; }

    /// Gives up on a pipe that has nothing more.
    bool read() {
        if (!pipe_.readSome(text_)) {
            pipe_.close();
        }
        text_.erase(0, text_.size() - std::min(text_.size(), tailBytes));
        return pipe_.isOpen();
    }

private:
    FileDescriptor pipe_;
    std::string text_;
};

// Signals are read like any other input, so none interrupts the keeper.
FileDescriptor takeSignals() {
    sigset_t taken;
    sigemptyset(&taken);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
        sigaddset(&taken, number);
    }
    ::sigprocmask(SIG_SETMASK, &taken, nullptr);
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
                                const CommandPipes& pipes) {
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
        ::dup2(pipes.output.writeEnd.number(), STDOUT_FILENO) >= 0 &&
        ::dup2(pipes.errors.writeEnd.number(), STDERR_FILENO) >= 0 &&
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

class Keeper {
public:
    explicit Keeper(Launch launch) : launch_(std::move(launch)) {}

    KeeperReport run() {
        if (const int error = start(); error != 0) {
            return {error};
        }
        meter_.startSampling();
        while (!ended()) {
            watch();
        }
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
            becomeCommand(launch_, arguments.data(), pipes);
        }
        output_.listenTo(std::move(pipes.output.readEnd));
        errors_.listenTo(std::move(pipes.errors.readEnd));
        pipes.startError.writeEnd.close();
        return static_cast<int>(parseNumber(pipes.startError.readEnd.readAll()).value_or(0));
    }

    void watch() {
        constexpr double longestWait = 3600;
        const double left = launch_.timeLimit ? *launch_.timeLimit - elapsed() : longestWait;
        const bool toldToStop = await(std::clamp(left, 0.0, longestWait), STDIN_FILENO);
        reap();
        if (toldToStop) {
            end(Outcome::Cancelled);
        } else if (left <= 0) {
            end(Outcome::TimedOut);
        }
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
            meter_.signalAll(SIGTERM);
        }
        while (reap() && elapsed() < began + secondsToGiveUp) {
            if (elapsed() > began + secondsToObey) {
                meter_.signalAll(SIGKILL);
            }
            await(0.01);
        }
        while ((errors_.read() || output_.read()) && elapsed() < began + secondsToGiveUp) {
        }
    }

    Launch launch_;
    FileDescriptor signals_ = takeSignals();
    OutputTail output_;
    OutputTail errors_;
    TreeMeter meter_;
    Clock::time_point start_;
    pid_t command_ = 0;
    RunFigures figures_;
};

} // namespace

std::vector<std::string> keeperArguments(const std::filesystem::path& keeper,
                                         const Launch& launch) {
    std::vector<std::string> arguments{keeper.string(),
                                       launch.timeLimit ? exactNumber(*launch.timeLimit) : "none",
                                       launch.folder.string()};
    arguments.insert(arguments.end(), launch.arguments.begin(), launch.arguments.end());
    return arguments;
}

std::vector<char*> argumentPointers(std::vector<std::string>& arguments) {
    std::vector<char*> pointers;
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

int runKeeper(const std::vector<std::string>& arguments) {
    constexpr int commandStart = 3;
    if (arguments.size() <= commandStart) {
        FileDescriptor(STDERR_FILENO)
            .writeAll("This is a part of Forerun; see `forerun trial --help`.\n");
        return 2;
    }
    Keeper keeper({{arguments.begin() + commandStart, arguments.end()},
                   arguments[2],
                   parseNumber(arguments[1])});
    const KeeperReport report = keeper.run();
    const std::string bytes(reinterpret_cast<const char*>(&report), sizeof report);
    return FileDescriptor(STDOUT_FILENO).writeAll(bytes + keeper.tail()) ? 0 : 1;
}

} // namespace forerun
