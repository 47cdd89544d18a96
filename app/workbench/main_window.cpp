#include "app/workbench/main_window.h"

#include "app/workbench/preferences.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/dag/workflow_view.h"
#include "widgets/gantt/gantt_view.h"
#include "widgets/models/models_view.h"
#include "widgets/monitor/monitor_view.h"
#include "widgets/panels/headline.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/plan_choices.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/project_panel.h"
#include "widgets/panels/start_page.h"
#include "widgets/pools/pool_view.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSplitter>
#include <QTabWidget>

namespace forerun {
namespace {

QStringList localFilesOf(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files += url.toLocalFile();
        }
    }
    return files;
}

QFrame* rule() {
    auto* line = new QFrame;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace, *this), pages_(new QStackedWidget),
      startPage_(new StartPage), splitter_(new QSplitter), views_(new QTabWidget),
      schedule_(new GanttView(workspace)), monitor_(new MonitorView(workspace)),
      diskNotice_(workspace.document, files_), runActions_(workspace, *this) {
    pages_->addWidget(startPage_);
    pages_->addWidget(makeWorkArea());
    setCentralWidget(new QWidget);
    QVBoxLayout* column =
        tightColumn(centralWidget(), {&diskNotice_, new Headline(workspace), rule(), pages_,
                                      new ProblemsPanel(workspace)});
    for (QWidget* notice : runActions_.notices()) {
        column->insertWidget(1, notice);
    }
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    QToolBar* bar = viewToolBar(tr("Main tools"));
    addToolBar(bar);
    addFileMenu(*bar);
    addEditMenu(*bar);
    addViewMenu();
    bar->addWidget(new PlanChoices(workspace.document));
    addRunMenu(*bar);
    addHelpMenu();

    const auto showRecentFiles = [this] { startPage_->setRecentFiles(preferences::recentFiles()); };
    connect(&files_, &FileActions::recentFilesChanged, this, showRecentFiles);
    connect(startPage_, &StartPage::browseRequested, &files_, &FileActions::browse);
    connect(startPage_, &StartPage::filesChosen, &files_, &FileActions::open);
    connect(&workspace.document, &Document::projectChanged, this, &MainWindow::followDocument);
    connect(&workspace.document, &Document::stateChanged, this, &MainWindow::followDocument);
    connect(&workspace.runViewer, &RunViewer::changed, this, &MainWindow::followDocument);
    connect(&workspace.runViewer, &RunViewer::wanted, this,
            [this] { views_->setCurrentWidget(schedule_); });
    connect(&workspace.monitor, &RunMonitor::changed, this, &MainWindow::followDocument);
    connect(&workspace.monitor, &RunMonitor::wanted, this, [this] { showView("monitor"); });
    connect(views_, &QTabWidget::currentChanged, this, &MainWindow::followDocument);
    showRecentFiles();
    followDocument();
    startPage_->setFocus();
    resize(1280, 720);
}

// The tabs signal as they are taken apart, which is after our members have gone.
MainWindow::~MainWindow() {
    views_->disconnect(this);
}

QStringList MainWindow::viewNames() {
    return {"workflow", "resources", "models", "schedule", "monitor"};
}

QWidget* MainWindow::makeWorkArea() {
    // Before the Models view connects, so that it is in front when it hears of this.
    connect(&workspace_.selection, &Selection::modelWanted, this, [this] { showView("models"); });
    views_->setDocumentMode(true);
    views_->addTab(new WorkflowView(workspace_), tr("Workflow"));
    views_->addTab(new PoolView(workspace_), tr("Resources"));
    views_->addTab(new ModelsView(workspace_), tr("Models"));
    views_->addTab(schedule_, tr("Schedule"));
    views_->addTab(monitor_, tr("Monitor"));
    views_->setCurrentWidget(schedule_);

    splitter_->addWidget(new ProjectPanel(workspace_));
    splitter_->addWidget(views_);
    splitter_->addWidget(new Inspector(workspace_));
    splitter_->setStretchFactor(1, 1);
    splitter_->setCollapsible(1, false);
    splitter_->setSizes({200, 830, 240});
    return splitter_;
}

void MainWindow::showView(const QString& name) {
    if (name == contractsPage) {
        showView("monitor");
        monitor_->showContracts();
        return;
    }
    if (PoolView::pageNames().contains(name)) {
        findChild<PoolView*>()->showPage(name);
        showView("resources");
        return;
    }
    if (GanttView::pageNames().contains(name)) {
        showView("schedule");
        schedule_->showPage(name);
        return;
    }
    views_->setCurrentIndex(static_cast<int>(viewNames().indexOf(name)));
    views_->currentWidget()->setFocus();
}

void MainWindow::restoreLastState() {
    keepsState_ = true;
    const preferences::WindowState state = preferences::windowState();
    restoreGeometry(state.geometry);
    splitter_->restoreState(state.splitter);
    if (viewNames().contains(state.view)) {
        showView(state.view);
    }
}

Autosave& MainWindow::startAutosave(const QString& folder) {
    RecoveryNotice& notice =
        recoveryNotice_.emplace(workspace_.document, files_, folder, *centralWidget());
    qobject_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, &notice);
    return notice.autosave();
}

// No other view has anything to show of such records alone.
QString MainWindow::viewOfRecords(const RecordSet& set) {
    if (set.tellsOfTasks()) {
        return QStringLiteral("models");
    }
    return set.format == "series" ? QStringLiteral("forecasts") : QStringLiteral("queues");
}

void MainWindow::followDocument() {
    const Document& document = workspace_.document;
    const Project& project = document.project();
    const auto workflow = project.workflows.active();
    const bool empty = project.workflows.entries.empty() && project.pools.entries.empty() &&
                       project.models->empty() && project.records.entries.empty() &&
                       document.path().isEmpty() && !workspace_.monitor.shown();
    if (const int page = empty ? 0 : 1; page != pages_->currentIndex()) {
        if (!workflow && !project.records.entries.empty()) {
            showView(viewOfRecords(*project.records.entries.front().value));
        } else if (!workflow && !project.models->empty()) {
            showView(QStringLiteral("models"));
        }
        pages_->setCurrentIndex(page);
        (empty ? startPage_ : views_->currentWidget())->setFocus();
    }
    for (QAction* action : projectActions_) {
        action->setEnabled(!empty);
    }
    for (QAction* action : workflowActions_) {
        action->setEnabled(workflow != nullptr);
    }
    const bool watching = views_->currentWidget() == monitor_;
    workspace_.monitor.setInFront(watching);
    exportChart_->setEnabled(watching ? workspace_.monitor.shown() != nullptr
                                      : workflow || workspace_.runViewer.run());
    exportReport_->setEnabled(watching ? workspace_.monitor.shown() != nullptr
                                       : workflow != nullptr);
    const QString untitled = workflow ? qt(workflow->name) : tr("Untitled");
    const QString name =
        document.path().isEmpty() ? untitled : QFileInfo(document.path()).fileName();
    setWindowTitle(empty ? QStringLiteral("Forerun[*]")
                         : QStringLiteral("%1[*] – Forerun").arg(name));
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayClose_ || !workspace_.document.isModified()) {
        if (keepsState_) {
            preferences::setWindowState({saveGeometry(), splitter_->saveState(),
                                         viewNames().value(views_->currentIndex())});
        }
        if (recoveryNotice_) {
            recoveryNotice_->autosave().discardOwn();
        }
        return;
    }
    event->ignore();
    files_.whenSafe([this] {
        mayClose_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(localFilesOf(*event->mimeData()));
}

} // namespace forerun
