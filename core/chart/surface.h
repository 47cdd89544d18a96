// What charts draw on. The window and the SVG writer each provide one, so a chart is drawn by one
// piece of code and the command line needs no GUI library.
#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <span>
#include <string>

namespace forerun {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static constexpr Colour of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    bool operator==(const Colour&) const = default;
};

struct Stroke {
    Colour colour;
    double width = 1;
    bool dashed = false;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Colour colour;
    Align align = Align::Left;
    bool bold = false;
};

class Surface {
public:
    /// Text is this many pixels high on every surface.
    static constexpr int fontSize = 11;

    virtual ~Surface() = default;

    virtual void fill(const Box& box, Colour colour) = 0;
    virtual void outline(const Box& box, const Stroke& stroke) = 0;
    virtual void line(Point from, Point to, const Stroke& stroke) = 0;
    virtual void polygon(std::span<const Point> corners, Colour colour) = 0;
    /// Replaces the box that drawing is confined to.
    virtual void clip(const Box& box) = 0;
    virtual double textWidth(std::string_view text, bool bold) const = 0;

    /// One line, centred vertically, and shortened with an ellipsis to fit the box.
    void label(const Box& box, std::string_view text, const TextStyle& style);
    /// A line with a head at `to`.
    void arrow(Point from, Point to, const Stroke& stroke);

protected:
    /// `at` is the left end of the line's middle.
    virtual void text(Point at, const std::string& text, const TextStyle& style) = 0;
};

} // namespace forerun
