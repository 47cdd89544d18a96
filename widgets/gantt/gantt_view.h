// The Schedule view: the Gantt chart of the plan, or of two, with its tools.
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
    QToolBar* makeToolBar();
    void addFoldMenu(QToolBar& bar);
    void zoom(double factor);
    void showForecasts();
    void emphasise();
    QString captionOf(const Forecast& forecast) const;

    Workspace& workspace_;
    TimeWindow window_;
    TaskSearch* search_;
    Comparison* comparison_;
    LegendBar* legend_;
    QLabel* firstCaption_;
    GanttCanvas* first_;
    QLabel* secondCaption_;
    GanttCanvas* second_;
    OverviewStrip* overview_;
    QAction* critical_ = nullptr;
    std::optional<KindId> emphasisedKind_;
    BackgroundJob exporting_;
};

} // namespace forerun
