// The workbench's window. It only puts the views and panels together.
#pragma once

#include "app/workbench/file_actions.h"

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace forerun {

class GanttView;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workspace` must outlive the window.
    explicit MainWindow(Workspace& workspace);

    FileActions& files() { return files_; }
    /// The names that `showView` and `--view` take.
    static QStringList viewNames();
    void showView(const QString& name);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkArea();
    void addFileMenu(QToolBar& bar);
    void addEditMenu(QToolBar& bar);
    void addViewMenu();
    void addHelpMenu();
    void followDocument();

    Workspace& workspace_;
    FileActions files_;
    QStackedWidget* pages_;
    StartPage* startPage_;
    QTabWidget* views_;
    GanttView* schedule_;
    QList<QAction*> projectActions_;
    QList<QAction*> workflowActions_;
    bool mayClose_ = false;
};

} // namespace forerun
