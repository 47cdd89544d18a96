// How each card and edge of a picture stands out: colour, selection, relatives, fading.
#pragma once

#include "core/project/forecast.h"
#include "widgets/dag/card_states.h"
#include "widgets/document/selection.h"

namespace forerun {

enum class ColourBy : std::uint8_t { Kind, Time, Slack };

struct GraphStyle {
    enum class Role : std::uint8_t { Plain, Selected, Upstream, Downstream };

    struct Options {
        ColourBy colourBy = ColourBy::Kind;
        bool showRelatives = true;
        std::function<bool(TaskId)> matches; ///< If set, cards with no matching task fade.
    };

    GraphStyle() = default;
    /// `forecast` is that of the picture's workload, or null.
    GraphStyle(const GraphPicture& picture, const Forecast* forecast, const Selection& selection,
               const Options& options);

    /// The colour for a share from 0 to 1 of the scale.
    static Colour ramp(double share);

    std::vector<Colour> colours;
    std::vector<bool> selected;
    std::vector<bool> faded;
    std::vector<Role> edges;
    std::vector<StateCounts> states; ///< Empty unless a run is on show.
    std::optional<int> currentCard;  ///< The one selected last.
    std::optional<int> selectedEdge;
    std::optional<Interval> scale; ///< The seconds at the two ends of the ramp.
};

} // namespace forerun
