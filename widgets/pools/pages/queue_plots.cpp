#include "widgets/pools/pages/queue_plots.h"

#include <QObject>

namespace forerun {

namespace {

double daysInto(const QueueStudy& study, double time) {
    constexpr double day = 86'400;
    return (time - study.moments.front().time) / day;
}

PlotAxis daysAxisOf(const QueueStudy& study) {
    return PlotAxis::around(QObject::tr("Days of the log"), PlotScale(),
                            std::array{0.0, daysInto(study, study.moments.back().time)});
}

// Waits below a minute are all alike to a user, and would take half of a logarithmic axis.
PlotAxis waitAxisOf(std::vector<double> waits) {
    constexpr double minute = 60;
    waits.insert(waits.end(), {0, minute});
    return PlotAxis::around(QObject::tr("Wait"), PlotScale::aroundZero(PlotUnit::Seconds, minute),
                            waits);
}

} // namespace

PlotData waitsPlotOf(const QueueStudy& study) {
    if (study.moments.empty()) {
        return PlotData();
    }
    PlotLine bound{.name = QObject::tr("Bound for this job"), .isThin = true};
    for (const QueueStudy::Moment& moment : study.moments) {
        bound.x.push_back(daysInto(study, moment.time));
        bound.y.push_back(moment.bound);
    }
    std::vector<double> waits = bound.y;
    PlotPoints within{QObject::tr("Jobs within their bound"), PlotPoints::Shape::Speck,
                      PlotInk::Muted};
    PlotPoints past{QObject::tr("Past it"), PlotPoints::Shape::Speck, PlotInk::Error};
    for (const auto& [time, wait, isCovered] : study.samples) {
        (isCovered ? within : past)
            .points.push_back({daysInto(study, time), wait, {}, waits.size()});
        waits.push_back(wait);
    }
    return {.title = QObject::tr("Waits and their bound"),
            .x = daysAxisOf(study),
            .y = waitAxisOf(std::move(waits)),
            .lines = {bound},
            .points = {within, past}};
}

PlotData coveragePlotOf(const QueueStudy& study) {
    constexpr double promised = 0.95;
    if (study.moments.empty()) {
        return PlotData();
    }
    PlotLine coverage{QObject::tr("Within their bound so far")};
    double lowest = 0.9;
    for (const QueueStudy::Moment& moment : study.moments) {
        if (moment.coverage) {
            coverage.x.push_back(daysInto(study, moment.time));
            coverage.y.push_back(*moment.coverage);
            lowest = std::min(lowest, *moment.coverage);
        }
    }
    const PlotAxis days = daysAxisOf(study);
    return {
        .title = QObject::tr("Coverage"),
        .x = days,
        .y = {QObject::tr("Coverage"), PlotScale(PlotUnit::Percent), lowest, 1.002},
        .lines = {
            {{}, PlotInk::Muted, Qt::DashLine, {days.least, days.most}, {promised, promised}, true},
            coverage}};
}

PlotData sizesPlotOf(const std::vector<Queue::Row>& rows) {
    PlotLine median{QObject::tr("Median")};
    PlotBand range{QObject::tr("Up to the bound")};
    for (const Queue::Row& row : rows) {
        median.x.push_back(row.cores);
        median.y.push_back(row.wait.quantile(0.5));
        range.low.push_back(row.wait.quantile(0.05));
        range.high.push_back(row.wait.quantile(0.95));
    }
    range.x = median.x;
    return {.title = QObject::tr("Wait against job size"),
            .x = PlotAxis::around(QObject::tr("Cores"),
                                  PlotScale::logarithmic(PlotUnit::Count, median.x), median.x),
            .y = waitAxisOf(range.high),
            .bands = {range},
            .lines = {median}};
}

} // namespace forerun
