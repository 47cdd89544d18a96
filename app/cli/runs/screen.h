// The whole terminal as a canvas, with nothing but the escape codes that every terminal knows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <termios.h>

namespace forerun::cli {

enum class Tone : std::uint8_t { Plain, Title, Strong, Faint, Warning, Error };

struct ScreenLine {
    std::string text; ///< Without control characters.
    Tone tone = Tone::Plain;

    bool operator==(const ScreenLine&) const = default;
};

struct ScreenSize {
    std::size_t rows = 24;
    std::size_t columns = 80;

    bool operator==(const ScreenSize&) const = default;
};

/// Takes over standard output's terminal, and gives it back as it was.
class Screen {
public:
    /// Not for a pipe, a dumb terminal or a job in the background.
    static bool isAvailable();
    static ScreenSize size();

    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Sends only the lines that have changed, which a slow link can keep up with.
    void draw(std::vector<ScreenLine> lines, ScreenSize size);
    /// What was typed since the last call. It does not wait.
    static std::string typed();

private:
    termios before_{};
    std::vector<ScreenLine> shown_;
    ScreenSize size_;
};

} // namespace forerun::cli
