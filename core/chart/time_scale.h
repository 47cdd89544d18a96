// Between times and pixels: zooming, panning, and ticks in human units.
#pragma once

#include "core/timeline/timeline.h"

namespace forerun {

struct TimeScale {
    Interval window; ///< The times on show.
    double left = 0;
    double width = 1;

    double pixelsPerSecond() const { return width / window.length(); }
    double x(double time) const { return left + ((time - window.start) * pixelsPerSecond()); }
    double time(double x) const { return window.start + ((x - left) / pixelsPerSecond()); }
};

/// All of a timeline that ends at `end`, with a little room after it. Never empty.
Interval wholeWindow(double end);
/// `window` moved, and if need be resized, to lie inside `whole`.
Interval confined(Interval window, Interval whole);
/// Magnified by `factor`, with `anchor` staying where it is on the screen.
Interval zoomed(Interval window, double factor, double anchor, Interval whole);

struct Tick {
    double time = 0;
    std::string label;
};

/// Round times, at least `spacing` pixels apart.
std::vector<Tick> ticksOf(const TimeScale& scale, double spacing);
/// "1 h 2 min 3.5 s", rounded to `resolution` seconds or finer.
std::string formatInstant(double seconds, double resolution);

} // namespace forerun
