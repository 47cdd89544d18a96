#include "widgets/common/charts/model_curve.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/document.h"

#include <QAreaSeries>
#include <QBuffer>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMessageBox>
#include <QScatterSeries>
#include <QSvgGenerator>

namespace forerun {
namespace {

constexpr int curveSamples = 40; // The present value is the middle one.

// The axes start at zero. A label at their far end would be cut off, so there is none.
QCategoryAxis* makeAxis(double to, std::initializer_list<double> labelledShares,
                        const std::function<std::string(double)>& label, const ChartTheme& theme) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, to);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const double share : labelledShares) {
        axis->append(escaped(label(share * to)), share * to);
    }
    QFont font;
    font.setPixelSize(10);
    axis->setLabelsFont(font);
    axis->setTitleFont(font);
    axis->setTruncateLabels(false);
    axis->setLabelsColor(toQColor(theme.mutedText));
    axis->setTitleBrush(toQColor(theme.mutedText));
    axis->setGridLineColor(toQColor(theme.grid));
    axis->setLinePenColor(toQColor(theme.grid));
    return axis;
}

QLineSeries* lineOf(const std::vector<ModelCurve::Sample>& samples, double Range::* part,
                    QObject* parent) {
    auto* line = new QLineSeries(parent);
    for (const ModelCurve::Sample& sample : samples) {
        line->append(sample.at, sample.time.*part);
    }
    return line;
}

} // namespace

ModelCurve::ModelCurve() {
    setAccessibleName(tr("Model curve"));
    setFixedHeight(130);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Export…"), this, &ModelCurve::askToExport);
    tightColumn(this);
    hide();
}

void ModelCurve::plot(const ModelPointer& model, Scope arguments, int cores,
                      std::optional<double> spread) {
    const auto shown = std::tuple(std::exchange(samples_, {}), parameter_, present_);
    const std::vector<std::string> parameters =
        model ? model->parameters() : std::vector<std::string>();
    for (const std::string& name : parameters) {
        arguments.set(name, arguments.find(name).value_or(1));
    }
    const bool alongCores = parameters.empty();
    parameter_ = alongCores ? std::string(builtin::cores) : parameters.front();
    present_ = alongCores ? cores : arguments.find(parameter_).value_or(1);
    const double end = alongCores ? std::max(8.0, 2 * present_) : 2 * (present_ > 0 ? present_ : 1);
    for (int i = 1; model && i <= curveSamples; ++i) {
        const double at = alongCores ? std::ceil(end * i / curveSamples) : end * i / curveSamples;
        arguments.set(parameter_, at);
        try {
            if (const auto time =
                    model->predict(arguments, {.cores = alongCores ? static_cast<int>(at) : cores})
                        .time) {
                samples_.push_back({at, (spread ? time->withSpread(*spread) : *time).range()});
            }
        } catch (const InputError&) {
            continue; // Outside the model's domain there is no curve.
        }
    }
    setVisible(!samples_.empty());
    if (shown != std::tie(samples_, parameter_, present_)) {
        draw();
    }
}

void ModelCurve::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        draw();
    }
}

void ModelCurve::draw() {
    if (samples_.empty()) {
        return;
    }
    if (view_ == nullptr) {
        view_ = new QChartView;
        view_->setRenderHint(QPainter::Antialiasing);
        view_->setFrameShape(QFrame::NoFrame);
        view_->setFocusPolicy(Qt::NoFocus);
        view_->setContextMenuPolicy(Qt::NoContextMenu);
        view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout()->addWidget(view_);
    }
    const ChartTheme theme = chartThemeOf(palette());
    const std::unique_ptr<QChart> old(view_->chart());
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setMargins({2, 4, 6, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setBackgroundRoundness(0);
    chart->setBackgroundBrush(toQColor(theme.background));

    auto* band =
        new QAreaSeries(lineOf(samples_, &Range::p95, chart), lineOf(samples_, &Range::p05, chart));
    band->setPen(Qt::NoPen);
    band->setBrush(toQColor(mix(theme.accent, theme.background, 0.75)));
    QLineSeries* median = lineOf(samples_, &Range::median, nullptr);
    median->setPen(QPen(toQColor(theme.accent), 2));
    auto* mark = new QScatterSeries;
    mark->setMarkerSize(8);
    mark->setColor(toQColor(theme.text));
    const auto distance = [&](const Sample& sample) { return std::abs(sample.at - present_); };
    const Sample nearest = std::ranges::min(samples_, {}, distance);
    mark->append(nearest.at, nearest.time.median);

    const double highest = std::ranges::max(samples_, {}, [](const Sample& sample) {
                               return sample.time.p95;
                           }).time.p95;
    QCategoryAxis* across =
        makeAxis(samples_.back().at, {0.5},
                 parameter_.ends_with("bytes") ? formatBytes : formatNumber, theme);
    across->setTitleText(nearest.time.spreadAssumed
                             ? tr("%1 (spread assumed)").arg(escaped(parameter_))
                             : escaped(parameter_));
    QCategoryAxis* up = makeAxis(highest > 0 ? highest : 1, {0.4, 0.8}, formatDuration, theme);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    for (QAbstractSeries* series : std::initializer_list<QAbstractSeries*>{band, median, mark}) {
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    }
    view_->setChart(chart);
}

void ModelCurve::askToExport() {
    const QString file = askForPlotFile(this, tr("Export Curve"));
    try {
        if (!file.isEmpty()) {
            exportTo(file);
        }
    } catch (const InputError& error) {
        QMessageBox::warning(this, tr("Export Curve"),
                             plainToolTip(sentencesOf(error.diagnostic())));
    }
}

void ModelCurve::exportTo(const QString& file) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (file.endsWith(u".csv", Qt::CaseInsensitive)) {
        buffer.write(csvRow({csvText(parameter_), "median_s", "p05_s", "p95_s"}).c_str());
        for (const auto& [at, time] : samples_) {
            buffer.write(csvRow({exactNumber(at), exactNumber(time.median), exactNumber(time.p05),
                                 exactNumber(time.p95)})
                             .c_str());
        }
    } else if (file.endsWith(u".png", Qt::CaseInsensitive)) {
        grab().save(&buffer, "PNG");
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setViewBox(rect());
        QPainter painter(&svg);
        view_->render(&painter);
    }
    writeFile(toPath(file), buffer.data().toStdString());
}

} // namespace forerun
