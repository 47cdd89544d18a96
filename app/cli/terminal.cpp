#include "app/cli/terminal.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

namespace forerun::cli {
namespace {

constexpr std::string_view wipeLine = "\r\x1b[K";

std::size_t terminalColumns() {
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
}

} // namespace

ProgressBar::ProgressBar() : visible_(::isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
    if (visible_) {
        std::cerr << wipeLine << std::flush;
    }
}

void ProgressBar::show(std::size_t done, std::size_t total, std::string_view note) const {
    constexpr std::size_t width = 24;
    if (!visible_) {
        return;
    }
    const std::string filled(width * done / std::max<std::size_t>(total, 1), '#');
    const std::string line = fmt::format("[{:-<{}}] {}/{}  {}", filled, width, done, total, note);
    // A line that wrapped could not be wiped.
    std::cerr << wipeLine << shortened(line, terminalColumns() - 1) << std::flush;
}

// A signal handler may not ask for a stop, so a thread waits for the signals.
Interruption::Interruption() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // Under `nohup` it is ignored, but a blocked signal would be delivered all the same.
    struct sigaction onHangUp{};
    if (::sigaction(SIGHUP, nullptr, &onHangUp) == 0 && onHangUp.sa_handler != SIG_IGN) {
        sigaddset(&signals, SIGHUP);
    }
    ::pthread_sigmask(SIG_BLOCK, &signals, &maskBefore_);
    listener_ = std::jthread([this, signals](const std::stop_token& done) {
        constexpr timespec patience{.tv_nsec = 20'000'000};
        while (!done.stop_requested()) {
            if (const int number = ::sigtimedwait(&signals, nullptr, &patience); number > 0) {
                signal_ = number;
                stop_.request_stop();
            }
        }
    });
}

Interruption::~Interruption() {
    listener_ = {};
    ::pthread_sigmask(SIG_SETMASK, &maskBefore_, nullptr);
}

} // namespace forerun::cli
