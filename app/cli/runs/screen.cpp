#include "app/cli/runs/screen.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

namespace forerun::cli {
namespace {

// The other screen, no cursor, and no wrapping: wide characters may overrun a line.
constexpr std::string_view takeScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view returnScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l";

std::string_view environmentValue(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return value != nullptr ? value : "";
}

std::string_view codeOf(Tone tone) {
    constexpr std::array coloured{"0", "1;7", "1", "2", "33", "31"};
    constexpr std::array plain{"0", "1;7", "1", "2", "1", "1"};
    return (environmentValue("NO_COLOR").empty() ? coloured
                                                 : plain)[static_cast<std::size_t>(tone)];
}

} // namespace

bool Screen::isAvailable() {
    const std::string_view name = environmentValue("TERM");
    return !name.empty() && name != "dumb" && ::tcgetpgrp(STDOUT_FILENO) == ::getpgrp();
}

ScreenSize Screen::size() {
    winsize size{};
    const bool known =
        ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0;
    return known ? ScreenSize{size.ws_row, size.ws_col} : ScreenSize();
}

Screen::Screen() {
    ::tcgetattr(STDOUT_FILENO, &before_);
    termios quiet = before_;
    quiet.c_lflag &= ~static_cast<tcflag_t>(ECHO | ICANON);
    quiet.c_cc[VMIN] = 0;
    quiet.c_cc[VTIME] = 0;
    // Either would hand the shell a terminal that is still ours.
    quiet.c_cc[VSUSP] = _POSIX_VDISABLE;
    quiet.c_cc[VQUIT] = _POSIX_VDISABLE;
    ::tcsetattr(STDOUT_FILENO, TCSANOW, &quiet);
    std::cout << takeScreen << std::flush;
}

Screen::~Screen() {
    std::cout << returnScreen << std::flush;
    ::tcsetattr(STDOUT_FILENO, TCSANOW, &before_);
}

void Screen::draw(std::vector<ScreenLine> lines, ScreenSize size) {
    std::string codes;
    if (size != size_ || shown_.size() != lines.size()) {
        codes = "\x1b[2J";
        shown_.assign(lines.size(), {});
        size_ = size;
    }
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const auto& [text, tone] = lines[row];
        if (lines[row] != shown_[row]) {
            const std::size_t gap = size.columns - std::min(size.columns, characterCount(text));
            codes += fmt::format("\x1b[{};1H\x1b[K\x1b[{}m{}{}\x1b[0m", row + 1, codeOf(tone), text,
                                 std::string(tone == Tone::Title ? gap : 0, ' '));
        }
    }
    shown_ = std::move(lines);
    std::cout << codes << std::flush;
}

std::string Screen::typed() {
    // Any other input is not ours to use up, and reading it might wait.
    if (::tcgetpgrp(STDIN_FILENO) != ::getpgrp()) {
        return {};
    }
    std::array<char, 64> keys{};
    const ssize_t count = ::read(STDIN_FILENO, keys.data(), keys.size());
    return {keys.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

} // namespace forerun::cli
