#include "core/chart/legend.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

constexpr double swatchRoom = 15;
constexpr double itemGap = 14;

std::string textOf(const GanttChart& chart, const GanttChart::KindTotal& total) {
    constexpr std::size_t longestName = 28;
    const std::string name = shortened(shortName(chart.graph->kinds[total.kind]), longestName);
    return total.attempts > 1 ? fmt::format("{} ×{}", name, fmt::group_digits(total.attempts))
                              : name;
}

} // namespace

Legend::Legend(const Surface& surface, const GanttChart& chart, const GanttWords& words,
               Point origin, double width, int mostLines) {
    const auto more = [&](std::size_t count) {
        return fmt::format(fmt::runtime(words.moreKinds), count);
    };
    const double moreWidth = surface.textWidth(more(chart.kinds.size()), false) + itemGap;
    double x = 0;
    int line = 0;
    for (const GanttChart::KindTotal& total : chart.kinds) {
        Item item{total.kind, textOf(chart, total)};
        const double itemWidth = swatchRoom + surface.textWidth(item.text, false) + 1;
        if (x > 0 && x + itemWidth > width && line + 1 < mostLines) {
            x = 0;
            ++line;
        }
        const std::size_t left = chart.kinds.size() - items.size();
        item.box = {origin.x + x, origin.y + (line * lineHeight), itemWidth, lineHeight};
        if (line + 1 == mostLines && x + itemWidth + (left > 1 ? moreWidth : 0) > width) {
            item.box.width = moreWidth;
            items.push_back({std::nullopt, more(left), item.box});
            break;
        }
        items.push_back(std::move(item));
        x += itemWidth + itemGap;
    }
    height = (line + 1) * lineHeight;
}

void Legend::paint(Surface& surface, const ChartTheme& theme, std::optional<KindId> chosen) const {
    for (const auto& [kind, text, box] : items) {
        if (!kind) {
            surface.label(box, text, {theme.mutedText});
            continue;
        }
        const double fade = chosen && chosen != kind ? 0.65 : 0;
        surface.fill({std::round(box.x), box.y + 5, 10, 10},
                     mix(kindColour(*kind), theme.background, fade));
        surface.label({box.x + swatchRoom, box.y, box.width - swatchRoom, box.height}, text,
                      {mix(theme.text, theme.background, fade)});
    }
}

} // namespace forerun
