#include "core/chart/surface.h"

#include "core/base/text.h"

#include <array>
#include <cmath>

namespace forerun {

void Surface::label(const Box& box, std::string_view text, const TextStyle& style) {
    constexpr std::size_t fewestCharacters = 4; // Fewer than these say nothing.
    const std::string whole = printable(text);
    std::string shown = whole;
    double width = textWidth(shown, style.bold);
    for (std::size_t count = characterCount(whole); width > box.width;) {
        const double fitting = static_cast<double>(count) * std::max(0.0, box.width) / width;
        count = std::min(count - 1, static_cast<std::size_t>(fitting));
        if (count < fewestCharacters) {
            return;
        }
        shown = shortened(whole, count);
        width = textWidth(shown, style.bold);
    }
    const double spare = box.width - width;
    const double indent = style.align == Align::Centre ? spare / 2 : spare;
    this->text({box.x + (style.align == Align::Left ? 0 : indent), box.centre().y}, shown, style);
}

void Surface::arrow(Point from, Point to, const Stroke& stroke) {
    constexpr double headLength = 7;
    constexpr double headWidth = 3.2;
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    if (length < headLength) {
        return;
    }
    const Point along{(to.x - from.x) / length, (to.y - from.y) / length};
    const Point neck{to.x - (along.x * headLength), to.y - (along.y * headLength)};
    line(from, neck, stroke);
    polygon(std::array{to, Point{neck.x - (along.y * headWidth), neck.y + (along.x * headWidth)},
                       Point{neck.x + (along.y * headWidth), neck.y - (along.x * headWidth)}},
            stroke.colour);
}

} // namespace forerun
