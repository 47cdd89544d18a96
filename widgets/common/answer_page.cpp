#include "widgets/common/answer_page.h"

#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/charts/summary_chart.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace forerun {

AnswerPage::AnswerPage(Workspace& workspace, const QString& activity)
    : workspace_(workspace), tools_(viewToolBar(tr("Tools"))), answer_(headingLabel({}, 1.15)),
      detail_(mutedLabel()), body_(new QWidget), job_(workspace.activity, activity) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tools_->setAutoFillBackground(true);
    tools_->setBackgroundRole(QPalette::Window);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    endOfTools_ = tools_->addWidget(gap);
    export_ = tools_->addAction(icon(QStringLiteral("export")), tr("Export Chart…"), this,
                                &AnswerPage::askToExport);
    for (QLabel* label : {answer_, detail_}) {
        label->setWordWrap(true);
        label->setContentsMargins(12, label == answer_ ? 8 : 2, 12, 0);
    }
    (new QHBoxLayout(body_))->setContentsMargins(4, 4, 4, 0);
    QVBoxLayout* column = tightColumn(this, {tools_, answer_, detail_});
    column->addWidget(body_, 1000);
    column->addStretch(1);
    setHasResult(false);

    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        sayOnly(tr("There is no answer"), sentencesOf(error));
    });
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        forget();
        sayOnly(tr("This was cancelled"), tr("It starts again when you come back to this page."));
    });
}

QString AnswerPage::text() const {
    return answer_->text() + '\n' + detail_->text();
}

void AnswerPage::askToExport() {
    if (!hasResult_) {
        return;
    }
    if (auto* chart = findChild<SummaryChart*>()) {
        chart->askToExport();
    } else if (auto* plot = findChild<Plot*>()) {
        askToExportPlot(*plot);
    }
}

QAction* AnswerPage::addTool(const QString& label, QWidget* tool) {
    if (label.isEmpty()) {
        return tools_->insertWidget(endOfTools_, tool);
    }
    QLabel* name = mutedLabel(label);
    name->setBuddy(tool);
    name->setContentsMargins(8, 0, 6, 0);
    tool->setAccessibleName(label);
    QAction* named = tools_->insertWidget(endOfTools_, name);
    QAction* action = tools_->insertWidget(endOfTools_, tool);
    connect(action, &QAction::visibleChanged, named,
            [=] { named->setVisible(action->isVisible()); });
    return action;
}

void AnswerPage::addQuestion(QWidget* widget) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(answer_), widget);
}

void AnswerPage::addToBody(QWidget* widget, int stretch) {
    static_cast<QHBoxLayout*>(body_->layout())->addWidget(widget, stretch);
}

Plot* AnswerPage::makePlot(const QString& name) {
    auto* plot = exportablePlot(name);
    plot->setParent(body_);
    return plot;
}

ChartTheme AnswerPage::theme() const {
    return chartThemeOf(palette());
}

void AnswerPage::say(const QString& answer, const QString& detail) {
    answer_->setText(answer);
    detail_->setText(detail);
}

void AnswerPage::sayOnly(const QString& answer, const QString& detail) {
    setHasResult(false);
    say(answer, detail);
}

void AnswerPage::present() {
    setHasResult(true);
    draw();
}

void AnswerPage::setHasResult(bool hasResult) {
    hasResult_ = hasResult;
    body_->setVisible(hasResult);
    export_->setVisible(hasResult &&
                        (findChild<SummaryChart*>() != nullptr || findChild<Plot*>() != nullptr));
}

void AnswerPage::studyAgain() {
    forget();
    follow();
}

void AnswerPage::showEvent(QShowEvent* /*event*/) {
    follow();
}

void AnswerPage::hideEvent(QHideEvent* /*event*/) {
    if (job_.isRunning()) {
        job_.abandon();
        forget();
    }
}

void AnswerPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && hasResult_) {
        draw();
    }
}

} // namespace forerun
