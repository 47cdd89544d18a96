#include "widgets/common/gantt/legend_bar.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/common/icons.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace forerun {

LegendBar::LegendBar(Selection& selection, GanttWords words)
    : selection_(selection), words_(std::move(words)) {
    setAccessibleName(tr("Legend"));
    setToolTip(tr("Click a kind to pick out its tasks."));
    connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void LegendBar::setChart(std::shared_ptr<const GanttChart> chart) {
    chart_ = std::move(chart);
    layOut();
}

void LegendBar::layOut() {
    constexpr int lines = 2;
    legend_ =
        chart_ ? Legend(PainterSurface(), *chart_, words_, {8, 3}, width() - 16, lines) : Legend();
    setFixedHeight(static_cast<int>(legend_.height) + 4);
    update();
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (chart_) {
        PainterSurface surface(&painter);
        legend_.paint(surface, chartThemeOf(palette()), selection_.kindIn(*chart_->graph));
    }
}

void LegendBar::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void LegendBar::mousePressEvent(QMouseEvent* event) {
    const auto item = std::ranges::find_if(legend_.items, [&](const Legend::Item& other) {
        return other.box.contains(toPoint(event->position()));
    });
    if (item == legend_.items.end()) {
        return;
    }
    if (item->kind) {
        toggle(*item->kind);
    } else {
        offerTheRest(event->globalPosition().toPoint());
    }
}

void LegendBar::toggle(KindId kind) {
    if (selection_.kindIn(*chart_->graph) == kind) {
        selection_.clear();
    } else {
        selection_.select(Selection::Type::Kind, chart_->graph->kinds[kind]);
    }
}

void LegendBar::offerTheRest(QPoint where) {
    constexpr std::size_t mostOffered = 100; // The Models view lists them all.
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto rest = std::span(chart_->kinds).subspan(legend_.items.size() - 1);
    for (const GanttChart::KindTotal& total : rest.first(std::min(rest.size(), mostOffered))) {
        const std::string& name = chart_->graph->kinds[total.kind];
        menu->addAction(swatchOf(total.kind),
                        qt(shortName(name)).replace('&', QStringLiteral("&&")), this,
                        [this, name] { selection_.select(Selection::Type::Kind, name); });
    }
    menu->popup(where);
}

} // namespace forerun
