#include "widgets/monitor/launch_dialog.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/monitor/feedback/reaction_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace forerun {
namespace {

constexpr std::size_t commandsPerPage = 200;
constexpr std::size_t mostNotes = 5;

QLabel* wrappingLabel(const QString& name, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setAccessibleName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

LaunchDialog::LaunchDialog(std::shared_ptr<const PreparedRun> run, Reason reason,
                           const Warnings& warnings, QWidget* parent)
    : QDialog(parent), run_(std::move(run)), commands_(codeView(tr("Commands"))),
      page_(mutedLabel()), previous_(new QPushButton(tr("&Previous"))),
      next_(new QPushButton(tr("&Next"))),
      keepGoing_(new QCheckBox(
          tr("After a failure, &keep going with the tasks that do not depend on it"))),
      reactions_(new ReactionForm(run_->plan.options.reactions)) {
    setManualPage(*this, "monitor");
    const RunPlan& plan = run_->plan;
    const bool resuming = reason == Reason::Resuming;
    setWindowTitle(
        (resuming ? tr("Resume %1") : tr("Run %1")).arg(qt(printable(plan.workflowName))));
    auto* facts = new QFormLayout;
    const auto addFact = [&](const QString& name, const QString& text) {
        facts->addRow(mutedLabel(name), wrappingLabel(name, text));
    };
    addFact(tr("Working folder"), qt(printable(plan.workdir.string())));
    addFact(tr("Runs on"), placesOfRun());
    if (const auto& range = plan.plannedFinish; range && !resuming) {
        addFact(tr("Takes"), (range->spreadAssumed ? tr("%1 in 90% of runs (spread assumed)")
                                                   : tr("%1 in 90% of runs"))
                                 .arg(qt(formatDurationRange(range->p05, range->p95))));
    }
    if (resuming && !plan.options.reactions.actions.empty()) {
        addFact(tr("On a violation"), ReactionForm::summaryOf(plan.options.reactions));
    }
    for (const Diagnostic& note : std::span(warnings).first(std::min(warnings.size(), mostNotes))) {
        addFact(tr("Note"), sentencesOf(note));
    }
    auto* adopt = new QCheckBox(tr("I have read these commands, and &adopt them as my own"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go =
        buttons->addButton(resuming ? tr("&Resume") : tr("&Run"), QDialogButtonBox::AcceptRole);
    go->setAccessibleName(tr("Run these commands"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(wrappingLabel(tr("Why it asks"), introductionFor(reason)));
    layout->addLayout(facts);
    layout->addWidget(commands_, 1);
    QWidget* pager = makePager();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{pager, keepGoing_, reactions_, adopt, buttons}) {
        layout->addWidget(widget);
    }
    pager->setVisible(plan.tasks.size() > commandsPerPage);
    keepGoing_->setChecked(plan.options.keepGoing);
    keepGoing_->setVisible(!resuming);
    reactions_->setHidden(resuming);
    adopt->setVisible(reason == Reason::Recorded);
    go->setEnabled(reason != Reason::Recorded);
    // A stray Enter must not run what has not been read.
    (reason == Reason::Asked ? go : buttons->button(QDialogButtonBox::Cancel))->setDefault(true);
    connect(adopt, &QCheckBox::toggled, go, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPage(0);
    commands_->setFocus();
    resize(820, 580);
}

bool LaunchDialog::keepsGoing() const {
    return keepGoing_->isChecked();
}

Reactions LaunchDialog::reactions() const {
    return reactions_->reactions();
}

QString LaunchDialog::introductionFor(Reason reason) {
    switch (reason) {
    case Reason::Unseen:
        return tr(
            "These commands are new or have changed since you last ran them. They will run as "
            "you, and may overwrite files. You are asked again only if they change on disk.");
    case Reason::Recorded:
        return tr("These commands were recorded in a run on another system. They may name programs "
                  "and files that mean something else here, and they will run as you.");
    case Reason::Resuming:
        return tr("This run was not started from your workbench. The commands of its unfinished "
                  "tasks will run as you.");
    case Reason::Asked:
        break;
    }
    return tr("These commands will run as you, and may overwrite files.");
}

QString LaunchDialog::placesOfRun() const {
    const RunPlan& plan = run_->plan;
    std::map<ClusterId, int> tasks;
    for (const Itinerary::Leg& leg : plan.itinerary.legs) {
        ++tasks[leg.place.cluster];
    }
    for (const ClusterId id : plan.pool.clusters.ids()) {
        if (plan.pool.clusters[id].available) { // A re-plan may send tasks there.
            tasks.try_emplace(id, 0);
        }
    }
    QStringList lines;
    for (const auto& [id, count] : tasks) {
        const Cluster& cluster = plan.pool.clusters[id];
        QStringList parts{cluster.slurm ? tr("Slurm") : tr("this computer")};
        const auto add = [&](const QString& text, const std::string& value) {
            if (!value.empty()) {
                parts += text.arg(qt(printable(value)));
            }
        };
        if (cluster.slurm) {
            add(tr("partition %1"), cluster.slurm->partition);
            add(tr("through ssh to %1"), cluster.slurm->host);
            add(tr("in %1"), cluster.slurm->workdir);
            add(tr("with %1"), join(cluster.slurm->options, " "));
        }
        const QString where = parts.join(QStringLiteral(", "));
        const QString name = qt(printable(cluster.name));
        lines += tr("%1: %2").arg(
            cluster.local && plan.pool.clusters.size() == 1 ? where
                                                            : tr("%1 (%2)").arg(name, where),
            count > 0 ? tr("%Ln task(s)", nullptr, count) : tr("only after a re-plan"));
    }
    return lines.join('\n');
}

QWidget* LaunchDialog::makePager() {
    auto* pager = new QWidget;
    auto* row = new QHBoxLayout(pager);
    row->setContentsMargins({});
    row->addWidget(page_, 1);
    for (QPushButton* button : {previous_, next_}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    connect(previous_, &QPushButton::clicked, this, [this] { showPage(first_ - commandsPerPage); });
    connect(next_, &QPushButton::clicked, this, [this] { showPage(first_ + commandsPerPage); });
    return pager;
}

void LaunchDialog::showPage(std::size_t first) {
    const RunPlan& plan = run_->plan;
    const std::size_t end = std::min(first + commandsPerPage, plan.tasks.size());
    QTextCharFormat name;
    name.setForeground(palette().placeholderText());
    commands_->clear();
    QTextCursor cursor(commands_->document());
    cursor.beginEditBlock();
    // Where it cannot be edited, it is read with the other commands.
    if (const Reactions& own = plan.options.reactions;
        reactions_->isHidden() && own.has(Action::Command)) {
        cursor.insertText(tr("# When a contract is violated") + '\n', name);
        cursor.insertText(visibleText(qt(own.command)) + '\n', QTextCharFormat());
    }
    for (std::size_t index = first; index < end; ++index) {
        const TaskId task(index);
        cursor.insertText(visibleText(qt("# " + printable(plan.tasks[task].name) + '\n')), name);
        cursor.insertText(visibleText(qt(trim(run_->recipes[task].command))) + '\n',
                          QTextCharFormat());
    }
    cursor.endEditBlock();
    commands_->moveCursor(QTextCursor::Start);
    first_ = first;
    page_->setText(tr("Tasks %L1 to %L2 of %L3").arg(first + 1).arg(end).arg(plan.tasks.size()));
    previous_->setEnabled(first > 0);
    next_->setEnabled(end < plan.tasks.size());
}

} // namespace forerun
