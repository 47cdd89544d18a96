// The Workflow view: the graph to read and to edit, its tools, and the model library.
#pragma once

#include "widgets/common/forecast_view.h"

#include <set>

class QComboBox;
class QToolBar;

namespace forerun {

class GraphCanvas;
class TaskSearch;

class WorkflowView : public ForecastView {
    Q_OBJECT

public:
    explicit WorkflowView(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QToolBar* makeToolBar();
    QWidget* makeLibrary();
    void followWorkload();
    void foldAll(bool fold);
    void toggleFold(KindId kind);
    void layOut(bool thenShowAll);
    void restyle();

    Workspace& workspace_;
    TaskSearch* search_;
    GraphCanvas* canvas_;
    QComboBox* colourBy_;
    QAction* foldAll_ = nullptr;
    QAction* relatives_ = nullptr;
    std::shared_ptr<const Workload> workload_;
    std::pair<std::optional<EntryId>, std::string> shownEntry_; ///< Its id and its origin.
    std::set<std::string> folded_; ///< Kinds by name, to outlast edits.
    bool wantsAllShown_ = false;
    BackgroundJob job_;
};

} // namespace forerun
