// One Gantt chart, or two above each other over the same times, with a legend, an overview, and
// the tools that work on them.
#pragma once

#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/document/workspace.h"

class QLabel;
class QToolBar;

namespace forerun {

class LegendBar;
class OverviewStrip;
class TaskSearch;

class GanttBoard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        std::shared_ptr<const GanttChart> chart;
        GanttCanvas::Describer describe;
        QString caption;                          ///< A line above the chart.
        QString corner;                           ///< A word or two left of its axis.
        QString title;                            ///< In an exported picture.
        std::shared_ptr<const Forecast> critical; ///< If set, its critical path stands out.
        std::optional<double> now;
        int strips = 3;
        std::optional<std::vector<TaskId>> pinned; ///< If set, tasks can be pinned by dragging.
    };

    /// Shortcuts work anywhere inside `view`. The names are the two charts' accessible ones.
    GanttBoard(Workspace& workspace, QWidget& view, const QString& firstName,
               const QString& secondName);

    void addZoomAndFold(QToolBar& bar);
    void addSearchAndExport(QToolBar& bar);
    void showCharts(Content first, std::optional<Content> second);

    /// Writes the charts as they are zoomed and folded, as SVG, PNG or CSV by the file's ending.
    void exportTo(const QString& file);
    void askToExport();
    void foldTo(Folding::Depth depth) const;
    TimeWindow& timeWindow() { return window_; }

private:
    struct Pane {
        QLabel* caption;
        LegendBar* legend;
        GanttCanvas* canvas;
        Content content;
    };

    Pane makePane(const QString& name);
    static void fill(Pane& pane, Content content, bool oneOfTwo);
    void zoom(double factor);
    void emphasise();
    void emphasiseIn(const Pane& pane);

    Workspace& workspace_;
    QWidget& view_;
    TimeWindow window_;
    TaskSearch* search_;
    Pane first_;
    Pane second_;
    OverviewStrip* overview_;
    std::string emphasisedKind_;
    BackgroundJob exporting_;
};

} // namespace forerun
