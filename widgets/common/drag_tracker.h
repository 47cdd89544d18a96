// Tells a click from a drag.
#pragma once

#include <QApplication>
#include <QPointF>

#include <optional>

namespace forerun {

class DragTracker {
public:
    void press(QPointF position) {
        last_ = position;
        dragging_ = false;
    }

    /// How far the pointer has moved since the last call, once it has moved enough to be a drag.
    std::optional<QPointF> move(QPointF position) {
        if (!last_ || (!dragging_ &&
                       (position - *last_).manhattanLength() < QApplication::startDragDistance())) {
            return std::nullopt;
        }
        dragging_ = true;
        const QPointF step = position - *last_;
        last_ = position;
        return step;
    }

    /// Whether this was a click.
    bool release() {
        const bool clicked = last_ && !dragging_;
        last_.reset();
        return clicked;
    }

private:
    std::optional<QPointF> last_;
    bool dragging_ = false;
};

} // namespace forerun
