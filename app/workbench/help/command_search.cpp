#include "app/workbench/help/command_search.h"

#include "widgets/common/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>

namespace forerun {
namespace {

const QString pathMark = QStringLiteral(" › ");

// Chinese puts its mnemonic in brackets of its own.
QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(QStringLiteral("\\(&.\\)|&(?!&)"));
    return text.remove(mnemonic);
}

/// The tabs that lead to it, from the outside in. Nothing if it is hidden in any other way.
std::optional<QList<std::pair<QTabWidget*, QWidget*>>> tabsLeadingTo(QWidget* widget) {
    QList<std::pair<QTabWidget*, QWidget*>> way;
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        auto* tabs = qobject_cast<QTabWidget*>(widget->parentWidget()->parentWidget());
        if (tabs != nullptr && tabs->indexOf(widget) >= 0 &&
            tabs->isTabEnabled(tabs->indexOf(widget)) &&
            (!tabs->tabBar()->isHidden() || !widget->isHidden())) {
            way.prepend({tabs, widget});
        } else if (widget->isHidden()) {
            return std::nullopt;
        }
    }
    return way;
}

} // namespace

CommandSearch::CommandSearch(QMainWindow& window)
    : QDialog(&window), wanted_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(560, 380);
    addCommands(window.menuBar()->actions(), {});
    for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
        if (bar->isVisible() && bar->window() == &window) {
            addCommands(bar->actions(), {});
        }
    }
    for (QTabWidget* pages : window.findChildren<QTabWidget*>()) {
        if (pages->window() == &window) {
            addPages(*pages);
        }
    }
    wanted_->setAccessibleName(tr("Words of a command"));
    wanted_->setPlaceholderText(wanted_->accessibleName());
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QVBoxLayout* column = tightColumn(this, {wanted_, list_});
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    connect(wanted_, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(wanted_, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    filter();
}

void CommandSearch::addCommands(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->text().isEmpty() ||
            seen_.contains(action)) {
            continue;
        }
        seen_ += action;
        const QString name = path + withoutMnemonic(action->text());
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow(); // Some fill themselves only then.
            addCommands(menu->actions(), name + pathMark);
        } else {
            commands_.push_back({name, action->shortcut().toString(QKeySequence::NativeText),
                                 action, [action] { action->trigger(); }});
        }
    }
}

void CommandSearch::addPages(QTabWidget& pages) {
    for (int index = 0; index < pages.count(); ++index) {
        QWidget* page = pages.widget(index);
        const auto way = tabsLeadingTo(page);
        if (!way || way->size() < 2) { // The menu has the views.
            continue;
        }
        QStringList names;
        for (const auto& [tabs, inner] : *way) {
            names += tabs->tabText(tabs->indexOf(inner));
        }
        commands_.push_back({names.join(pathMark), {}, page, [way, page] {
                                 for (const auto& [tabs, inner] : *way) {
                                     tabs->setCurrentWidget(inner);
                                 }
                                 page->setFocus();
                             }});
    }
}

void CommandSearch::filter() {
    const QStringList words = wanted_->text().split(u' ', Qt::SkipEmptyParts);
    list_->clear();
    for (qulonglong index = 0; const Command& command : commands_) {
        if (std::ranges::all_of(words, [&](const QString& word) {
                return command.name.contains(word, Qt::CaseInsensitive);
            })) {
            (new QTreeWidgetItem(list_, {command.name, command.keys}))
                ->setData(0, Qt::UserRole, index);
        }
        ++index;
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

// Once this has gone, so that the command finds the focus where it was.
void CommandSearch::runCurrent() {
    if (const QTreeWidgetItem* item = list_->currentItem()) {
        if (const Command& command = commands_[item->data(0, Qt::UserRole).toULongLong()];
            command.owner) {
            QMetaObject::invokeMethod(command.owner, command.run, Qt::QueuedConnection);
        }
        accept();
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const int by = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (by == 0) {
        QDialog::keyPressEvent(event);
    } else if (QTreeWidgetItem* item =
                   list_->topLevelItem(list_->indexOfTopLevelItem(list_->currentItem()) + by)) {
        list_->setCurrentItem(item);
    }
}

} // namespace forerun
