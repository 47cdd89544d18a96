#include "widgets/models/models_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/text_table_model.h"
#include "widgets/common/words.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {
namespace {

constexpr int modelColumn = 2;
constexpr int shareColumn = 5;

} // namespace

ModelsView::ModelsView(Workspace& workspace)
    : ForecastView(workspace, Needs::Workload), workspace_(workspace),
      model_(new TextTableModel({{tr("Kind")},
                                 {tr("Tasks"), true},
                                 {tr("Model")},
                                 {tr("Time at speed 1"), true},
                                 {tr("Spread"), true},
                                 {tr("Share of work")}},
                                this)),
      table_(plainTable(tr("Models"))) {
    table_->setModel(model_);
    table_->setItemDelegateForColumn(shareColumn, new ShareDelegate(this));
    QHeaderView& header = *table_->horizontalHeader();
    header.setStretchLastSection(false);
    header.setMaximumSectionSize(400);
    header.setSectionResizeMode(modelColumn, QHeaderView::Stretch);
    header.setSectionResizeMode(shareColumn, QHeaderView::Fixed);
    header.resizeSection(shareColumn, 130);
    tightColumn(content(), {table_});
    setFocusProxy(table_);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    workspace_.selection.select(
                        Selection::Type::Kind,
                        workload_->graph->kinds[kindOfRow_[rows.first().top()]]);
                }
            });
    connect(&workspace.forecaster, &Forecaster::changed, this, &ModelsView::refresh);
    connect(&workspace.selection, &Selection::changed, this, &ModelsView::followSelection);
}

void ModelsView::refresh() {
    if (workspace_.forecaster.workload() == workload_) {
        return;
    }
    workload_ = workspace_.forecaster.workload();
    const auto kinds = workload_ ? summariseKinds(*workload_) : IdVector<KindId, KindSummary>();
    double work = 0;
    kindOfRow_.clear();
    for (const KindId id : kinds.ids()) {
        work += kinds[id].coreSeconds;
        kindOfRow_.push_back(id);
    }
    std::ranges::stable_sort(kindOfRow_, std::greater<>(),
                             [&](KindId id) { return kinds[id].coreSeconds; });

    using Cell = TextTableModel::Cell;
    const Cell unknown{.text = tr("unknown"), .muted = true};
    std::vector<TextTableModel::Row> rows;
    for (const KindId id : kindOfRow_) {
        const KindSummary& kind = kinds[id];
        const auto& time = workload_->demandOf(kind.example).reference.time;
        const bool timed = kind.timedTasks == kind.tasks;
        const double share = work > 0 ? kind.coreSeconds / work : 0;
        rows.push_back(
            {{.text = qt(shortName(workload_->graph->kinds[id])), .icon = swatchOf(id)},
             {QLocale().toString(qulonglong{kind.tasks})},
             {modelOf(kind)},
             timed ? Cell{qt(formatDurationRange(kind.shortest, kind.longest))} : unknown,
             time && time->spread() ? Cell{qt(formatNumber(*time->spread()))} : unknown,
             timed ? Cell{.text = qt(formatPercent(share)), .share = share} : unknown});
    }
    model_->setRows(std::move(rows));
    followSelection();
}

QString ModelsView::modelOf(const KindSummary& kind) const {
    const ModelPointer& model = workload_->demandOf(kind.example).model;
    const Workflow& workflow = *workload_->graph->workflow;
    const Timing timing = workflow.timingOf(workload_->graph->stepOf(kind.example));
    if (workflow.recorded && timing.time.atSpeedOne && timing.time.atSpeedOne->literal()) {
        return tr("imported times");
    }
    if (!kind.sharesModel) {
        return tr("differs by task");
    }
    if (!model) {
        return tr("none");
    }
    return qt(timing.model.empty() ? model->summary() : timing.model + ": " + model->summary());
}

void ModelsView::followSelection() {
    const auto kind = workload_ ? workspace_.selection.kindIn(*workload_->graph) : std::nullopt;
    const std::size_t row = std::ranges::find(kindOfRow_, kind) - kindOfRow_.begin();
    showSelectedRow(*table_, kind ? std::optional(row) : std::nullopt);
}

} // namespace forerun
