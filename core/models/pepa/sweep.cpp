#include "core/models/pepa/sweep.h"

#include "core/models/pepa/fluid/fluid.h"

namespace forerun::pepa {

std::vector<SweepPoint> sweepOf(const Syntax& syntax, Settings settings, const Sweep& sweep,
                                const Progress& progress) {
    std::vector<SweepPoint> points;
    const Progress quiet = progress.silent();
    for (const double value : sweep.values) {
        progress.advance(points.size(), sweep.values.size());
        settings.values.set(sweep.constant, value);
        const System system = compile(syntax, settings);
        SweepPoint& point = points.emplace_back(SweepPoint{value});
        if (sweep.time) {
            point.populations = fluidOf(system, std::vector{*sweep.time}, quiet).front();
        } else if (const auto goal = sweep.until.empty() ? usualGoalOf(syntax, system)
                                                         : goalOf(system, sweep.until)) {
            point.finish = finishOf(system, *goal, quiet);
        }
    }
    return points;
}

} // namespace forerun::pepa
