#include "core/chart/gantt_picture.h"

namespace forerun {
namespace {

constexpr double margin = 8;
constexpr double titleHeight = 28;
constexpr double roomForRows = 620;
constexpr int legendLines = 6;

struct PanelLayout {
    PanelLayout(const Surface& surface, const GanttPicture& picture,
                const GanttPicture::Panel& panel, double top)
        : legend(surface, *panel.chart, picture.words, {margin, top + titleHeight},
                 picture.width - (2 * margin), legendLines),
          rows(*panel.chart, panel.folding, roomForRows),
          frame{.width = picture.width,
                .strips = GanttFrame::stripsOf(*panel.chart),
                .top = top + titleHeight + legend.height + margin} {
        frame.height =
            GanttFrame::axisHeight + rows.height() + (frame.strips * GanttFrame::stripHeight);
    }

    double bottom() const { return frame.top + frame.height + margin; }

    Legend legend;
    GanttRows rows;
    GanttFrame frame;
};

} // namespace

double GanttPicture::height(const Surface& surface) const {
    double top = 0;
    for (const Panel& panel : panels) {
        top = PanelLayout(surface, *this, panel, top).bottom();
    }
    return top;
}

void GanttPicture::paint(Surface& surface) const {
    const Box whole{0, 0, width, height(surface)};
    surface.fill(whole, theme.background);
    double top = 0;
    for (const Panel& panel : panels) {
        const PanelLayout layout(surface, *this, panel, top);
        surface.clip(whole);
        surface.label({margin, top, width - (2 * margin), titleHeight}, panel.title,
                      {.colour = theme.text, .bold = true});
        layout.legend.paint(surface, theme, std::nullopt);
        paintGantt(surface,
                   {*panel.chart, layout.rows, panel.emphasis, words, theme, layout.frame, window});
        top = layout.bottom();
    }
}

} // namespace forerun
