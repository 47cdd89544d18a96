// A workload's graph, folded and laid out, and how it is painted.
#pragma once

#include "core/chart/theme.h"
#include "core/prediction/workload.h"
#include "core/workflow/folded_graph.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace forerun {

/// Immutable, and built off the GUI thread.
class GraphPicture {
    Q_DECLARE_TR_FUNCTIONS(forerun::GraphPicture)

public:
    struct Emphasis {
        std::optional<int> selected;
        std::vector<bool> faded; ///< For each vertex, or empty if none is.
    };

    GraphPicture(std::shared_ptr<const Workload> workload, const std::set<KindId>& folded,
                 const Progress& progress);

    const Workload& workload() const { return *workload_; }
    const FoldedGraph& graph() const { return graph_; }
    const GraphLayout& layout() const { return layout_; }
    KindId kindOf(int vertex) const;
    std::optional<int> vertexAt(Point point) const;

    /// Paints what reaches into `visible`, with less detail the smaller the painter's scale is.
    void paint(QPainter& painter, const QRectF& visible, const ChartTheme& theme,
               const Emphasis& emphasis) const;

private:
    struct Caption {
        QString name;
        QString detail;
        bool unknown = false;
    };

    void writeCaptions();
    void paintEdges(QPainter& painter, const QRectF& visible, const ChartTheme& theme,
                    const Emphasis& emphasis) const;
    void paintCard(QPainter& painter, int vertex, const ChartTheme& theme, bool selected) const;

    std::shared_ptr<const Workload> workload_;
    FoldedGraph graph_;
    GraphLayout layout_;
    std::vector<Caption> captions_;
};

} // namespace forerun
