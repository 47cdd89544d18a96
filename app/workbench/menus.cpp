// The main window's menus, and the tool bar's buttons that repeat some of their entries.
#include "app/workbench/demonstration.h"
#include "app/workbench/main_window.h"
#include "app/workbench/preferences.h"
#include "core/base/version.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/document/workflow_edits.h"
#include "widgets/gantt/gantt_view.h"
#include "widgets/models/dialogs/advice_dialog.h"
#include "widgets/models/dialogs/trial_dialog.h"
#include "widgets/models/fftw/fftw_dialog.h"
#include "widgets/models/reuse/profile_dialog.h"
#include "widgets/monitor/monitor_view.h"
#include "widgets/panels/start_page.h"

#include "app/workbench/help/command_search.h"
#include "app/workbench/help/manual_window.h"
#include "app/workbench/help/tools_dialog.h"
#include "widgets/common/manual_page.h"
#include "widgets/models/symbolic/analyze_dialog.h"
#include "widgets/models/symbolic/check_dialog.h"
#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QToolBar>

namespace forerun {

void MainWindow::addFileMenu(QToolBar& bar) {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    const QAction* draw = menu.addAction(tr("&New Workflow"), QKeySequence::New, this, [this] {
        WorkflowEdits(workspace_).newWorkflow();
        showView("workflow");
    });
    connect(startPage_, &StartPage::drawingRequested, draw, &QAction::trigger);
    bar.addAction(menu.addAction(icon("open"), tr("&Open…"), QKeySequence::Open, &files_,
                                 &FileActions::browse));

    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : preferences::recentFiles()) {
            recent->addAction(QString(file).replace('&', "&&"), this,
                              [this, file] { files_.open({file}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu& examples = *menu.addMenu(tr("Open E&xample"));
    for (const StartPage::Example& example : StartPage::examples()) {
        examples.addAction(example.title, this, [this, example] { files_.open(example.files); });
    }
    menu.addAction(tr("Open &Folder of Records…"), &files_, &FileActions::browseForFolder);
    menu.addAction(tr("&Import Table…"), Qt::CTRL | Qt::Key_I, &files_, &FileActions::importTable);
    menu.addAction(tr("&Trial Runs…"), Qt::CTRL | Qt::Key_T, this,
                   [this] { (new TrialDialog(workspace_, this))->show(); });
    menu.addAction(tr("&Profile a Program…"), this,
                   [this] { (new ProfileDialog(workspace_, this))->show(); });
    menu.addAction(tr("Chec&k Assertions…"), this,
                   [this] { (new CheckDialog(workspace_, this))->show(); });
    menu.addAction(tr("Analy&ze Source…"), this,
                   [this] { (new AnalyzeDialog(workspace_, this))->show(); });
    menu.addAction(tr("Plan FFTW Transforms…"), this,
                   [this] { (new FftwDialog(workspace_.activity, this))->show(); });
    menu.addAction(tr("Request Ad&vice…"), this, [this] { showAdviceDialog(workspace_, this); });

    menu.addSeparator();
    projectActions_ = {menu.addAction(icon("save"), tr("&Save Project"), QKeySequence::Save,
                                      &files_, &FileActions::save),
                       menu.addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                      &files_, &FileActions::saveAs),
                       menu.addAction(tr("&Close Project"), Qt::CTRL | Qt::Key_W, &files_,
                                      &FileActions::closeProject)};
    bar.addAction(projectActions_.first());
    menu.addSeparator();
    workflowActions_ = {
        menu.addAction(tr("Export &Workflow…"), &files_, &FileActions::askToExportWorkflow),
        menu.addAction(tr("Export Plan as S&lurm Scripts…"), &files_,
                       &FileActions::askToExportSbatch)};
    QAction* exportModel =
        menu.addAction(tr("Export &Model…"), &files_, &FileActions::askToExportModel);
    connect(&menu, &QMenu::aboutToShow, this, [this, exportModel] {
        exportModel->setEnabled(!workspace_.document.project().models->empty());
    });
    exportChart_ =
        menu.addAction(icon("export"), tr("&Export Chart…"), Qt::CTRL | Qt::Key_E, this, [this] {
            if (views_->currentWidget() == monitor_) {
                monitor_->askToExport();
            } else {
                schedule_->askToExport();
            }
        });
    exportReport_ = menu.addAction(tr("Export Report…"), this, [this] {
        files_.askToExportReport(views_->currentWidget() == monitor_);
    });
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    bar.addSeparator();
}

void MainWindow::addEditMenu(QToolBar& bar) {
    QUndoStack& history = workspace_.document.history();
    QAction* undo = history.createUndoAction(this, tr("&Undo"));
    undo->setIcon(icon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(this, tr("&Redo"));
    redo->setIcon(icon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
    bar.addActions({undo, redo});
    bar.addSeparator();
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    for (int view = 0; view < views_->count(); ++view) {
        projectActions_ +=
            menu.addAction(views_->tabText(view), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + view),
                           this, [this, view] { showView(viewNames().at(view)); });
    }
    menu.addSeparator();
    auto* schemes = new QActionGroup(this);
    const auto addScheme = [&](const QString& text, ColourScheme scheme) {
        QAction* action = menu.addAction(text, this, [scheme] {
            preferences::setColourScheme(scheme);
            applyColourScheme(scheme);
        });
        action->setCheckable(true);
        action->setChecked(scheme == preferences::colourScheme());
        schemes->addAction(action);
    };
    addScheme(tr("&Light"), ColourScheme::Light);
    addScheme(tr("&Dark"), ColourScheme::Dark);
    addScheme(tr("Like the Des&ktop"), ColourScheme::System);
    menu.addSeparator();
    addLanguages(*menu.addMenu(tr("Lan&guage")));
}

// Each is named in itself, so that it can be found from any other.
void MainWindow::addLanguages(QMenu& menu) {
    auto* group = new QActionGroup(this);
    for (const auto& [language, name] :
         {std::pair<QString, QString>("system", tr("Like the Desktop")),
          {"en", "English"},
          {"de", "Deutsch"},
          {"zh_CN", "简体中文"}}) {
        QAction* action = group->addAction(menu.addAction(name, this, [this, chosen = language] {
            preferences::setLanguage(chosen);
            QMessageBox::information(this, tr("Language"),
                                     tr("The language changes when Forerun starts again. All but "
                                        "English are machine-translated."));
        }));
        action->setCheckable(true);
        action->setChecked(language == preferences::language());
    }
}

void MainWindow::addRunMenu(QToolBar& bar) {
    bar.addSeparator();
    QMenu& menu = *menuBar()->addMenu(tr("&Run"));
    runActions_.addTo(menu, bar);
    menu.addSeparator();
    projectActions_ +=
        menu.addAction(tr("Contract &Terms and Rules…"), monitor_, &MonitorView::editTerms);
    auto* demonstration = new Demonstration(workspace_, files_, runActions_.control(), this);
    connect(demonstration, &Demonstration::started, monitor_, &MonitorView::showContracts);
    menu.addAction(demonstration);
    for (QAction* action : runActions_.firstSteps()) {
        monitor_->offer(action);
    }
    monitor_->offer(demonstration);
}

void MainWindow::addHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    menu.addAction(tr("&Help on This"), Qt::Key_F1, this,
                   [this] {
                       QWidget& front = QApplication::activeWindow() != nullptr
                                            ? *QApplication::activeWindow()
                                            : *this;
                       ManualWindow::turnTo(front, manualPageOf(front));
                   })
        ->setShortcutContext(Qt::ApplicationShortcut);
    menu.addAction(tr("&Manual"), this, [this] { ManualWindow::turnTo(*this, {}); });
    menu.addAction(tr("&Find a Command…"), Qt::CTRL | Qt::Key_P, this,
                   [this] { (new CommandSearch(*this))->open(); });
    menu.addAction(tr("Optional &Tools…"), this,
                   [this] { (new ToolsDialog(workspace_.activity, this))->show(); });
    menu.addSeparator();
    menu.addAction(tr("&About Forerun"), this, [this] {
        QMessageBox::about(
            this, tr("About Forerun"),
            tr("Forerun %1 predicts and plans scientific workflows.\n\n"
               "It is free software under the GNU General Public License, version 3, "
               "and comes with no warranty.")
                .arg(qt(version())));
    });
}

} // namespace forerun
