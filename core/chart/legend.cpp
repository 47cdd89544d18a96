#include "core/chart/legend.h"

#include "core/base/text.h"
#include "core/chart/gantt_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

constexpr double swatchRoom = 15;
constexpr double markRoom = 27;
constexpr double itemGap = 14;

std::string textOf(const GanttChart& chart, const GanttChart::KindTotal& total) {
    constexpr std::size_t longestName = 28;
    const std::string name = shortened(shortName(chart.graph->kinds[total.kind]), longestName);
    return total.attempts > 1 ? fmt::format("{} ×{}", name, fmt::group_digits(total.attempts))
                              : name;
}

// They stand at the right end of the first line.
std::vector<Legend::Mark> marksOf(const Surface& surface, const GanttChart& chart,
                                  const GanttWords& words, Point end) {
    std::vector<Legend::Mark> marks;
    const auto add = [&](std::variant<Ending, Legend::Mark::Span> subject,
                         const std::string& text) {
        const double width = markRoom + surface.textWidth(text, false) + 1;
        marks.push_back({subject, text, {end.x - width, end.y, width, Legend::lineHeight}});
        end.x -= width + itemGap;
    };
    for (const auto& [ending, text] :
         {std::pair(Ending::NotYet, words.unfinished), std::pair(Ending::Stopped, words.stopped),
          std::pair(Ending::Failed, words.failed)}) {
        const std::vector<Attempt>& attempts = chart.timeline.attempts;
        if (std::ranges::find(attempts, ending, &Attempt::ending) != attempts.end()) {
            add(ending, text);
        }
    }
    if (chart.roomForWaits && !chart.timeline.waits.empty()) {
        add(Legend::Mark::Span::Wait, words.waited);
    }
    const std::vector<Hold>& holds = chart.timeline.holds;
    if (std::ranges::count(holds, Hold::Kind::Ahead, &Hold::kind) < std::ssize(holds)) {
        add(Legend::Mark::Span::Hold, words.held);
    }
    if (!chart.timeline.queued.empty() ||
        std::ranges::count(holds, Hold::Kind::Reservation, &Hold::kind) < std::ssize(holds)) {
        add(Legend::Mark::Span::QueueWait, words.queued);
    }
    return marks;
}

} // namespace

Legend::Legend(const Surface& surface, const GanttChart& chart, const GanttWords& words,
               Point origin, double width, int mostLines)
    : marks(marksOf(surface, chart, words, {origin.x + width, origin.y})) {
    const double firstWidth = marks.empty() ? width : marks.back().box.x - itemGap - origin.x;
    const auto more = [&](std::size_t count) {
        return fmt::format(fmt::runtime(words.moreKinds), count);
    };
    const double moreWidth = surface.textWidth(more(chart.kinds.size()), false) + itemGap;
    double x = 0;
    int line = 0;
    for (const GanttChart::KindTotal& total : chart.kinds) {
        Item item{total.kind, textOf(chart, total)};
        const double itemWidth = swatchRoom + surface.textWidth(item.text, false) + 1;
        if (x > 0 && x + itemWidth > (line == 0 ? firstWidth : width) && line + 1 < mostLines) {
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
    for (const auto& [subject, text, box] : marks) {
        const Box sample{std::round(box.x), box.y + 4, markRoom - 5, 12};
        if (const Ending* ending = std::get_if<Ending>(&subject)) {
            paintHollowBar(surface, theme, sample, theme.mutedText, *ending);
            paintEndMark(surface, theme, sample, *ending);
        } else if (std::get<Mark::Span>(subject) == Mark::Span::Hold) {
            paintHold(surface, theme, sample);
        } else {
            paintWaitLine(surface, sample,
                          std::get<Mark::Span>(subject) == Mark::Span::Wait ? theme.mutedText
                                                                            : theme.wait);
        }
        surface.label({box.x + markRoom, box.y, box.width - markRoom, box.height}, text,
                      {theme.mutedText});
    }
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
