#include "widgets/models/overview.h"

#include "core/models/scaling/formula.h"
#include "core/project/learning.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_subject.h"
#include "widgets/models/model_viewer.h"

#include <QObject>

#include <algorithm>

namespace forerun {
namespace {

void widen(OverviewRow& row, const Range& range) {
    row.width = std::max(row.width.value_or(1), range.median > 0 ? range.p95 / range.median : 1);
    row.spreadAssumed = row.spreadAssumed || range.spreadAssumed;
}

QString lawText(const scaling::Law& law) {
    return law.parameters().empty() ? QObject::tr("fitted constant") : qt(formulaOf(law));
}

QString modelText(const Workload& workload, const KindSummary& kind, const Timing& timing) {
    const ModelPointer& model = workload.demandOf(kind.example).model;
    if (workload.graph->workflow->recorded && timing.time.atSpeedOne &&
        timing.time.atSpeedOne->literal()) {
        return QObject::tr("imported times");
    }
    if (!kind.sharesModel) {
        return QObject::tr("differs by task");
    }
    if (!model) {
        return QObject::tr("none");
    }
    const auto* fitted = dynamic_cast<const ScalingModel*>(model.get());
    const QString summary = fitted != nullptr ? lawText(fitted->laws().time) : qt(model->summary());
    const bool nameTells =
        !timing.model.empty() && timing.model != workload.graph->stepOf(kind.example).kindName();
    const QString head = fitted != nullptr || timing.model.empty()
                             ? QString()
                             : qt(model->kind()) + QStringLiteral(" · ");
    return head + (nameTells ? qt(timing.model) + ": " + summary : summary);
}

void addShares(const Workload& workload, const IdVector<KindId, KindSummary>& kinds,
               IdVector<KindId, OverviewRow>& rows) {
    IdVector<KindId, double> deviations(kinds.size());
    for (const TaskId task : workload.graph->tasks.ids()) {
        const Demand& demand = workload.demandOf(task);
        const KindId kind = workload.graph->tasks[task].kind;
        if (const auto& time = demand.reference.time) {
            deviations[kind] +=
                time->mean() * time->spread().value_or(defaultSpread) * demand.cores * demand.nodes;
            widen(rows[kind], time->range());
            rows[kind].extrapolated = rows[kind].extrapolated || demand.reference.extrapolated;
        }
    }
    double work = 0;
    double variance = 0;
    for (const KindId id : kinds.ids()) {
        work += kinds[id].coreSeconds;
        variance += deviations[id] * deviations[id];
    }
    for (const KindId id : kinds.ids()) {
        if (kinds[id].timedTasks == kinds[id].tasks) {
            rows[id].workShare = work > 0 ? kinds[id].coreSeconds / work : 0;
            rows[id].doubtShare = variance > 0 ? deviations[id] * deviations[id] / variance : 0;
        }
    }
}

IdVector<KindId, OverviewRow> kindRows(const Workload& workload,
                                       const std::shared_ptr<const Study>& study) {
    const TaskGraph& graph = *workload.graph;
    const auto kinds = summariseKinds(workload);
    IdVector<KindId, OverviewRow> rows(kinds.size());
    for (const KindId id : kinds.ids()) {
        const KindSummary& kind = kinds[id];
        const Timing timing = graph.workflow->timingOf(graph.stepOf(kind.example));
        OverviewRow& row = rows[id];
        row = {.name = graph.kinds[id],
               .kind = id,
               .modelName = kind.sharesModel ? timing.model : "",
               .model = modelText(workload, kind, timing),
               .tasks = kind.tasks,
               .records = 0};
        if (const GroupFit* fit = study ? study->fitOfKind(row.name) : nullptr) {
            row.fit = {study, fit};
            row.records = fit->group.records.size();
        } else if (kind.sharesModel) {
            row.fit = fitOfModel(row.name, workload.demandOf(kind.example).model);
        }
        if (const ModelPointer& model = workload.demandOf(kind.example).model;
            kind.sharesModel && row.records == 0 && model && hasViewer(*model)) {
            row.viewed = model;
        }
        if (kind.timedTasks == kind.tasks) {
            row.longest = kind.longest;
            row.time = qt(formatDurationRange(kind.shortest, kind.longest));
        }
    }
    addShares(workload, kinds, rows);
    return rows;
}

// With no tasks to ask about, the law speaks for the largest values that were measured.
OverviewRow rowOfFit(OverviewRow::Type type, std::shared_ptr<const GroupFit> fit) {
    OverviewRow row{.type = type,
                    .name = fit->group.name,
                    .model = QObject::tr("none"),
                    .records = fit->group.records.size()};
    const MetricFit* first = fit->metrics.empty() ? nullptr : &fit->metrics.front();
    if (first != nullptr && first->law) {
        const scaling::Law& law = *first->law;
        scaling::Position largest{};
        std::ranges::transform(law.axes, largest.begin(), &scaling::Axis::most);
        const Range range = law.estimate(largest).range();
        row.model = lawText(law);
        row.longest = range.median;
        row.time = qt(first->observations.metric.format(range.median));
        widen(row, range);
    }
    row.fit = std::move(fit);
    return row;
}

} // namespace

std::vector<OverviewRow> overviewOf(const Project& project, const Workload* workload,
                                    const std::shared_ptr<const Study>& study) {
    std::vector<OverviewRow> rows;
    std::set<std::string> shownModels;
    if (workload != nullptr) {
        for (OverviewRow& row : kindRows(*workload, study)) {
            if (!row.modelName.empty() &&
                (row.records == 0 || row.modelName == learnedModelOf(project, row.name))) {
                shownModels.insert(row.modelName);
            }
            rows.push_back(std::move(row));
        }
    }
    // Where the workflow cannot be expanded, its records are still worth seeing.
    for (std::size_t i = study && workload != nullptr ? study->matchedFits : 0;
         study && i < study->fits.size(); ++i) {
        rows.push_back(rowOfFit(OverviewRow::Type::Records, {study, &study->fits[i]}));
    }
    for (const auto& [name, stored] : *project.models) {
        if (auto fit = shownModels.contains(name) ? nullptr : fitOfModel(name, stored.model)) {
            rows.push_back(rowOfFit(OverviewRow::Type::Model, std::move(fit)));
            rows.back().modelName = name;
        } else if (!shownModels.contains(name) && hasViewer(*stored.model)) {
            rows.push_back({.type = OverviewRow::Type::Model,
                            .name = name,
                            .modelName = name,
                            .model = qt(stored.model->summary()),
                            .viewed = stored.model});
        }
    }
    return rows;
}

} // namespace forerun
