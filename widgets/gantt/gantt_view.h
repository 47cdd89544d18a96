// The Schedule view: the Gantt chart of the plan or a past run, or two charts, with its tools.
#pragma once

#include "widgets/common/forecast_view.h"
#include "widgets/common/gantt_board.h"

namespace forerun {

class Comparison;

class GanttView : public ForecastView {
    Q_OBJECT

public:
    explicit GanttView(Workspace& workspace);

    GanttBoard& board() { return *board_; }

private:
    QToolBar* makeToolBar();
    void showCharts();
    GanttBoard::Content contentOf(const std::shared_ptr<const Forecast>& forecast) const;
    GanttBoard::Content contentOf(const std::shared_ptr<const RecordedRun>& run) const;
    QString captionOf(const Forecast& forecast) const;

    Workspace& workspace_;
    Comparison* comparison_;
    GanttBoard* board_;
    QAction* critical_ = nullptr;
    QAction* runChoiceAction_ = nullptr;
    QAction* comparisonAction_ = nullptr;
};

} // namespace forerun
