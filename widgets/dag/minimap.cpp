#include "widgets/dag/minimap.h"

#include "widgets/common/appearance.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace forerun {

Minimap::Minimap(GraphCanvas& canvas) : QWidget(&canvas), canvas_(canvas) {
    setAccessibleName(tr("Minimap"));
    setFixedSize(170, 110);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(&canvas, &GraphCanvas::viewMoved, this, &Minimap::follow);
    connect(&canvas, &GraphCanvas::restyled, this, [this] {
        cards_ = {};
        follow();
    });
    hide();
}

void Minimap::follow() {
    const auto& picture = canvas_.picture();
    setVisible(picture && !picture->cards().empty() &&
               !canvas_.visibleArea().contains(picture->bounds()));
    move(canvas_.width() - width() - 8, canvas_.height() - height() - 8);
    update();
}

QTransform Minimap::transform() const {
    const QRectF bounds = canvas_.picture()->bounds();
    const double scale =
        std::min((width() - 10) / bounds.width(), (height() - 10) / bounds.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const QTransform toMap = transform();
    if (cards_.isNull()) {
        cards_ = QImage(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        cards_.setDevicePixelRatio(devicePixelRatioF());
        cards_.fill(Qt::transparent);
        QPainter painter(&cards_);
        const auto& cards = canvas_.picture()->cards();
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const QRectF box = toMap.mapRect(toQRect(cards[card].box));
            painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({2, 1})),
                             toQColor(canvas_.graphStyle().colours[card]));
        }
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.drawImage(0, 0, cards_);
    painter.setPen(palette().mid().color());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(palette().text().color());
    painter.drawRect(toMap.mapRect(canvas_.visibleArea()) & QRectF(rect().adjusted(1, 1, -2, -2)));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    canvas_.centreOn(transform().inverted().map(event->position()));
}

} // namespace forerun
