#include "core/chart/gantt_chart.h"

#include <utility>

namespace forerun {
namespace {

using Uses = std::vector<LoadCurve::Use>;

void addLanes(GanttChart& chart, const std::vector<CoreBlock>& blocks) {
    std::map<NodeRef, std::vector<const CoreBlock*>> blocksByNode;
    for (const CoreBlock& block : blocks) {
        blocksByNode[block.node].push_back(&block);
    }
    for (const auto& [ref, nodeBlocks] : blocksByNode) {
        const auto firstLane = static_cast<std::uint32_t>(chart.lanes.size());
        Uses uses;
        std::optional<std::size_t> counted; // An attempt's blocks follow one another.
        for (const CoreBlock* block : nodeBlocks) {
            const Attempt& attempt = chart.timeline.attempts[block->attempt];
            const Bar bar{attempt.time,
                          attempt.task,
                          chart.graph->tasks[attempt.task].kind,
                          firstLane + block->firstCore,
                          static_cast<std::uint32_t>(block->cores),
                          static_cast<std::uint32_t>(block->attempt),
                          attempt.ending};
            chart.lanes.resize(
                std::max<std::size_t>(chart.lanes.size(), bar.firstLane + bar.lanes));
            for (std::uint32_t i = 0; i < bar.lanes; ++i) {
                chart.lanes[bar.firstLane + i].push_back(bar);
            }
            chart.barsOf[bar.task].push_back(bar);
            if (std::exchange(counted, block->attempt) != block->attempt) {
                uses.push_back({bar.time, attempt.place.cores, bar.kind});
            }
        }
        const auto lanes = static_cast<std::uint32_t>(chart.lanes.size()) - firstLane;
        chart.clusters[ref.cluster].nodes.push_back({ref, firstLane, lanes, LoadCurve(uses)});
    }
}

void addLoads(GanttChart& chart) {
    Uses all;
    IdVector<ClusterId, Uses> byCluster(chart.clusters.size());
    for (const Attempt& attempt : chart.timeline.attempts) {
        all.push_back(
            {attempt.time, attempt.place.totalCores(), chart.graph->tasks[attempt.task].kind});
        byCluster[attempt.place.cluster].push_back(all.back());
    }
    chart.busyCores = LoadCurve(all);
    for (const ClusterId cluster : byCluster.ids()) {
        chart.clusters[cluster].load = LoadCurve(byCluster[cluster]);
    }
}

void addWaitsAndTransfers(GanttChart& chart) {
    Uses waits;
    for (const Wait& wait : chart.timeline.waits) {
        chart.waitOf[wait.task] = wait.time;
        waits.push_back({wait.time});
    }
    chart.waitingTasks = LoadCurve(waits);
    Uses transfers;
    for (const Transfer& transfer : chart.timeline.transfers) {
        chart.transferOf[transfer.edge] = transfer.time;
        transfers.push_back({transfer.time});
    }
    chart.activeTransfers = LoadCurve(transfers);
}

void addQueueWaits(GanttChart& chart) {
    if (chart.timeline.queued.empty()) {
        return;
    }
    IdVector<TaskId, std::optional<Interval>> waits(chart.barsOf.size());
    for (const Wait& wait : chart.timeline.queued) {
        waits[wait.task] = wait.time;
    }
    for (const std::vector<Bar>& lane : chart.lanes) {
        std::vector<Interval>& drawn = chart.queueWaits.emplace_back();
        for (double freeFrom = 0; const Bar& bar : lane) {
            if (const auto wait = waits[bar.task]; wait && wait->end > freeFrom) {
                drawn.push_back({std::max(wait->start, freeFrom), wait->end});
            }
            freeFrom = bar.time.end;
        }
    }
}

void addKinds(GanttChart& chart) {
    chart.kinds.resize(chart.graph->kinds.size());
    for (const Attempt& attempt : chart.timeline.attempts) {
        const KindId kind = chart.graph->tasks[attempt.task].kind;
        GanttChart::KindTotal& total = chart.kinds[kind.index()];
        total.kind = kind;
        ++total.attempts;
        total.coreSeconds += attempt.time.length() * attempt.place.totalCores();
    }
    std::erase_if(chart.kinds, [](const auto& total) { return total.attempts == 0; });
    std::ranges::stable_sort(chart.kinds, std::greater<>(), &GanttChart::KindTotal::coreSeconds);
}

} // namespace

GanttChart::GanttChart(std::shared_ptr<const TaskGraph> taskGraph, Pool machines, Timeline told,
                       const std::vector<CoreBlock>& blocks)
    : graph(std::move(taskGraph)), pool(std::move(machines)), timeline(std::move(told)),
      clusters(pool.clusters.size()), barsOf(graph->tasks.size()), waitOf(graph->tasks.size()),
      transferOf(graph->sources.size()) {
    addLanes(*this, blocks);
    addLoads(*this);
    addWaitsAndTransfers(*this);
    addQueueWaits(*this);
    addKinds(*this);
}

Lanes GanttChart::lanesWith(const std::function<bool(TaskId)>& wanted) const {
    Lanes result(lanes.size());
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        std::ranges::copy_if(lanes[lane], std::back_inserter(result[lane]),
                             [&](const Bar& bar) { return wanted(bar.task); });
    }
    return result;
}

} // namespace forerun
