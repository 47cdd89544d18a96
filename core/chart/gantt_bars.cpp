#include "core/chart/gantt_parts.h"

namespace forerun {
namespace {

constexpr double narrowestBar = 3;
constexpr int narrowestWithGap = 5;
constexpr double narrowestLabel = 34;
constexpr double lowestLabel = 13;
constexpr double faded = 0.8;

/// Either one bar, or a run of bars that are each too narrow to see.
struct Span {
    int left = 0;
    int right = 0;
    const Bar* bar = nullptr; ///< For a run, the one in its middle.
    bool single = false;
};

using BarIterator = std::vector<Bar>::const_iterator;

// Doubling the stride first makes this cost the logarithm of the bars skipped, not of the lane.
BarIterator firstEndingAfter(BarIterator from, BarIterator end, double time) {
    std::ptrdiff_t stride = 1;
    while (stride < end - from && from[stride].time.end <= time) {
        from += stride;
        stride *= 2;
    }
    return std::partition_point(from, from + std::min(stride, end - from),
                                [&](const Bar& bar) { return bar.time.end <= time; });
}

// Bars of one kind that are too narrow for a gap between them look like one, and are drawn as one.
void addSpan(std::vector<Span>& spans, const Span& span) {
    Span* last = spans.empty() ? nullptr : &spans.back();
    if (last != nullptr && !span.single && !last->single && last->right >= span.left &&
        last->bar->kind == span.bar->kind && last->bar->ending == span.bar->ending) {
        last->right = span.right;
    } else {
        spans.push_back(span);
    }
}

void collectSpans(const std::vector<Bar>& lane, const TimeScale& scale, std::vector<Span>& spans) {
    const double pixelsPerSecond = scale.pixelsPerSecond();
    const double narrow = narrowestBar / pixelsPerSecond;
    const auto x = [&](double time) {
        const double offset = (time - scale.window.start) * pixelsPerSecond;
        return static_cast<int>(scale.left + std::clamp(offset, 0.0, scale.width));
    };
    spans.clear();
    auto bar = std::ranges::partition_point(
        lane, [&](const Bar& other) { return other.time.end < scale.window.start; });
    while (bar != lane.end() && bar->time.start <= scale.window.end) {
        const bool visible = bar->time.length() >= narrow;
        const auto after =
            visible ? bar + 1 : firstEndingAfter(bar + 1, lane.end(), bar->time.start + narrow);
        const int left = x(bar->time.start);
        const int right = std::max(left + 1, x((after - 1)->time.end));
        const bool single = visible && (right - left >= narrowestWithGap || bar->lanes > 1);
        addSpan(spans, {left, right, &bar[(after - bar) / 2], single});
        bar = after;
    }
}

class BarPainter {
public:
    BarPainter(Surface& surface, const GanttScene& scene, const GanttRow& row)
        : surface_(surface), scene_(scene), row_(row), scale_(scene.scale()),
          plot_(scene.frame.plot()), laneHeight_(row.laneHeight()) {
        const auto laneAt = [&](double y) {
            const double core = (y - scene.y(row.top)) / laneHeight_;
            return row.node->firstLane +
                   static_cast<std::uint32_t>(std::clamp(core, 0.0, row.node->lanes - 1.0));
        };
        firstLane_ = laneAt(plot_.y);
        lastLane_ = laneAt(plot_.bottom());
    }

    void paint(const Lanes& lanes, double fade) {
        if (scene_.chart.roomForWaits) {
            paintWaits(lanes, fade);
        }
        std::optional<KindId> kind;
        Colour colour;
        std::vector<std::pair<Box, Ending>> marked; // Drawn last, as they may be wider than a bar.
        forEachBox(lanes, [&](const Span& span, const Box& box) {
            if (kind != span.bar->kind) {
                kind = span.bar->kind;
                colour = mix(kindColour(*kind), scene_.theme.background, fade);
            }
            const Ending ending = span.bar->ending;
            if (ending == Ending::Done) {
                surface_.fill(box, colour);
            } else {
                paintHollowBar(surface_, scene_.theme, box, colour, ending);
                if (fade == 0) {
                    marked.emplace_back(box, ending);
                }
            }
            if (span.single && fade == 0 && box.width >= narrowestLabel &&
                box.height >= lowestLabel) {
                label(*span.bar, box, colour);
            }
        });
        for (const auto& [box, ending] : marked) {
            if (box.right() < plot_.right() - 1) { // Otherwise it ends out of sight.
                paintEndMark(surface_, scene_.theme, box, ending);
            }
        }
    }

