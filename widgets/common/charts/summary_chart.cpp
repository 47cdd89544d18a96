#include "widgets/common/charts/summary_chart.h"

#include "core/base/files.h"
#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot_export.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/charts/summary_series.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/document.h"

#include <QChartView>

namespace forerun {

/// Draws the rules and labels over the chart, and answers the mouse.
class SummaryChart::View : public QChartView {
public:
    explicit View(SummaryChart& owner) : owner_(owner), content_(owner.content_) {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setContextMenuPolicy(Qt::NoContextMenu);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setViewportUpdateMode(FullViewportUpdate);
    }

    QPointF placeOf(QPointF values) const {
        const auto shareOn = [](const Axis& axis, double value) {
            return (value - axis.from) / (axis.to - axis.from);
        };
        const QRectF area = chart()->plotArea();
        const double up =
            content_.bars.empty()
                ? shareOn(content_.up, values.y())
                : 1 - ((values.y() + 0.5) / static_cast<double>(content_.bars.size()));
        return {area.left() + (area.width() * shareOn(content_.across, values.x())),
                area.bottom() - (area.height() * up)};
    }

protected:
    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        painter->setFont(font());
        taken_.clear();
        for (const Rule& rule : content_.rules) {
            drawRule(*painter, rule);
        }
        painter->setPen(palette().text().color());
        for (std::size_t index = 0; index < content_.bars.size(); ++index) {
            const Bar& bar = content_.bars[index];
            const QPointF end = placeOf({bar.value, static_cast<double>(index)});
            const QSizeF size(fontMetrics().horizontalAdvance(bar.note) + 6,
                              fontMetrics().height());
            drawClearOfLines(*painter, {end + QPointF(3, -size.height() / 2), size}, bar.note);
        }
        for (const Curve& curve : content_.curves) {
            if (curve.style == Curve::Style::Dots && !curve.points.empty()) {
                drawLabel(*painter, curve.name, placeOf(curve.points.front()) + QPointF(9, -10),
                          -1);
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QRectF area = chart()->plotArea();
        const double row = (event->position().y() - area.top()) / area.height();
        if (event->button() != Qt::LeftButton) {
            return;
        }
        if (!content_.bars.empty() && row >= 0 && row < 1) {
            emit owner_.barClicked(
                static_cast<int>(row * static_cast<double>(content_.bars.size())));
        }
        isDragging_ = isNearHandle(event->position());
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const bool isNear = isDragging_ || isNearHandle(event->position());
        viewport()->setCursor(isNear ? Qt::SplitHCursor : Qt::ArrowCursor);
        if (Rule* rule = handle(); rule != nullptr && isDragging_) {
            const QRectF area = chart()->plotArea();
            const double share = (event->position().x() - area.left()) / area.width();
            rule->at =
                std::lerp(content_.across.from, content_.across.to, std::clamp(share, 0.01, 1.0));
            viewport()->update();
            emit owner_.handleMoved(rule->at);
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        if (std::exchange(isDragging_, false) && handle() != nullptr) {
            emit owner_.handleDropped(handle()->at);
        }
    }

private:
    Rule* handle() const {
        const auto found = std::ranges::find_if(content_.rules, &Rule::isHandle);
        return found != content_.rules.end() ? &*found : nullptr;
    }

    bool isNearHandle(QPointF position) const {
        constexpr double reach = 10;
        return handle() != nullptr &&
               std::abs(placeOf({handle()->at, 0}).x() - position.x()) < reach;
    }

    void drawRule(QPainter& painter, const Rule& rule) {
        const QRectF area = chart()->plotArea();
        const QPointF place = placeOf({rule.at, rule.at});
        painter.setPen(QPen(toQColor(rule.colour), rule.isHandle ? 2 : 1,
                            rule.isHandle ? Qt::SolidLine : Qt::DashLine));
        if (rule.orientation == Qt::Horizontal) {
            painter.drawLine(QPointF(area.left(), place.y()), QPointF(area.right(), place.y()));
            drawLabel(painter, rule.label, {area.left() + 6, place.y() - 5}, -1);
            return;
        }
        painter.drawLine(QPointF(place.x(), area.top() - 2), QPointF(place.x(), area.bottom()));
        if (rule.isHandle) {
            painter.setBrush(palette().base());
            painter.drawRoundedRect(QRectF(place.x() - 4, area.center().y() - 12, 8, 24), 3, 3);
        }
        const double half = fontMetrics().horizontalAdvance(rule.label) / 2.0;
        drawLabel(painter, rule.label, {place.x() - half, area.top() - 6}, 1);
    }

    // Within the chart, and moved by lines in that direction until it covers no other.
    void drawLabel(QPainter& painter, const QString& text, QPointF at, int direction) {
        QRectF box = QRectF(fontMetrics().boundingRect(text)).adjusted(-3, 0, 3, 0).translated(at);
        box.moveRight(std::min(box.right(), chart()->plotArea().right() + 8));
        while (std::ranges::any_of(taken_,
                                   [&](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, direction * box.height());
        }
        taken_.push_back(box);
        drawClearOfLines(painter, box, text);
    }

    void drawClearOfLines(QPainter& painter, const QRectF& box, const QString& text) const {
        if (!text.isEmpty()) {
            painter.fillRect(box.adjusted(1, 1, -1, -1), palette().base());
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }

    SummaryChart& owner_;
    Content& content_;
    std::vector<QRectF> taken_;
    bool isDragging_ = false;
};

SummaryChart::SummaryChart(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Export…"), this, &SummaryChart::askToExport);
    tightColumn(this);
}

void SummaryChart::draw(Content content) {
    content_ = std::move(content);
    for (Axis* axis : {&content_.across, &content_.up}) {
        axis->to = axis->to > axis->from ? axis->to : axis->from + 1;
    }
    if (view_ == nullptr) {
        view_ = new View(*this);
        layout()->addWidget(view_);
    }
    const std::unique_ptr<QChart> old(view_->chart());
    view_->setChart(chartOf(content_, chartThemeOf(palette())));
}

QPoint SummaryChart::placeOf(QPointF values) const {
    return view_->mapFromScene(view_->placeOf(values));
}

void SummaryChart::exportTo(const QString& file) {
    const auto paint = [this](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        view_->render(&painter, view_->rect());
    };
    writeFile(toPath(file),
              isTableFile(file)
                  ? csvOf(content_)
                  : pictureOf(view_->size(), logicalDpiX(), paint, file).toStdString());
}

void SummaryChart::askToExport() {
    if (view_ != nullptr) {
        askToExportChart(*this, [this](const QString& file) { exportTo(file); });
    }
}

} // namespace forerun
