// The Models view: an overview of where each kind's time comes from, above the fit of one of them.
#pragma once

#include "widgets/document/workspace.h"
#include "widgets/models/fit/fit_subject.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace forerun {

class FitViewer;
class ModelViewer;
class OverviewTable;
struct OverviewRow;

class ModelsView : public QWidget {
    Q_OBJECT

public:
    explicit ModelsView(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeNotice();
    void refresh();
    void followSelection();
    void showModel(const std::string& name);
    void showCurrent();
    void showInOwnViewer(const OverviewRow& row);
    void showNotice();
    void openMatches();
    void openTrial(const Scope& values);

    Workspace& workspace_;
    std::shared_ptr<const Workload> workload_;
    FitSubject subject_;
    bool dividedByUser_ = false;
    OverviewTable* overview_;
    QSplitter* splitter_;
    QStackedWidget* pages_;
    FitViewer* viewer_ = nullptr; ///< Made when first needed, to keep it out of the start-up.
    std::map<std::string, ModelViewer*> ownViewers_; ///< Likewise, by kind of model.
    QLabel* title_;
    QLabel* advice_;
    QPushButton* retry_;
    QPushButton* matches_;
};

} // namespace forerun
