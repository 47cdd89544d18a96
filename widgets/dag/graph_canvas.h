// The graph on the screen. graph_canvas.cpp has what it shows, and graph_gestures.cpp how it
// answers the mouse.
#pragma once

#include "widgets/common/drag_tracker.h"
#include "widgets/dag/graph_style.h"
#include "widgets/document/workflow_edits.h"

#include <QWidget>

#include <variant>

namespace forerun {

class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(Workspace& workspace);

    void setPicture(std::shared_ptr<const GraphPicture> picture);
    const std::shared_ptr<const GraphPicture>& picture() const { return picture_; }
    void setOptions(GraphStyle::Options options);
    const GraphStyle& graphStyle() const { return style_; }

    void zoom(double factor, QPointF anchor);
    void centreOn(QPointF point);
    /// Keeps all of the graph in view, until the user zooms, pans or edits.
    void showAll();
    /// From the picture's coordinates to the widget's.
    QTransform transform() const;
    QRectF visibleArea() const { return transform().inverted().mapRect(QRectF(rect())); }

    /// With `extend`, the cards join the selection, or leave it if they all are in it.
    void selectCards(const std::vector<int>& cards, bool extend = false);
    void selectEdge(int edge);
    void moveSelection(Point offset);
    /// Centred on a point of the widget.
    void addTaskAt(QPointF position);
    StepLink linkOf(int edge) const;
    /// Why the edge being dragged cannot end where it is, or nothing.
    QString refusal() const;

signals:
    void foldToggled(forerun::KindId kind);
    void menuRequested(QPoint position);
    /// The picture or its colours.
    void restyled();
    void viewMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Panning {};
    struct Moving {
        int card;
        QPointF offset;
    };
    struct Banding {
        QRectF band;
    };
    struct Linking {
        int anchor;    ///< The card at the end that stays.
        bool forwards; ///< The anchor is the parent.
        std::optional<int> replaced;
        Reach forbidden;
        std::optional<int> target;
        QString refusal;
    };
    using Gesture = std::variant<std::monostate, Panning, Moving, Banding, Linking>;

    void restyle();
    void followRun();
    void revealSelection();
    void viewChanged();
    double fittingScale() const;
    Point pointOf(QPointF position) const;
    std::optional<int> cardAt(QPointF position) const;
    std::optional<std::pair<int, bool>> portAt(QPointF position) const;
    QString toolTipAt(QPoint position) const;

    void paintBackdrop(const QRect& area);
    void pan(QPoint step);
    void paintGesture(QPainter& painter);
    void paintNotes(QPainter& painter);

    Gesture gestureAt(const QMouseEvent& event);
    Linking startLink(int anchor, bool forwards, std::optional<int> replaced) const;
    void aimLink(Linking& linking) const;
    void finish(const Gesture& gesture, Qt::KeyboardModifiers modifiers);
    void click(const Gesture& gesture, const QMouseEvent& event);

    Workspace& workspace_;
    std::shared_ptr<const GraphPicture> picture_;
    std::shared_ptr<const GraphPicture> waitingPicture_; ///< Arrived in the middle of a gesture.
    GraphStyle::Options options_;
    GraphStyle style_;
    CardStates cardStates_;
    QPointF centre_; ///< The point of the picture in the middle of the widget.
    double scale_ = 1;
    bool showingAll_ = true;
    QPixmap backdrop_; ///< All that a gesture leaves as it is. Null when it must be painted anew.
    DragTracker drag_;
    Gesture gesture_;
    QPointF pointer_;
    std::optional<int> hovered_;
};

/// The type of the data that the model library drags: a model's name.
inline constexpr auto modelMimeType = "application/x-forerun-model";

} // namespace forerun
