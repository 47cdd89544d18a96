// The workbench's window. It only puts the views and panels together.
#pragma once

#include "app/workbench/disk_notice.h"
#include "app/workbench/file_actions.h"
#include "app/workbench/recovery_notice.h"
#include "app/workbench/run_actions.h"
#include "widgets/common/tab_order.h"

#include <QMainWindow>

#include <optional>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace forerun {

class GanttView;
class MonitorView;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workspace` must outlive the window.
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    FileActions& files() { return files_; }
    /// The names that `showView` and `--view` take.
    static QStringList viewNames();
    /// They take this too, for that page of the Monitor view.
    static constexpr auto contractsPage = "contracts";
    void showView(const QString& name);
    /// Takes the size, panels and view of the window that closed last, and leaves its own in turn.
    void restoreLastState();
    /// Offers the work that crashed windows left in `folder`, and keeps this window's there.
    Autosave& startAutosave(const QString& folder);

protected:
    bool focusNextPrevChild(bool next) override { return stepFocus(*this, next); }
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkArea();
    void addFileMenu(QToolBar& bar);
    void addEditMenu(QToolBar& bar);
    void addViewMenu();
    void addLanguages(QMenu& menu);
    void addRunMenu(QToolBar& bar);
    void addHelpMenu();
    static QString viewOfRecords(const RecordSet& set);
    void followDocument();

    Workspace& workspace_;
    FileActions files_;
    QStackedWidget* pages_;
    StartPage* startPage_;
    QSplitter* splitter_;
    QTabWidget* views_;
    GanttView* schedule_;
    MonitorView* monitor_;
    QList<QAction*> projectActions_;
    QList<QAction*> workflowActions_;
    QAction* exportChart_ = nullptr;
    QAction* exportReport_ = nullptr;
    // Members, so that their jobs end before anything that they use is destroyed.
    DiskNotice diskNotice_;
    RunActions runActions_;
    std::optional<RecoveryNotice> recoveryNotice_;
    bool keepsState_ = false;
    bool mayClose_ = false;
};

} // namespace forerun
