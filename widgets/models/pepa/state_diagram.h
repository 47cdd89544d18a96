// One component of a PEPA model: its local states, and the activities between them.
#pragma once

#include "core/workflow/layout/layout.h"

#include <QGraphicsView>

namespace forerun {

namespace pepa {
struct System;
}

class StateDiagram : public QGraphicsView {
    Q_OBJECT

public:
    StateDiagram();

    void showComponent(const pepa::System& system, std::size_t component);

signals:
    /// By a click or the keyboard.
    void lineChosen(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// An activity is a vertex too, so that the layout keeps its label clear of all else.
    struct Vertex {
        enum class Kind : std::uint8_t { Start, State, Stop, Activity };

        QString text;
        Kind kind = Kind::State;
        int line = 0;
    };

    void draw();
    void drawVertex(const Vertex& vertex, const QRectF& cell);
    void drawEdge(const LayoutEdge& edge, const std::vector<Point>& route, bool goesUp);
    void fit();

    std::vector<Vertex> vertices_;
    std::vector<LayoutEdge> edges_;
    std::vector<bool> goesUp_;   ///< For each edge.
    std::vector<QRectF> frames_; ///< Of the vertices, as drawn.
};

} // namespace forerun
