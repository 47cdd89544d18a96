// The Schedule view: the Gantt chart of the plan or a past run, or two charts, with its tools;
// and the pages on its finish, its deadline, the algorithms, the steps, its jobs and its cost.
#pragma once

#include "widgets/common/forecast_view.h"
#include "widgets/common/gantt/gantt_board.h"

class QTabWidget;

namespace forerun {

class Comparison;

class GanttView : public ForecastView {
    Q_OBJECT

public:
    explicit GanttView(Workspace& workspace);

    GanttBoard& board() { return *board_; }
    /// Of the pages after the Gantt chart, as `--view` takes them.
    static QStringList pageNames() {
        return {"finish", "deadline", "algorithms", "steps", "jobs", "cost", "failures"};
    }
    /// As soon as there is a plan.
    void showPage(const QString& name);
    /// The chart that is on show.
    void askToExport();

private:
    QToolBar* makeToolBar();
    void showCharts();
    GanttBoard::Content contentOf(const std::shared_ptr<const Forecast>& forecast) const;
    GanttBoard::Content contentOf(const std::shared_ptr<const RecordedRun>& run) const;
    QString captionOf(const Forecast& forecast) const;

    Workspace& workspace_;
    Comparison* comparison_;
    QTabWidget* pages_;
    QWidget* timeline_;
    GanttBoard* board_;
    std::optional<int> wantedPage_;
    QAction* critical_ = nullptr;
    QAction* planning_ = nullptr;
    QAction* runChoiceAction_ = nullptr;
    QAction* comparisonAction_ = nullptr;
};

} // namespace forerun
