#include "widgets/gantt/pages/cost_page.h"

#include "core/base/text.h"
#include "core/project/informed_pool.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workflow_edits.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>

namespace forerun {

CostPage::CostPage(Workspace& workspace)
    : SummaryPage(workspace, tr("Trading time for cost")), limit_(new QLineEdit),
      cheapest_(new QCheckBox(tr("Cheapest Within the Deadline"))),
      frontier_(makePlot(tr("Cost against time"))),
      kinds_(new TableSection(tr("Where each kind is cheapest"),
                              {{tr("Kind")}, {tr("On")}, {tr("Cost"), true}, {tr("Elsewhere")}})),
      rates_(new TableSection(tr("Exchange rates"), {{tr("Cluster")},
                                                     {tr("Rate"), true},
                                                     {tr("Records"), true},
                                                     {tr("Price"), true},
                                                     {tr("Fair price"), true}})) {
    setManualPage(*this, "cost");
    limit_->setPlaceholderText(tr("no limit"));
    limit_->setMaximumWidth(110);
    cheapest_->setAccessibleName(cheapest_->text());
    addTool(tr("Cost at most"), limit_);
    addTool({}, cheapest_);
    addToBody(
        splitterOf(Qt::Horizontal,
                   {{frontier_, 11}, {splitterOf(Qt::Vertical, {{kinds_, 1}, {rates_, 1}}), 9}}),
        1);

    connect(limit_, &QLineEdit::editingFinished, this, &CostPage::commitLimit);
    connect(cheapest_, &QCheckBox::clicked, this, [&workspace](bool isOn) {
        WorkflowEdits(workspace).changePlanning(
            [&](Planning& planning) { planning.cheapest = isOn; });
    });
    connect(frontier_, &Plot::pointChosen, this, &CostPage::choose);
    connect(&workspace.document, &Document::projectChanged, this, &CostPage::showPlanning);
    showPlanning();
}

void CostPage::showPlanning() {
    const auto workflow = workspace().document.project().workflows.active();
    const Planning planning = workflow ? workflow->planning : Planning();
    limit_->setText(planning.costLimit ? qt(exactNumber(*planning.costLimit)) : QString());
    cheapest_->setChecked(planning.cheapest);
}

void CostPage::commitLimit() {
    if (!limit_->isModified()) {
        return;
    }
    limit_->setModified(false);
    const QString text = limit_->text().trimmed();
    if (const auto limit = parseNumber(text.toStdString()); limit >= 0 || text.isEmpty()) {
        WorkflowEdits(workspace()).changePlanning([&](Planning& planning) {
            planning.costLimit = limit;
        });
    } else {
        say(tr("That is no cost"), tr("Give a number in the unit of the prices, or nothing."));
    }
}

void CostPage::choose(std::size_t index) {
    if (index < economy_.frontier.size()) {
        WorkflowEdits(workspace()).changePlanning([&](Planning& planning) {
            planning.cheapest = false;
            planning.costLimit =
                index > 0 ? std::optional(limitFor(economy_.frontier[index], economy_.frontier))
                          : std::nullopt;
        });
    }
}

void CostPage::study(const std::shared_ptr<const Forecast>& forecast) {
    if (!forecast_) {
        sayOnly(tr("Looking for cheaper plans…"), {});
    }
    inBackground(
        [forecast, project = workspace().document.project(),
         effort = workspace().forecaster.effort()](const Progress& progress) {
            Warnings toldByThePlan;
            return economyOf(*forecast->workload,
                             poolToPlanOn(project, nullptr, toldByThePlan, progress.silent()),
                             project.records.values(), forecast->algorithm, effort, toldByThePlan,
                             progress);
        },
        [this, forecast](const Economy& economy) {
            forecast_ = forecast;
            economy_ = economy;
        });
}

void CostPage::draw() {
    if (economy_.frontier.empty()) {
        sayOnly(tr("There is no cost yet"), tr("Give every task a time or a model."));
        return;
    }
    drawFrontier();
    listKinds();
    listRates();
    const PricedPlan& fastest = economy_.frontier.front();
    const PricedPlan& cheapest = economy_.frontier.back();
    const bool isPriced = std::ranges::all_of(economy_.hasOwnPrice, std::identity());
    say(&fastest == &cheapest
            ? tr("The fastest plan is also the cheapest, at %1").arg(qt(formatNumber(fastest.cost)))
            : tr("From %1 for %2, to %3 for %4")
                  .arg(qt(formatDuration(fastest.makespan)), qt(formatNumber(fastest.cost)),
                       qt(formatDuration(cheapest.makespan)), qt(formatNumber(cheapest.cost))),
        isPriced ? tr("Click a point to take that plan.")
                 : tr("Click a point to take that plan. Clusters without a price count by their "
                      "exchange rate."));
}

void CostPage::drawFrontier() {
    PlotLine line{.ink = PlotInk::Muted, .isThin = true};
    PlotPoints plans{tr("Plans"), PlotPoints::Shape::Disc, PlotInk::Accent};
    for (const PricedPlan& plan : economy_.frontier) {
        plans.points.push_back({plan.makespan, plan.cost, {}, plans.points.size()});
        line.x.push_back(plan.makespan);
        line.y.push_back(plan.cost);
    }
    PlotData data{.title = tr("Cost against time"),
                  .x = PlotAxis::around(tr("Finishes in"),
                                        line.x.back() > 10 * line.x.front()
                                            ? PlotScale::logarithmic(PlotUnit::Seconds, line.x)
                                            : PlotScale(PlotUnit::Seconds),
                                        line.x),
                  .y = PlotAxis::around(tr("Cost"), PlotScale(), line.y),
                  .lines = {line},
                  .points = {plans}};
    if (const auto cost = forecast_->usage.price) {
        data.points.push_back({tr("This plan"),
                               PlotPoints::Shape::Star,
                               PlotInk::Text,
                               {{forecast_->plan.end(), *cost, {}, plans.points.size()}}});
    }
    data.cursor = forecast_->problem.graph().workflow->deadline;
    frontier_->setData(std::move(data));
}

void CostPage::listKinds() {
    constexpr qsizetype mostOthers = 6;
    std::vector<TextTableModel::Row> rows;
    for (const KindCosts& kind : economy_.kinds) {
        if (!kind.cheapest) {
            continue;
        }
        QStringList others;
        for (const ClusterId id : kind.costs.ids()) {
            if (id != kind.cheapest && kind.costs[id] && others.size() < mostOthers) {
                others += qt(economy_.pool.clusters[id].name + ' ' + formatNumber(*kind.costs[id]));
            }
        }
        rows.push_back({TableSection::nameCell(forecast_->problem.graph().kinds[kind.kind], false),
                        TableSection::nameCell(economy_.pool.clusters[*kind.cheapest].name, false),
                        {qt(formatNumber(kind.costs[*kind.cheapest].value()))},
                        {.text = others.join(QStringLiteral(", ")), .muted = true}});
    }
    kinds_->model().setRows(std::move(rows));
}

void CostPage::listRates() {
    const auto price = [](std::optional<double> value) {
        return TextTableModel::Cell{.text = value ? qt(formatNumber(*value)) : tr("unknown"),
                                    .muted = !value};
    };
    std::vector<TextTableModel::Row> rows;
    for (const ClusterId id : economy_.rates.ids()) {
        const Cluster& cluster = economy_.pool.clusters[id];
        const auto& [rate, records, fairPrice] = economy_.rates[id];
        rows.push_back({TableSection::nameCell(cluster.name, false),
                        {qt(formatNumber(rate))},
                        {QLocale().toString(qulonglong{records})},
                        price(economy_.hasOwnPrice[id] ? cluster.price : std::nullopt),
                        price(fairPrice)});
    }
    rates_->model().setRows(std::move(rows));
}

} // namespace forerun
