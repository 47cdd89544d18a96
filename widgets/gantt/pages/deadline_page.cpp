#include "widgets/gantt/pages/deadline_page.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/workflow_edits.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>

namespace forerun {
namespace {

using Style = SummaryChart::Curve::Style;

QList<QPointF> againstNodes(std::span<const Tender> tenders,
                            const std::function<double(const Tender&)>& value) {
    QList<QPointF> points;
    for (const Tender& tender : tenders) {
        points.emplace_back(tender.totalNodes(), value(tender));
    }
    return points;
}

} // namespace

DeadlinePage::DeadlinePage(Workspace& workspace)
    : SummaryPage(workspace, tr("Sizing for the deadline")), deadline_(new QLineEdit),
      confidence_(new QDoubleSpinBox), use_(new QPushButton(tr("Use These Nodes"))),
      times_(new SummaryChart(tr("Time against nodes"))),
      costs_(new SummaryChart(tr("Cost against nodes"))) {
    setManualPage(*this, "deadlines");
    deadline_->setPlaceholderText(tr("2h or 09:00"));
    deadline_->setMaximumWidth(130);
    confidence_->setRange(1, 99.9);
    confidence_->setDecimals(1);
    confidence_->setSuffix(tr("%"));
    confidence_->setValue(100 * defaultConfidence);
    confidence_->setKeyboardTracking(false);
    use_->setAccessibleName(tr("Use these nodes"));
    use_->setToolTip(tr("Add them to the project as a pool, and plan on that"));
    use_->setEnabled(false);
    addTool(tr("Finish within"), deadline_);
    addTool(tr("Confidence"), confidence_);
    addTool({}, use_);
    addToBody(times_, 1);
    addToBody(costs_, 1);
    connect(deadline_, &QLineEdit::editingFinished, this, &DeadlinePage::commitDeadline);
    connect(confidence_, &QDoubleSpinBox::valueChanged, this, &DeadlinePage::studyAgain);
    connect(use_, &QPushButton::clicked, this,
            [this, &workspace] { WorkflowEdits(workspace).follow(advice_); });
    connect(&workspace.document, &Document::projectChanged, use_,
            [this] { use_->setEnabled(false); });
}

void DeadlinePage::commitDeadline() {
    if (!deadline_->isModified()) {
        return;
    }
    deadline_->setModified(false);
    if (!WorkflowEdits(workspace()).setDeadline(deadline_->text().toStdString())) {
        sayOnly(tr("That is no deadline"), sentencesOf(workspace().document.problems().back()));
    } else if (workspace().forecaster.state() != Forecaster::State::Planning) {
        studyAgain();
    }
}

void DeadlinePage::study(const std::shared_ptr<const Forecast>& forecast) {
    const std::shared_ptr<const Workflow>& workflow = forecast->problem.graph().workflow;
    if (!deadline_->isModified()) {
        deadline_->setText(workflow->deadline
                               ? qt(exactQuantity(*workflow->deadline, dimension::time))
                               : QString());
    }
    use_->setEnabled(false);
    if (!workflow->deadline) {
        sayOnly(tr("What does it take to finish in time?"),
                tr("Enter a deadline above, to find the cheapest nodes that meet it."));
        return;
    }
    say(tr("Looking for the cheapest nodes…"), {});
    const DeadlineQuestion question{.deadline = *workflow->deadline,
                                    .confidence = confidence_->value() / 100,
                                    .algorithm = forecast->algorithm,
                                    .effort = workspace().forecaster.effort()};
    inBackground(
        [=, models = workspace().document.project().models](const Progress& progress) {
            Warnings toldByThePlan;
            return adviseOnDeadline(workflow, *models, forecast->problem.pool(), question,
                                    toldByThePlan, progress);
        },
        [this](const DeadlineAdvice& advice) {
            advice_ = advice;
            use_->setEnabled(advice.answer.isReachable() &&
                             workspace().forecaster.state() == Forecaster::State::Ready);
        });
}

QString DeadlinePage::nodesText() const {
    const NodeCounts& nodes = advice_.answer.tender.nodes;
    QStringList parts;
    for (const ClusterId id : nodes.ids()) {
        if (nodes[id] > 0) {
            parts +=
                tr("%Ln node(s) of %1", nullptr, nodes[id]).arg(qt(advice_.pool.clusters[id].name));
        }
    }
    return parts.join(QStringLiteral(", "));
}

QString DeadlinePage::obstacleText() const {
    const DeadlineAnswer& answer = advice_.answer;
    if (answer.obstacle == DeadlineAnswer::Obstacle::Chain) {
        return tr("Tasks that must follow each other take %1 even on the fastest nodes, most of it "
                  "in %2.")
            .arg(qt(formatDuration(answer.chainSeconds)), qt(answer.heaviestKind));
    }
    return (answer.obstacle == DeadlineAnswer::Obstacle::Capacity
                ? tr("The pool has too few nodes, or too slow a network: the best plan found takes "
                     "%1.")
                : tr("The plan takes %1, but task times vary too much."))
        .arg(qt(formatDuration(answer.tender.makespan)));
}

void DeadlinePage::sayAdvice() {
    const Tender& tender = advice_.answer.tender;
    const bool isReachable = advice_.answer.isReachable();
    QStringList details = isReachable ? QStringList() : QStringList{obstacleText()};
    if (const auto& quality = advice_.quality) {
        details +=
            (!isReachable            ? tr("That is with %1 = %2, the worst quality allowed.")
             : advice_.isBestQuality ? tr("That is with %1 = %2, the best quality.")
                                     : tr("That is with %1 = %2, the best quality that fits."))
                .arg(qt(quality->name), qt(quality->values.front()));
    }
    if (tender.percentile) {
        details += tr("The plan favours the tasks that vary most.");
    }
    details += (tender.odds->finish.spreadAssumed
                    ? tr("Of %L1 fresh rehearsals, %2 were in time (spread assumed).")
                    : tr("Of %L1 fresh rehearsals, %2 were in time."))
                   .arg(tender.odds->samples)
                   .arg(qt(formatChance(tender.odds->probability)));
    const QString held = qt(formatCoreTime(tender.coreSeconds));
    details += tender.cost
                   ? tr("It holds %1, and costs %2.").arg(held, qt(formatNumber(*tender.cost)))
                   : tr("It holds %1.").arg(held);
    say(isReachable ? tr("Take %1").arg(nodesText())
                    : tr("Out of reach. The earliest is %1, with %2")
                          .arg(qt(formatDuration(tender.odds->sureBy)), nodesText()),
        details.join(' '));
}

SummaryChart::Content
DeadlinePage::contentOf(const std::function<double(const Tender&)>& value) const {
    const DeadlineAnswer& answer = advice_.answer;
    SummaryChart::Content content{.across = {tr("Nodes"), PlotUnit::Count, 0, 1}};
    content.curves.push_back(
        {tr("Plan"), theme().accent, Style::Line, againstNodes(answer.curve, value)});
    if (answer.knee) {
        content.curves.push_back({tr("knee"), theme().mutedText, Style::Dots,
                                  againstNodes({&answer.curve[*answer.knee], 1}, value)});
    }
    content.curves.push_back({answer.isReachable() ? tr("cheapest in time") : tr("earliest"),
                              theme().text, Style::Dots, againstNodes({&answer.tender, 1}, value)});
    content.up.to = 0;
    for (const SummaryChart::Curve& curve : content.curves) {
        for (const QPointF point : curve.points) {
            content.across.to = std::max(content.across.to, (1.05 * point.x()) + 0.5);
            content.up.to = std::max(content.up.to, 1.15 * point.y());
        }
    }
    return content;
}

// The first few nodes may take so long that the rest of the curve would lie flat on the axis.
void DeadlinePage::drawTimes() {
    constexpr double tallest = 3;
    const double deadline = advice_.question.deadline;
    const auto sureBy = [](const Tender& tender) { return tender.odds->sureBy; };
    SummaryChart::Content content = contentOf(sureBy);
    content.curves.front().name = tr("%1% of runs").arg(100 * advice_.question.confidence);
    content.curves.insert(content.curves.begin(),
                          {tr("Plan"), theme().mutedText, Style::Dashed,
                           againstNodes(advice_.answer.curve, &Tender::makespan)});
    const double ofMarks =
        std::max({deadline, sureBy(advice_.answer.tender),
                  advice_.answer.knee ? sureBy(advice_.answer.curve[*advice_.answer.knee]) : 0});
    content.up = {tr("Finishes within"), PlotUnit::Seconds, 0,
                  std::clamp(content.up.to, 1.15 * ofMarks, tallest * ofMarks)};
    content.rules = {{tr("deadline"), deadline, theme().text, Qt::Horizontal}};
    times_->draw(std::move(content));
}

void DeadlinePage::drawCosts() {
    constexpr double secondsPerHour = 3600;
    const auto hasCost = [](const Tender& tender) { return tender.cost.has_value(); };
    const bool isPriced =
        hasCost(advice_.answer.tender) && std::ranges::all_of(advice_.answer.curve, hasCost);
    SummaryChart::Content content = contentOf([&](const Tender& tender) {
        return isPriced ? *tender.cost : tender.coreSeconds / secondsPerHour;
    });
    content.up.title = isPriced ? tr("Cost") : tr("Core-hours held");
    costs_->draw(std::move(content));
}

void DeadlinePage::draw() {
    sayAdvice();
    drawTimes();
    drawCosts();
}

} // namespace forerun
