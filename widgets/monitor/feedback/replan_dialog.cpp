#include "widgets/monitor/feedback/replan_dialog.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/replan.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace forerun {
namespace {

constexpr std::size_t mostRowsOfList = 500;

void addChoiceTo(QListWidget& list, const QString& text) {
    auto* item = new QListWidgetItem(text, &list);
    item->setCheckState(Qt::Unchecked);
}

template <class Value>
std::vector<Value> checkedIn(const QListWidget* list, const std::vector<Value>& values) {
    std::vector<Value> checked;
    for (int row = 0; std::cmp_less(row, values.size()); ++row) {
        if (list->item(row)->checkState() == Qt::Checked) {
            checked.push_back(values[row]);
        }
    }
    return checked;
}

} // namespace

ReplanDialog::ReplanDialog(std::shared_ptr<const RunSnapshot> snapshot, Activity& activity,
                           QWidget* parent)
    : QDialog(parent), snapshot_(std::move(snapshot)), verdict_(plainLabel()),
      job_(activity, tr("Planning the rest of the run")) {
    setManualPage(*this, "feedback");
    setWindowTitle(tr("Re-plan %1").arg(RunWords::nameOf(*snapshot_->run.plan)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    verdict_->setAccessibleName(tr("What the new plan gains"));
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumSize(1, 2 * fontMetrics().lineSpacing());
    if (snapshot_->isRunning()) {
        go_ = buttons->addButton(tr("Re-&plan"), QDialogButtonBox::AcceptRole);
        go_->setAccessibleName(tr("Take up this plan"));
        layout->addLayout(makeChoices(), 1);
        weigh();
    } else {
        verdict_->setText(tr("Only a run that is going can be re-planned."));
    }
    layout->addWidget(verdict_);
    layout->addWidget(headingLabel(tr("Actions so far")));
    layout->addWidget(makeHistory(), 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { verdict_->setText(sentencesOf(error)); });
    connect(&job_, &BackgroundJob::cancelled, verdict_, &QLabel::clear);
    resize(680, 480);
}

Wishes ReplanDialog::wishes() const {
    return {checkedIn(avoid_, places_), checkedIn(restart_, attempts_)};
}

QLayout* ReplanDialog::makeChoices() {
    auto* grid = new QGridLayout;
    const auto addList = [&](int column, QString name) {
        auto* list = new QListWidget;
        QLabel* heading = headingLabel(name);
        heading->setBuddy(list);
        list->setSpacing(2);
        list->setAccessibleName(name.remove('&'));
        grid->addWidget(heading, 0, column);
        grid->addWidget(list, 1, column);
        return list;
    };
    avoid_ = addList(0, tr("&Avoid"));
    restart_ = addList(1, tr("&Restart elsewhere"));
    listPlaces();
    listAttempts();
    for (const QListWidget* list : {avoid_, restart_}) {
        connect(list, &QListWidget::itemChanged, this, &ReplanDialog::weigh);
    }
    return grid;
}

void ReplanDialog::listPlaces() {
    const Run& run = snapshot_->run;
    places_ = avoidablePlaces(run);
    for (const Avoidance& place : places_) {
        const QString spelling = qt(printable(spellingOf(place, run.plan->pool)));
        addChoiceTo(*avoid_, (place.node ? tr("Node %1") : tr("Cluster %1")).arg(spelling));
    }
}

void ReplanDialog::listAttempts() {
    const Run& run = snapshot_->run;
    for (const AttemptFacts& attempt : run.history.attempts()) {
        if (!attempt.end && !attempt.isRestarted) {
            attempts_.push_back(attempt.id);
        }
    }
    std::ranges::stable_partition(
        attempts_, [&](AttemptId id) { return !run.history.standingCauses(id).empty(); });
    attempts_.resize(std::min(attempts_.size(), mostRowsOfList));
    for (const AttemptId id : attempts_) {
        const auto node = nodeOf(*run.plan, *run.history.find(id));
        const std::vector<Cause> causes = run.history.standingCauses(id);
        const QString name = qt(printable(run.plan->tasks[id.task].name));
        const QString text =
            node ? tr("%1 on %2").arg(name, qt(printable(spellingOf(*node, run.plan->pool))))
                 : tr("%1, queued").arg(name);
        addChoiceTo(*restart_, causes.empty()
                                   ? text
                                   : tr("%1 (violated: %2)").arg(text, qt(nameOf(causes.front()))));
    }
}

QWidget* ReplanDialog::makeHistory() const {
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Actions so far"));
    list->setSpacing(2);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const std::span<const ActionTaken> all = snapshot_->run.history.actions();
    for (const ActionTaken& action : all.last(std::min(all.size(), mostRowsOfList))) {
        list->insertItem(
            0, tr("After %1: %2").arg(qt(formatDuration(action.time)), qt(printable(action.text))));
    }
    if (all.empty()) {
        list->addItem(tr("None. Run > Review and Run chooses what a run does by itself."));
    }
    return list;
}

void ReplanDialog::weigh() {
    go_->setEnabled(false);
    verdict_->setText(tr("Planning…"));
    job_.start(
        [this, snapshot = snapshot_, known = costs_, wanted = wishes()](const Progress& progress) {
            auto costs = known ? known : std::make_shared<const RunCosts>(snapshot->run, progress);
            auto proposal = std::make_shared<const Proposal>(
                proposeReplan(snapshot->run, *costs, wanted, progress));
            return [this, costs, proposal] {
                costs_ = costs;
                tell(*proposal);
            };
        });
}

void ReplanDialog::tell(const Proposal& proposal) {
    const bool isPointless = wishes().empty() && !proposal.gains();
    go_->setEnabled(!isPointless);
    if (isPointless && proposal.gain) {
        verdict_->setText(tr("No other plan would end sooner."));
        return;
    }
    QString text =
        tr("The new plan %1. It %2.").arg(qt(changesOf(proposal)), qt(effectOf(proposal)));
    if (const auto& range = proposal.remaining) {
        text += ' ' + (range->spreadAssumed ? tr("That leaves %1 (90%: %2, spread assumed).")
                                            : tr("That leaves %1 (90%: %2)."))
                          .arg(qt(formatDuration(range->median)),
                               qt(formatDurationRange(range->p05, range->p95)));
    }
    verdict_->setText(text);
}

} // namespace forerun
