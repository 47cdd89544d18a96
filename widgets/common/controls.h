// Small widgets, set up the same way wherever they are used.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>

class QComboBox;
class QPlainTextEdit;
class QSplitter;
class QTabWidget;
class QTableView;

namespace forerun {

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
/// Bold, and `scale` times the usual size.
QLabel* headingLabel(const QString& text, double scale = 1);

/// A layout for `parent` with no margins or spacing, filled from the top.
QVBoxLayout* tightColumn(QWidget* parent, std::initializer_list<QWidget*> widgets = {});
/// The widgets side by side or above each other, in those shares.
QSplitter* splitterOf(Qt::Orientation orientation,
                      std::initializer_list<std::pair<QWidget*, int>> shares);

/// Pages whose tabs lie along the lower edge.
QTabWidget* pagesOfView(const QString& name);

QToolBar* viewToolBar(const QString& name);
/// An action whose shortcut works while the focus is inside `view`, and is named in its tool tip.
QAction* addViewAction(QToolBar& bar, QWidget& view, const QString& iconName, const QString& text,
                       const QList<QKeySequence>& shortcuts);
void addZoomActions(QToolBar& bar, QWidget& view, const std::function<void(double factor)>& zoom,
                    const std::function<void()>& showAll);
/// Plain text in a fixed font, to read and to copy.
QPlainTextEdit* codeView(const QString& name);
/// The current item stays if it is among them.
void refill(QComboBox& box, const QStringList& items, int usual = 0);

QTableView* plainTable(const QString& name);
/// Selects that row or none. A row that is already selected keeps its current cell.
void showSelectedRow(QTableView& table, std::optional<std::size_t> row);

} // namespace forerun
