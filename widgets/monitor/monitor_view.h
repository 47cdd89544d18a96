// The Monitor view: a run as it goes or went, over its plan or over another run.
#pragma once

#include "widgets/common/gantt/gantt_board.h"

#include <QStackedWidget>

class QHBoxLayout;
class QTabBar;
class QTabWidget;

namespace forerun {

class ContractsPage;
class KindTable;
class OutputPane;
class StateBar;
class TermsDialog;
class TroubleList;
struct ViolationFacts;

class MonitorView : public QStackedWidget {
    Q_OBJECT

public:
    explicit MonitorView(Workspace& workspace);

    GanttBoard& board() { return *board_; }
    /// A button for it appears while there is no run to show.
    void offer(QAction* action);
    /// Turns to that page, from now on.
    void showContracts();
    void editTerms();
    /// The chart, or one of the charts, of the page on show.
    void askToExport();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeEmptyPage();
    QWidget* makeRunPage();
    void fillTimelinePage();
    void turnPage();
    void showInTimeline(const ViolationFacts& violation);
    void refresh();
    void showEmptyPage();
    void showCharts(const std::shared_ptr<const RunSnapshot>& snapshot);
    GanttBoard::Content actualOf(const std::shared_ptr<const RunSnapshot>& snapshot) const;
    GanttBoard::Content plannedOf(const std::shared_ptr<const RunSnapshot>& snapshot) const;

    Workspace& workspace_;
    QLabel* title_;
    QLabel* advice_;
    QHBoxLayout* offers_;
    StateBar* states_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QWidget* timeline_;
    ContractsPage* contracts_;
    TermsDialog* terms_ = nullptr;
    GanttBoard* board_;
    QTabWidget* panes_;
    KindTable* kinds_;
    TroubleList* troubles_;
    TroubleList* violations_;
    OutputPane* output_;
    std::string shownRun_; ///< Its id, and the other run's after it.
    bool hadTroubles_ = false;
};

} // namespace forerun