    // Only small charts have room for waits, so every bar can be visited.
    void paintWaits(const Lanes& lanes, double fade) {
        const Colour colour = mix(scene_.theme.mutedText, scene_.theme.background, fade);
        for (std::uint32_t lane = firstLane_; lane <= lastLane_; ++lane) {
            for (Bar bar : lanes[lane]) {
                const double wait = scene_.chart.timeline.attempts[bar.attempt].wait;
                if (bar.firstLane == lane && wait * scale_.pixelsPerSecond() >= 1) {
                    bar.time = {bar.time.start - wait, bar.time.start};
                    paintWaitLine(surface_, scene_.boxOf(bar), colour);
                }
            }
        }
    }

    void underline(const Lanes& lanes) {
        forEachBox(lanes, [&](const Span& /*span*/, const Box& box) {
            const double thickness = box.height >= 20 ? 3 : 2;
            const double top = box.bottom() - thickness + 1;
            if (box.height >= lowestLabel) {
                surface_.fill({box.x, top - 1, box.width, 1}, scene_.theme.background);
            }
            surface_.fill({box.x, top, box.width, thickness}, scene_.theme.text);
        });
    }

private:
    // The colour already tells the kind, so a tight bar keeps the part of the name after it.
    void label(const Bar& bar, const Box& box, Colour colour) {
        const double top = std::max(box.y, plot_.y);
        const bool hollow = bar.ending != Ending::Done;
        const Box room{box.x + 4, top, box.width - (hollow ? 18 : 6),
                       std::min(box.bottom(), plot_.bottom()) - top};
        const std::string& name = scene_.chart.graph->tasks[bar.task].name;
        const std::string& kind = scene_.chart.graph->kinds[bar.kind];
        std::string_view text = shortName(name);
        if (name.size() > kind.size() && name.starts_with(kind) &&
            surface_.textWidth(text, false) > room.width) {
            text = std::string_view(name).substr(kind.size());
            text.remove_prefix(text.starts_with('_') || text.starts_with(' ') ? 1 : 0);
            if (surface_.textWidth(text, false) > room.width) {
                return;
            }
        }
        surface_.label(room, text, {hollow ? scene_.theme.text : textOn(colour)});
    }

    template <class Visit>
    void forEachBox(const Lanes& lanes, const Visit& visit) {
        const double gap = laneHeight_ >= 12 ? 2 : 1;
        for (std::uint32_t lane = firstLane_; lane <= lastLane_; ++lane) {
            collectSpans(lanes[lane], scale_, spans_);
            for (const Span& span : spans_) {
                // A bar over several cores is drawn once, from its first lane in view.
                const std::uint32_t first = span.single ? span.bar->firstLane : lane;
                if (lane != std::max(first, firstLane_)) {
                    continue;
                }
                const double top =
                    scene_.y(row_.top) + ((first - row_.node->firstLane) * laneHeight_);
                const double height = (span.single ? span.bar->lanes : 1) * laneHeight_;
                const double width = span.right - span.left;
                visit(span, Box{static_cast<double>(span.left), top + gap - 1,
                                span.single ? width - 1 : width, height - gap});
            }
        }
    }

    Surface& surface_;
    const GanttScene& scene_;
    const GanttRow& row_;
    TimeScale scale_;
    Box plot_;
    double laneHeight_;
    std::uint32_t firstLane_ = 0;
    std::uint32_t lastLane_ = 0;
    std::vector<Span> spans_;
};

} // namespace

void paintBars(Surface& surface, const GanttScene& scene, const GanttRow& row) {
    BarPainter painter(surface, scene, row);
    const GanttEmphasis& emphasis = scene.emphasis;
    painter.paint(scene.chart.lanes, emphasis.matches ? faded : 0);
    if (emphasis.matches) {
        painter.paint(*emphasis.matches, 0);
    }
    if (emphasis.critical) {
        painter.underline(*emphasis.critical);
    }
}

void paintLoad(Surface& surface, const LoadCurve& curve, const TimeScale& scale, const Box& box,
               double full, const std::function<Colour(KindId)>& colourOf) {
    constexpr int columnWidth = 2;
    const double columnSeconds = columnWidth / scale.pixelsPerSecond();
    Box run{box.x, box.bottom()};
    KindId runKind;
    const auto flush = [&] {
        if (run.height > 0) {
            surface.fill(run, colourOf(runKind));
        }
    };
    LoadCurve::Sample before = curve.at(scale.window.start);
    for (int offset = 0; offset < box.width; offset += columnWidth) {
        const LoadCurve::Sample after = curve.at(scale.time(box.x + offset + columnWidth));
        const double mean = (after.area - before.area) / columnSeconds;
        // Any load at all is worth a pixel. Rounding errors must not tip a level load to and fro.
        const double exact = (box.height * mean / full) + 1e-3;
        const double height = mean > 0 ? std::clamp(std::round(exact), 1.0, box.height) : 0;
        const KindId kind = before.level > 0 ? before.kind : after.kind;
        if (height != run.height || kind != runKind) {
            flush();
            run = {box.x + offset, box.bottom() - height, 0, height};
            runKind = kind;
        }
        run.width += columnWidth;
        before = after;
    }
    flush();
}

} // namespace forerun
