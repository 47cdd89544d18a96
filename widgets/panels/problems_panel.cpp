#include "widgets/panels/problems_panel.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

namespace forerun {

ProblemsPanel::ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(3);
    setIconSize({18, 18});
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(this, &QListWidget::itemClicked, this, &ProblemsPanel::goToCause);
    connect(this, &QListWidget::itemActivated, this, &ProblemsPanel::goToCause);
    connect(&workspace.document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    connect(&workspace.forecaster, &Forecaster::changed, this, &ProblemsPanel::refresh);
    hide();
}

void ProblemsPanel::refresh() {
    problems_ = workspace_.document.problems();
    std::ranges::copy(workspace_.forecaster.problems(), std::back_inserter(problems_));
    std::ranges::stable_sort(problems_, std::greater<>(), &Diagnostic::severity);
    clear();
    for (const Diagnostic& problem : problems_) {
        const bool error = problem.severity == Severity::Error;
        const QString place = shortPlace(problem.location);
        auto* item = new QListWidgetItem(
            error ? icon(QStringLiteral("error"), Tint::Error)
                  : icon(QStringLiteral("warning"), Tint::Warning),
            (place.isEmpty() ? place : place + QStringLiteral(": ")) + sentencesOf(problem), this);
        item->setToolTip(plainToolTip(qt(problem.text())));
        item->setData(Qt::AccessibleTextRole, qt(problem.text()));
    }
    setVisible(!problems_.empty());
    fitHeight();
}

void ProblemsPanel::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

// As tall as its messages, up to a few lines.
void ProblemsPanel::fitHeight() {
    executeDelayedItemsLayout();
    const int wanted =
        count() == 0 ? 0 : rectForIndex(model()->index(count() - 1, 0)).bottom() + (3 * spacing());
    setFixedHeight(std::min(wanted, 7 * fontMetrics().lineSpacing()) + (2 * frameWidth()) + 2);
}

void ProblemsPanel::goToCause(const QListWidgetItem* item) {
    if (const std::string& task = problems_[row(item)].task; !task.empty()) {
        workspace_.selection.select(Selection::Type::Task, task);
    }
}

} // namespace forerun
