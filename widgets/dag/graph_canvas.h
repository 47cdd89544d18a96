// The laid-out graph on the screen: zooming, panning, pointing and selecting.
#pragma once

#include "widgets/common/drag_tracker.h"
#include "widgets/dag/graph_picture.h"
#include "widgets/document/workspace.h"

#include <QWidget>

namespace forerun {

class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(Workspace& workspace);

    void setPicture(std::shared_ptr<const GraphPicture> picture);
    const std::shared_ptr<const GraphPicture>& picture() const { return picture_; }
    /// With `matches` set, vertices with no matching task fade.
    void setMatches(const std::function<bool(TaskId)>& matches);

    void zoom(double factor, QPointF anchor);
    /// Keeps all of the graph in view, through resizing too, until the user zooms or pans.
    void showAll();
    /// From the picture's coordinates to the widget's.
    QTransform transform() const;

signals:
    void foldToggled(forerun::KindId kind);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    double fittingScale() const;
    std::optional<int> vertexAt(QPointF position) const;
    void select(std::optional<int> vertex);
    void followSelection();
    void moveSelection(QPointF direction);

    Workspace& workspace_;
    std::shared_ptr<const GraphPicture> picture_;
    GraphPicture::Emphasis emphasis_;
    QPointF centre_; ///< The point of the picture in the middle of the widget.
    double scale_ = 1;
    bool showingAll_ = true;
    DragTracker drag_;
};

} // namespace forerun
