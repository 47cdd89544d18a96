#include "widgets/models/fftw/plan_picture.h"

#include "widgets/common/facts/words.h"

namespace forerun {

PlotData FftwPicture::of(const fftw::PlannedTransform& transform) {
    PlotPoints others{tr("Shortlisted"), PlotPoints::Shape::Circle, PlotInk::Muted};
    PlotPoints chosen{tr("Chosen"), PlotPoints::Shape::Disc, PlotInk::Accent};
    std::vector<double> predicted;
    std::vector<double> measured;
    for (const fftw::Candidate& candidate : transform.candidates) {
        (&candidate == transform.chosen() ? chosen : others)
            .points.push_back({candidate.predicted, candidate.measured, {}, predicted.size()});
        predicted.push_back(candidate.predicted);
        measured.push_back(candidate.measured);
    }
    // The rivals were timed later, in turn with the chosen plan, so they keep their ratio to it.
    const double drift =
        transform.chosen() != nullptr ? transform.chosen()->measured / transform.seconds : 1;
    for (const fftw::Rival& rival : transform.rivals) {
        measured.push_back(drift * rival.seconds);
    }
    // So that the diagonal is in sight, however far off the predictions are.
    measured.push_back(predicted.front());
    const PlotScale scale(PlotUnit::Seconds);
    PlotData data{.title = tr("FFTW plans for size %1").arg(transform.size),
                  .x = PlotAxis::around(tr("Predicted time"), scale, predicted),
                  .y = PlotAxis::around(tr("Measured time"), scale, measured),
                  .points = {others, chosen}};
    const std::vector ends{data.x.least, data.x.most};
    data.lines.push_back({tr("As predicted"), PlotInk::Muted, Qt::SolidLine, ends, ends, true});
    for (const fftw::Rival& rival : transform.rivals) {
        const bool isEstimate = rival.planner == "ESTIMATE";
        data.lines.push_back({qt(rival.planner),
                              isEstimate ? PlotInk::Warning : PlotInk::Second,
                              isEstimate ? Qt::DotLine : Qt::DashLine,
                              ends,
                              {drift * rival.seconds, drift * rival.seconds}});
    }
    return data;
}

} // namespace forerun
