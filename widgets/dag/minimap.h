// The whole graph in small, in a corner of the canvas, while some of it is out of view.
#pragma once

#include <QWidget>

namespace forerun {

class GraphCanvas;

class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(GraphCanvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    QTransform transform() const;

    GraphCanvas& canvas_;
    QImage cards_; ///< Clear where there is none. Null when it must be painted anew.
};

} // namespace forerun
