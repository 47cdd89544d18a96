// How waits and the endings of attempts look, on the chart and in its legend.
#include "core/chart/gantt_parts.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace forerun {

void paintHollowBar(Surface& surface, const ChartTheme& theme, const Box& box, Colour colour,
                    Ending ending) {
    surface.fill(box, mix(colour, theme.background, 0.75));
    if (box.width >= 3 && box.height >= 3) {
        surface.outline({box.x, box.y, box.width - 1, box.height - 1},
                        {colour, 1, ending == Ending::NotYet});
    }
}

void paintEndMark(Surface& surface, const ChartTheme& theme, const Box& box, Ending ending) {
    const double reach = std::min(4.0, std::floor(box.height / 2));
    const double x = std::max(box.centre().x, box.right() - reach - 3);
    const double y = box.centre().y;
    if (ending == Ending::Failed) {
        surface.line({x - reach, y - reach}, {x + reach, y + reach}, {theme.text, reach / 2.5});
        surface.line({x - reach, y + reach}, {x + reach, y - reach}, {theme.text, reach / 2.5});
    } else if (ending == Ending::Stopped) {
        const double width = box.width >= 12 ? 3 : 2;
        surface.fill({box.right() - width, box.y, width, box.height}, theme.text);
    } else if (ending == Ending::NotYet) {
        surface.polygon(
            std::array<Point, 3>{{{x - reach, y - reach}, {x + reach, y}, {x - reach, y + reach}}},
            theme.text);
    }
}

void paintWaitLine(Surface& surface, const Box& box, Colour colour) {
    const double y = std::floor(box.centre().y);
    const double reach = std::min(4.0, std::floor(box.height / 2));
    surface.fill({box.x, y, box.width, 1}, colour);
    surface.fill({box.x, y - reach, 1, (2 * reach) + 1}, colour);
}

} // namespace forerun
