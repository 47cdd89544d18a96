#include "widgets/pools/pages/series_page.h"

#include "core/execution/slurm/remote/probe.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/table_section.h"
#include "widgets/document/edits.h"

#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace forerun {

namespace {

QString titleOfGauge(Gauge gauge) {
    const std::array titles{SeriesPage::tr("Bandwidth"), SeriesPage::tr("Latency"),
                            SeriesPage::tr("Load")};
    return titles.at(static_cast<std::size_t>(gauge));
}

PlotData plotOfSeries(const GaugeSeries& series) {
    constexpr std::array units{PlotUnit::Bytes, PlotUnit::Seconds, PlotUnit::Percent};
    PlotPoints measured{SeriesPage::tr("Measured"),
                        series.values.size() > 200 ? PlotPoints::Shape::Speck
                                                   : PlotPoints::Shape::Disc,
                        PlotInk::Muted};
    PlotLine forecast{.name = SeriesPage::tr("Forecast from the values before"),
                      .y = series.next.answers};
    std::vector<double> times;
    for (const double time : series.times) {
        times.push_back(time - series.times.front());
        measured.points.push_back(
            {times.back(), series.values[times.size() - 1], {}, times.size()});
    }
    forecast.x.assign(times.begin() + 1, times.end());
    const QString title = titleOfGauge(series.gauge);
    return {.title = qt(series.place()),
            .x = PlotAxis::around(SeriesPage::tr("Since the first measurement"),
                                  PlotScale(PlotUnit::Seconds), times),
            .y = PlotAxis::around(series.gauge == Gauge::Bandwidth
                                      ? SeriesPage::tr("%1 (a second)").arg(title)
                                      : title,
                                  PlotScale(units.at(static_cast<std::size_t>(series.gauge))),
                                  std::array{0.0, std::ranges::max(series.values)}),
            .lines = {forecast},
            .points = {measured}};
}

} // namespace

SeriesPage::SeriesPage(Workspace& workspace)
    : PoolPage(workspace, tr("Forecasting")),
      table_(new TableSection(tr("Series"), {{tr("Where")},
                                             {tr("Of")},
                                             {tr("Values"), true},
                                             {tr("Last"), true},
                                             {tr("Next"), true},
                                             {tr("Usual error"), true},
                                             {tr("By")}})),
      plot_(makePlot(tr("Measurements and forecasts"))),
      probing_(workspace.activity, tr("Probing the pool")) {
    setManualPage(*this, "forecasts");
    auto* button = new QPushButton(tr("Probe Now"));
    button->setAccessibleName(button->text());
    button->setToolTip(tr("Measure the way to each host, and the load of this computer"));
    addTool({}, button);
    addToBody(splitterOf(Qt::Vertical, {{table_, 2}, {plot_, 3}}), 1);
    connect(button, &QPushButton::clicked, this, &SeriesPage::probe);
    connect(table_->table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SeriesPage::drawSelected);
    connect(&probing_, &BackgroundJob::failed, this,
            [&workspace](const Diagnostic& error) { workspace.document.report({error}); });
}

void SeriesPage::probe() {
    probing_.start([this, pool = workspace().document.project().pool()](const Progress& progress) {
        Warnings warnings;
        const std::vector<Sounding> soundings = probePool(pool, warnings, progress.stopToken());
        return [this, soundings, warnings] {
            Edits(workspace().document).addSoundings(soundings);
            workspace().document.report(warnings);
        };
    });
}

void SeriesPage::study(const Project& project) {
    inBackground([sets = project.records.values()](const Progress&) { return gaugeSeriesOf(sets); },
                 [this](const std::vector<GaugeSeries>& series) { series_ = series; });
}

void SeriesPage::draw() {
    if (series_.empty()) {
        sayOnly(tr("Nothing has been measured yet"),
                tr("Probe the pool, or open a table with the columns time, from, to, and "
                   "bandwidth, latency or load. Runs that copy files add their own."));
        return;
    }
    std::vector<TextTableModel::Row> rows;
    for (const GaugeSeries& series : series_) {
        const auto shown = [&](std::optional<double> value) {
            return TextTableModel::Cell{.text = value ? qt(formatReading(series.gauge, *value))
                                                      : tr("unknown"),
                                        .muted = !value};
        };
        rows.push_back({{qt(series.place())},
                        {titleOfGauge(series.gauge)},
                        {QLocale().toString(qulonglong{series.values.size()})},
                        shown(series.values.back()),
                        shown(series.next.value),
                        shown(series.next.error),
                        {qt(series.next.predictor)}});
    }
    table_->model().setRows(std::move(rows));
    showSelectedRow(table_->table(), table_->selectedRow().value_or(0));
    drawSelected();
    say(tr("Plans use the next value of each series"),
        tr("Several simple predictors follow a series, and the one that has erred least answers."));
}

void SeriesPage::drawSelected() {
    if (const auto row = table_->selectedRow(); row && *row < series_.size()) {
        plot_->reset();
        plot_->setData(plotOfSeries(series_[*row]));
    }
}

} // namespace forerun
