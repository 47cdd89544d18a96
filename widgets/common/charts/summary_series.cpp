#include "widgets/common/charts/summary_series.h"

#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>

#include <ranges>

namespace forerun {
namespace {

using Curve = SummaryChart::Curve;

void dress(QAbstractAxis& axis, const ChartTheme& theme) {
    axis.setTruncateLabels(false);
    axis.setLabelsFont(QFont());
    axis.setTitleFont(QFont());
    axis.setLabelsColor(toQColor(theme.mutedText));
    axis.setTitleBrush(toQColor(theme.mutedText));
    axis.setGridLineColor(toQColor(theme.grid));
    axis.setLinePenColor(toQColor(theme.grid));
}

// A label at the far end would be cut off.
QAbstractAxis* valueAxis(const SummaryChart::Axis& wanted, const ChartTheme& theme) {
    constexpr int mostTicks = 6;
    auto* axis = new QCategoryAxis;
    axis->setRange(wanted.from, wanted.to);
    axis->setStartValue(wanted.from - (wanted.to - wanted.from));
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    const double last = std::lerp(wanted.from, wanted.to, 0.96);
    for (const auto& [place, label] : PlotScale(wanted.unit).ticks(wanted.from, last, mostTicks)) {
        axis->append(escaped(label), place);
    }
    axis->setTitleText(wanted.title.toHtmlEscaped());
    dress(*axis, theme);
    return axis;
}

// Categories must differ, and names that are cut short might not, so blanks tell them apart.
QAbstractAxis* nameAxis(const std::vector<SummaryChart::Bar>& bars, const ChartTheme& theme) {
    constexpr std::size_t longestName = 28;
    auto* axis = new QBarCategoryAxis;
    for (const SummaryChart::Bar& bar : std::views::reverse(bars)) {
        QString name = escaped(shortened(bar.name.toStdString(), longestName));
        while (axis->categories().contains(name)) {
            name += ' ';
        }
        axis->append(name);
    }
    dress(*axis, theme);
    axis->setLabelsColor(toQColor(theme.text));
    axis->setGridLineVisible(false);
    return axis;
}

// A set has one colour, so each bar is a set that is zero elsewhere.
QAbstractSeries* seriesOf(const std::vector<SummaryChart::Bar>& bars) {
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(bars.size() < 4 ? 0.35 : 0.66);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        QList<double> values(std::ssize(bars));
        values[std::ssize(bars) - 1 - static_cast<qsizetype>(index)] = bars[index].value;
        auto* set = new QBarSet({});
        set->append(values);
        set->setColor(toQColor(bars[index].colour));
        set->setPen(QPen(Qt::transparent, 0.1));
        series->append(set);
    }
    return series;
}

QAbstractSeries* seriesOf(const Curve& curve, const ChartTheme& theme, QChart* chart) {
    if (curve.style == Curve::Style::Dots) {
        auto* dots = new QScatterSeries;
        dots->append(curve.points);
        dots->setMarkerSize(11);
        dots->setColor(toQColor(curve.colour));
        dots->setBorderColor(toQColor(theme.background));
        return dots;
    }
    auto* line = new QLineSeries(chart);
    line->append(curve.points);
    line->setPen(QPen(toQColor(curve.colour), 2,
                      curve.style == Curve::Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    if (curve.style != Curve::Style::Filled) {
        return line;
    }
    auto* area = new QAreaSeries(line);
    area->setPen(QPen(toQColor(curve.colour), 1));
    area->setBrush(toQColor(mix(curve.colour, theme.background, 0.6)));
    return area;
}

} // namespace

QChart* chartOf(const SummaryChart::Content& content, const ChartTheme& theme) {
    auto* chart = new QChart;
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({6, 22, 14, 4});
    chart->setBackgroundRoundness(0);
    chart->setBackgroundBrush(toQColor(theme.background));
    chart->legend()->setAlignment(Qt::AlignBottom);
    chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart->legend()->setLabelColor(toQColor(theme.text));
    chart->legend()->setFont(QFont());
    QAbstractAxis* across = valueAxis(content.across, theme);
    QAbstractAxis* up =
        content.bars.empty() ? valueAxis(content.up, theme) : nameAxis(content.bars, theme);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    };
    int lines = 0;
    for (const Curve& curve : content.curves) {
        QAbstractSeries* series = seriesOf(curve, theme, chart);
        series->setName(curve.name.toHtmlEscaped());
        add(series);
        chart->legend()->markers(series).front()->setVisible(curve.style != Curve::Style::Dots);
        lines += curve.style != Curve::Style::Dots ? 1 : 0;
    }
    if (!content.bars.empty()) {
        add(seriesOf(content.bars));
    }
    across->setRange(content.across.from, content.across.to);
    chart->legend()->setVisible(lines > 1);
    return chart;
}

std::string csvOf(const SummaryChart::Content& content) {
    std::string table = csvRow({"series", "x", "y"});
    const auto add = [&](const QString& name, const std::string& x, const std::string& y) {
        table += csvRow({csvText(name.toStdString()), x, y});
    };
    for (const Curve& curve : content.curves) {
        for (const QPointF point : curve.points) {
            add(curve.name, exactNumber(point.x()), exactNumber(point.y()));
        }
    }
    for (const SummaryChart::Bar& bar : content.bars) {
        add(bar.name, exactNumber(bar.value), {});
    }
    for (const SummaryChart::Rule& rule : content.rules) {
        const bool isVertical = rule.orientation == Qt::Vertical;
        add(rule.label, isVertical ? exactNumber(rule.at) : "",
            isVertical ? "" : exactNumber(rule.at));
    }
    return table;
}

} // namespace forerun
