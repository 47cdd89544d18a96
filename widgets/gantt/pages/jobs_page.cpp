#include "widgets/gantt/pages/jobs_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workflow_edits.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>

namespace forerun {

namespace {

QString titleOfWay(JobWay way) {
    const std::array titles{JobsPage::tr("Each task a job"), JobsPage::tr("Packed"),
                            JobsPage::tr("Submitted ahead"), JobsPage::tr("Reserved")};
    return titles.at(static_cast<std::size_t>(way));
}

QString titleOfHold(const Hold& hold) {
    if (hold.kind != Hold::Kind::Reservation) {
        return hold.kind == Hold::Kind::Ahead ? JobsPage::tr("job submitted ahead")
                                              : JobsPage::tr("allocation");
    }
    return hold.name.empty() ? JobsPage::tr("slot to reserve")
                             : JobsPage::tr("reservation %1").arg(qt(hold.name));
}

QString noteOnWay(const WayOutcome& outcome) {
    QStringList parts{qt(formatDuration(outcome.finish.median))};
    if (outcome.saved > 0) {
        parts += JobsPage::tr("saves %1").arg(qt(formatDuration(outcome.saved)));
    }
    if (outcome.idleCoreSeconds > 0) {
        parts += outcome.idleCost
                     ? JobsPage::tr("idle cores cost %1").arg(qt(formatNumber(*outcome.idleCost)))
                     : JobsPage::tr("%1 idle").arg(qt(formatCoreTime(outcome.idleCoreSeconds)));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace

JobsPage::JobsPage(Workspace& workspace)
    : SummaryPage(workspace, tr("Weighing the ways through the queue")),
      pack_(addWay(tr("Pack Tasks"), [](Planning& planning, bool isOn) { planning.pack = isOn; })),
      ahead_(
          addWay(tr("Submit Ahead"), [](Planning& planning, bool isOn) { planning.ahead = isOn; })),
      reserve_(addWay(tr("Reserve"),
                      [](Planning& planning, bool isOn) {
                          planning.reserve = isOn ? std::optional(0.0) : std::nullopt;
                      })),
      notice_(new QLineEdit), chart_(new SummaryChart(tr("Ways through the queue"))),
      holds_(new TableSection(tr("What the plan holds"), {{tr("What")},
                                                          {tr("Cluster")},
                                                          {tr("Nodes"), true},
                                                          {tr("Cores"), true},
                                                          {tr("From"), true},
                                                          {tr("For"), true},
                                                          {}})) {
    setManualPage(*this, "queues");
    notice_->setMaximumWidth(90);
    notice_->setToolTip(tr("How long before its start a slot must be asked for"));
    addTool(tr("Notice"), notice_);
    addToBody(splitterOf(Qt::Vertical, {{chart_, 3}, {holds_, 2}}), 1);
    connect(notice_, &QLineEdit::editingFinished, this, &JobsPage::commitNotice);
    connect(&workspace.document, &Document::projectChanged, this, &JobsPage::showPlanning);
    showPlanning();
}

QCheckBox* JobsPage::addWay(const QString& text, const std::function<void(Planning&, bool)>& set) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    addTool({}, box);
    connect(box, &QCheckBox::clicked, this, [this, set](bool isOn) {
        WorkflowEdits(workspace()).changePlanning([&](Planning& planning) { set(planning, isOn); });
    });
    return box;
}

void JobsPage::showPlanning() {
    const auto workflow = workspace().document.project().workflows.active();
    const Planning planning = workflow ? workflow->planning : Planning();
    pack_->setChecked(planning.pack);
    ahead_->setChecked(planning.ahead);
    reserve_->setChecked(planning.reserve.has_value());
    notice_->setEnabled(planning.reserve.has_value());
    notice_->setText(planning.reserve ? qt(exactQuantity(*planning.reserve, dimension::time))
                                      : QString());
}

void JobsPage::commitNotice() {
    if (!notice_->isModified()) {
        return;
    }
    notice_->setModified(false);
    if (const auto notice = parseQuantity(notice_->text().toStdString(), dimension::time);
        notice >= 0) {
        WorkflowEdits(workspace()).changePlanning([&](Planning& planning) {
            planning.reserve = notice;
        });
    } else {
        say(tr("That is no notice"), tr("Give a time such as 30min or 2h."));
    }
}

void JobsPage::study(const std::shared_ptr<const Forecast>& forecast) {
    inBackground(
        [forecast](const Progress& progress) {
            return compareJobWays(forecast->problem, {}, progress);
        },
        [this, forecast](const std::vector<WayOutcome>& ways) {
            forecast_ = forecast;
            ways_ = ways;
        });
}

void JobsPage::draw() {
    if (ways_.empty()) {
        sayOnly(tr("No job is known to wait"), tr("Give a cluster its log or its usual wait, on "
                                                  "the Queues page of the Resources view."));
        return;
    }
    drawWays();
    listHolds();
    const WayOutcome& best = std::ranges::max(ways_, {}, &WayOutcome::saved);
    say(best.saved > 0 ? tr("%1, the workflow ends %2 sooner")
                             .arg(titleOfWay(best.way), qt(formatDuration(best.saved)))
                       : tr("Nothing beats a job for each task"),
        tr("Each bar is one way on its own. The plan combines those that are ticked above, where "
           "they help."));
}

void JobsPage::drawWays() {
    SummaryChart::Content content{.across = {tr("Median finish"), PlotUnit::Seconds, 0, 0}};
    for (const WayOutcome& outcome : ways_) {
        content.across.to = std::max(content.across.to, 1.6 * outcome.finish.median);
        content.bars.push_back(
            {titleOfWay(outcome.way), outcome.finish.median,
             mix(theme().accent, theme().background, outcome.saved > 0 ? 0.2 : 0.6),
             noteOnWay(outcome)});
    }
    chart_->draw(std::move(content));
}

void JobsPage::listHolds() {
    const Timeline& timeline = forecast_->chart->timeline;
    std::vector<TextTableModel::Row> rows;
    rows.reserve(timeline.holds.size());
    for (const Hold& hold : timeline.holds) {
        rows.push_back(
            {{titleOfHold(hold)},
             TableSection::nameCell(forecast_->problem.pool().clusters[hold.cluster].name, false),
             {QLocale().toString(hold.nodes)},
             {QLocale().toString(hold.totalCores())},
             {qt(formatDuration(hold.time.start))},
             {qt(formatDuration(hold.time.length()))},
             {}});
    }
    holds_->model().setRows(std::move(rows));
    holds_->setNote(
        tr("%Ln single job(s) in the queue", nullptr, static_cast<int>(timeline.queued.size())));
}

} // namespace forerun
