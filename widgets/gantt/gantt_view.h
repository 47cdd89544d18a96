// The Schedule view: the Gantt chart of the plan or a past run, or two charts, with its tools.
#pragma once

#include "widgets/common/forecast_view.h"
#include "widgets/gantt/gantt_canvas.h"

class QLabel;
class QToolBar;

namespace forerun {

class Comparison;
class LegendBar;
class OverviewStrip;
class TaskSearch;

class GanttView : public ForecastView {
    Q_OBJECT

public:
    explicit GanttView(Workspace& workspace);

    /// Writes the chart as it is zoomed and folded, as SVG, PNG or CSV by the file's ending.
    void exportTo(const QString& file);
    void askToExport();
    TimeWindow& timeWindow() { return window_; }

private:
    /// A canvas under its caption. It shows a plan, a past run, or nothing.
    struct Pane {
        QLabel* caption;
        GanttCanvas* canvas;
        std::shared_ptr<const Forecast> forecast;
    };

    QToolBar* makeToolBar();
    void addFoldMenu(QToolBar& bar);
    void zoom(double factor);
    void showCharts();
    void showPlan(Pane& pane, const std::shared_ptr<const Forecast>& forecast);
    void showRun(Pane& pane, const std::shared_ptr<const RecordedRun>& run);
    void offerTools();
    void emphasise();
    void emphasiseIn(const Pane& pane);
    QString captionOf(const Forecast& forecast) const;

    Workspace& workspace_;
    TimeWindow window_;
    TaskSearch* search_;
    Comparison* comparison_;
    LegendBar* legend_;
    Pane first_;
    LegendBar* runLegend_; ///< For a run below the plan.
    Pane second_;
    OverviewStrip* overview_;
    QAction* critical_ = nullptr;
    QAction* runChoiceAction_ = nullptr;
    QAction* comparisonAction_ = nullptr;
    std::string emphasisedKind_;
    BackgroundJob exporting_;
};

} // namespace forerun
