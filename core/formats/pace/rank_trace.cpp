#include "core/formats/pace/rank_trace.h"

#include "core/formats/text/tree_syntax.h"
#include "core/timeline/core_lanes.h"
#include <fmt/format.h>
#include <set>

namespace forerun {

std::shared_ptr<const GanttChart> chartOf(const layered::Outcome& outcome, int ranks) {
    // The order gives each activity the same colour in every chart.
    Workflow activities;
    for (const auto activity : {layered::Activity::Computing, layered::Activity::Communicating,
                                layered::Activity::Waiting}) {
        activities.steps.add({.id = std::string(nameOf(activity))});
    }
    Pool pool;
    const ClusterId cluster = pool.clusters.add({"ranks", ranks});
    Timeline timeline;
    for (const layered::Span& span : outcome.spans) {
        timeline.attempts.push_back({.task = TaskId(static_cast<std::size_t>(span.activity)),
                                     .place = {cluster, {span.rank}},
                                     .time = {span.start, span.end},
                                     .ending = Ending::Done});
        timeline.end = std::max(timeline.end, span.end);
    }
    std::vector<CoreBlock> blocks;
    for (const layered::Span& span : outcome.spans) {
        blocks.push_back({blocks.size(), {cluster, span.rank}});
    }
    std::ranges::stable_sort(
        blocks, {}, [&](const CoreBlock& block) { return outcome.spans[block.attempt].start; });
    Warnings none;
    GanttChart chart(std::make_shared<const TaskGraph>(
                         expand(std::make_shared<const Workflow>(std::move(activities)), none)),
                     std::move(pool), std::move(timeline), blocks);
    for (int rank = 0; rank < ranks; ++rank) {
        chart.clusters[cluster].nodeNames.push_back(fmt::format("rank {}", rank));
    }
    return std::make_shared<const GanttChart>(std::move(chart));
}

std::string toChromeTrace(const layered::Outcome& outcome, const std::string& title) {
    constexpr double microseconds = 1e6;
    Tree events = Tree::list();
    const auto add = [&](const std::string& name, const char* phase, int rank) -> Tree& {
        Tree& event = events.children.emplace_back(Tree::map());
        return event.set("name", Tree::text(name))
            .set("ph", Tree::text(phase))
            .set("pid", Tree::number(0))
            .set("tid", Tree::number(rank));
    };
    const auto addName = [&](const char* kind, int rank, const std::string& name) {
        add(kind, "M", rank).set("args", Tree::map().set("name", Tree::text(name)));
    };
    addName("process_name", 0, title);
    for (std::set<int> named; const auto& [rank, activity, start, end, phase] : outcome.spans) {
        if (named.insert(rank).second) {
            addName("thread_name", rank, fmt::format("rank {}", rank));
        }
        const std::string doing(nameOf(activity));
        add(activity == layered::Activity::Computing ? outcome.phases[phase].name : doing, "X",
            rank)
            .set("cat", Tree::text(doing))
            .set("ts", Tree::number(start * microseconds))
            .set("dur", Tree::number((end - start) * microseconds));
    }
    return toJson(Tree::map().set("traceEvents", std::move(events)), false);
}

} // namespace forerun
