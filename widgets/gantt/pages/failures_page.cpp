#include "widgets/gantt/pages/failures_page.h"

#include "core/base/text.h"
#include "core/formats/native/plan_wishes.h"
#include "core/models/pepa/pepa_model.h"
#include "widgets/common/charts/job_plot.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workflow_edits.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace forerun {

FailuresPage::FailuresPage(Workspace& workspace)
    : SummaryPage(workspace, tr("Rehearsing failures")), recovery_(new QComboBox),
      cost_(new QLineEdit), every_(new QLineEdit), open_(new QPushButton(tr("Open the Model"))),
      plot_(makePlot(tr("Jobs done"))),
      endings_(
          new TableSection(tr("Finish"), {{tr("By")}, {tr("Mean"), true}, {tr("90% of runs")}})) {
    setManualPage(*this, "failures");
    recovery_->addItems({tr("Redo the stage"), tr("Restart the job"), tr("Checkpoint")});
    every_->setPlaceholderText(tr("best"));
    addTool(tr("Recovery"), recovery_);
    checkpointTools_ = {addTool(tr("One takes"), cost_), addTool(tr("Every"), every_)};
    addTool({}, open_);
    open_->setAccessibleName(open_->text());
    addToBody(splitterOf(Qt::Vertical, {{plot_, 3}, {endings_, 2}}), 1);
    connect(recovery_, &QComboBox::activated, this, &FailuresPage::commitRecovery);
    for (QLineEdit* field : {cost_, every_}) {
        field->setMaximumWidth(70);
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified()) {
                field->setModified(false);
                commitRecovery();
            }
        });
    }
    connect(open_, &QPushButton::clicked, this, &FailuresPage::openModel);
    connect(&workspace.document, &Document::projectChanged, this, &FailuresPage::showRecovery);
    showRecovery();
}

void FailuresPage::showRecovery() {
    constexpr double usualCost = 60;
    const auto workflow = workspace().document.project().workflows.active();
    static const FailureRecovery usual;
    const FailureRecovery& recovery = workflow ? workflow->planning.recovery : usual;
    recovery_->setCurrentIndex(static_cast<int>(recovery.kind));
    cost_->setText(
        qt(exactQuantity(recovery.cost > 0 ? recovery.cost : usualCost, dimension::time)));
    every_->setText(recovery.every ? qt(exactQuantity(*recovery.every, dimension::time))
                                   : QString());
    for (QAction* tool : checkpointTools_) {
        tool->setVisible(recovery.kind == FailureRecovery::Kind::Checkpoint);
    }
}

void FailuresPage::commitRecovery() {
    const auto compact = [](const QLineEdit* field) {
        return field->text().remove(u' ').toStdString();
    };
    std::string text(recoveryNames.at(recovery_->currentIndex()));
    if (static_cast<FailureRecovery::Kind>(recovery_->currentIndex()) ==
        FailureRecovery::Kind::Checkpoint) {
        text += ' ' + compact(cost_) + (compact(every_).empty() ? "" : " every " + compact(every_));
    }
    try {
        const Tree typed = Tree::text(text);
        const std::string noFile;
        const FailureRecovery recovery = readRecovery(Field(typed, noFile));
        WorkflowEdits(workspace()).changePlanning([&](Planning& planning) {
            planning.recovery = recovery;
        });
    } catch (const InputError&) {
        say(tr("That is no time"), tr("Give one above zero, such as 30s or 20min."));
    }
}

void FailuresPage::openModel() {
    const ModelLibrary& library = *workspace().document.project().models;
    const std::string name =
        usableName("jobs", [&](const std::string& one) { return !library.contains(one); });
    if (WorkflowEdits(workspace())
            .storeModel(name,
                        {std::make_shared<PepaModel>(pepaTextOf(study_.modelled->farm), name)})) {
        emit workspace().selection.modelWanted(name);
    }
}

void FailuresPage::study(const std::shared_ptr<const Forecast>& forecast) {
    open_->setEnabled(false);
    if (!forecast->problem.pool().hasFailures()) {
        sayOnly(tr("No cluster says how it fails"),
                tr("Give one its times between failures and to repair, on the Failures page of the "
                   "Resources view."));
        return;
    }
    inBackground(
        [forecast](const Progress& progress) {
            return failureStudyOf(*forecast, {}, {}, progress);
        },
        [this](const FailureStudy& study) { study_ = study; });
}

void FailuresPage::listEndings() {
    std::vector<TextTableModel::Row> rows;
    const auto add = [&](const QString& name, const std::optional<FailureStudy::Ending>& ending) {
        if (ending) {
            const QString range = qt(formatDurationRange(ending->range.p05, ending->range.p95));
            rows.push_back(
                {{name},
                 {qt(formatDuration(ending->mean))},
                 {ending->range.spreadAssumed ? tr("%1, spread assumed").arg(range) : range}});
        }
    };
    const auto& modelled = study_.modelled;
    add(tr("Rehearsals, with failures"), study_.with);
    add(tr("PEPA model, with failures"),
        modelled ? modelled->endingOf(modelled->with) : std::nullopt);
    add(tr("Rehearsals, without"), study_.without);
    add(tr("PEPA model, without"), modelled ? modelled->endingOf(modelled->without) : std::nullopt);
    endings_->model().setRows(std::move(rows));
}

void FailuresPage::draw() {
    const auto& modelled = study_.modelled;
    const QString count =
        tr("A run meets %1 failures on average.").arg(qt(formatNumber(study_.expectedFailures)));
    say(tr("Failures add %1 to this plan")
            .arg(qt(formatDuration(std::max(0.0, study_.with.mean - study_.without.mean)))),
        count + ' ' +
            (modelled ? tr("The model is of %Ln job(s): %1.", nullptr,
                           static_cast<int>(modelled->farm.jobs.size()))
                            .arg(qt(shortened(join(modelled->farm.kinds, ", "), 80)))
                      : sentencesOf(*study_.whyNoModel)));
    listEndings();
    open_->setEnabled(modelled.has_value());
    plot_->setVisible(modelled.has_value());
    if (modelled) {
        PlotData data = jobPlot(modelled->farm.jobs.size());
        addCourse(data, modelled->without, modelled->farm.planned.start,
                  {tr("Without failures"), PlotInk::Muted, Qt::DashLine});
        addCourse(data, modelled->with, modelled->farm.planned.start, {tr("With failures")});
        plot_->setData(std::move(data));
    }
}

} // namespace forerun
