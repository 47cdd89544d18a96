// The colours of the task kinds, the largest first, in as many lines as there is room for.
#pragma once

#include "core/chart/gantt_scene.h"

#include <variant>

namespace forerun {

struct Legend {
    static constexpr double lineHeight = 20;

    struct Item {
        std::optional<KindId> kind; ///< Absent for the closing "and 5 more".
        std::string text;
        Box box;
    };
    /// Explains a way of drawing that the chart uses.
    struct Mark {
        enum class Span : std::uint8_t { Wait, QueueWait, Hold };

        std::variant<Ending, Span> subject;
        std::string text;
        Box box;
    };

    Legend() = default;
    Legend(const Surface& surface, const GanttChart& chart, const GanttWords& words, Point origin,
           double width, int mostLines);

    /// With `chosen` set, the other kinds fade.
    void paint(Surface& surface, const ChartTheme& theme, std::optional<KindId> chosen) const;

    std::vector<Item> items;
    std::vector<Mark> marks;
    double height = 0;
};

} // namespace forerun
