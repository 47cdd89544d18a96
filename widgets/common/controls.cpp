#include "widgets/common/controls.h"

#include "widgets/common/icons.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace forerun {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QVBoxLayout* tightColumn(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return layout;
}

QSplitter* splitterOf(Qt::Orientation orientation,
                      std::initializer_list<std::pair<QWidget*, int>> shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, share] : shares) {
        splitter->addWidget(widget);
        sizes << share * 100;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QTabWidget* pagesOfView(const QString& name) {
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->setTabPosition(QTabWidget::South);
    pages->tabBar()->setAccessibleName(name);
    return pages;
}

QToolBar* viewToolBar(const QString& name) {
    auto* bar = new QToolBar(name);
    bar->setAccessibleName(name);
    bar->setIconSize({18, 18});
    bar->setMovable(false);
    bar->layout()->setSpacing(3);
    return bar;
}

QAction* addViewAction(QToolBar& bar, QWidget& view, const QString& iconName, const QString& text,
                       const QList<QKeySequence>& shortcuts) {
    QAction* action = bar.addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text);
    action->setShortcuts(shortcuts);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(
        QStringLiteral("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    view.addAction(action);
    return action;
}

void addZoomActions(QToolBar& bar, QWidget& view, const std::function<void(double)>& zoom,
                    const std::function<void()>& showAll) {
    const auto add = [&](const char* iconName, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& slot) {
        QObject::connect(addViewAction(bar, view, iconName, text, keys), &QAction::triggered, &view,
                         slot);
    };
    add("zoom-in", QObject::tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
        [zoom] { zoom(2); });
    add("zoom-out", QObject::tr("Zoom Out"), {Qt::Key_Minus, QKeySequence::ZoomOut},
        [zoom] { zoom(0.5); });
    add("zoom-fit", QObject::tr("Show All"), {Qt::Key_0, Qt::CTRL | Qt::Key_0}, showAll);
}

QPlainTextEdit* codeView(const QString& name) {
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(name);
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

void refill(QComboBox& box, const QStringList& items, int usual) {
    const QString before = box.currentText();
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(box.findText(before) >= 0 ? box.findText(before) : usual);
}

QTableView* plainTable(const QString& name) {
    auto* table = new QTableView;
    table->setAccessibleName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setResizeContentsPrecision(100);
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

void showSelectedRow(QTableView& table, std::optional<std::size_t> row) {
    if (!row) {
        table.clearSelection();
    } else if (!table.selectionModel()->isRowSelected(static_cast<int>(*row))) {
        table.selectRow(static_cast<int>(*row));
    }
}

} // namespace forerun
