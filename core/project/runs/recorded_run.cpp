#include "core/project/runs/recorded_run.h"

#include "core/base/text.h"
#include "core/project/runs/observed_lanes.h"
#include "core/records/matching.h"
#include "core/records/past_run.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// The workflow's kinds come first, since a kind's colour goes by its id.
std::shared_ptr<const TaskGraph> graphOfJobs(const RunStory& story,
                                             const std::shared_ptr<const RecordSet>& set,
                                             const Project& project) {
    TaskGraph graph;
    Workflow steps{.name = set->name, .recorded = true};
    std::unordered_map<std::string, KindId> byName;
    const auto kindNamed = [&](const std::string& name) {
        const auto [kind, isNew] = byName.try_emplace(name, graph.kinds.size());
        if (isNew) {
            graph.kinds.add(name);
            steps.steps.add({.id = name});
        }
        return kind->second;
    };
    std::unordered_map<std::string, std::string> matched;
    if (const auto workflow = project.workflows.active()) {
        std::ranges::for_each(kindNamesOf(*workflow), kindNamed);
        for (const Match& match : matchKinds({set}, workflow.get(), *project.corrections)) {
            matched[match.recordKind] = match.taskKind;
        }
    }
    for (const RunStory::Job& job : story.jobs) {
        const std::string& taskKind = matched[job.recordKind];
        const KindId kind = kindNamed(taskKind.empty() ? job.recordKind : taskKind);
        graph.taskByName[job.name] = graph.tasks.add({job.name, StepId(kind.index()), kind});
    }
    graph.workflow = std::make_shared<const Workflow>(std::move(steps));
    graph.dag = Dag(graph.tasks.size(), {});
    return std::make_shared<const TaskGraph>(std::move(graph));
}

Pool poolSeenIn(const RunStory& story) {
    const bool knowsCores = std::ranges::any_of(story.attempts, [](const Record* record) {
        return record->values.find("cores").has_value();
    });
    Pool pool;
    for (const RunStory::Site& site : story.sites) {
        pool.clusters.add({.name = site.name,
                           .nodes = static_cast<int>(site.hosts.size()),
                           .coreCount = knowsCores ? CoreCount::AtLeast : CoreCount::Unknown});
    }
    return pool;
}

} // namespace

RecordedRun recordedRunOf(std::shared_ptr<const RecordSet> set, const Project& project) {
    RunStory story = storyOf(*set, namesOfHosts);
    if (story.attempts.empty()) {
        throw InputError(
            {},
            fmt::format("no record of {} has both a start and a run time, so there is "
                        "no run to draw",
                        inQuotes(set->name)),
            "use a trace or log with start times, or map a column to the role 'start'");
    }
    TimelineBuilder builder;
    for (Event& event : story.events) {
        builder.add(std::move(event));
    }
    Timeline timeline = std::move(builder).finish();
    const LanePlan lanes = lanesFor(timeline);
    GanttChart chart(graphOfJobs(story, set, project), poolSeenIn(story), std::move(timeline),
                     lanes.blocks);
    chart.fromRecords = true;
    chart.roomForWaits = lanes.roomForWaits;
    for (const ClusterId cluster : story.sites.ids()) {
        chart.clusters[cluster].nodeNames = std::move(story.sites[cluster].hosts);
    }

    RecordedRun run{.set = std::move(set),
                    .records = std::move(story.attempts),
                    .began = story.began,
                    .cached = story.cached,
                    .undated = story.undated};
    for (const Attempt& attempt : chart.timeline.attempts) {
        run.retries += attempt.number > 1 ? 1 : 0;
        run.unsuccessful +=
            attempt.ending == Ending::Failed || attempt.ending == Ending::Stopped ? 1 : 0;
    }
    run.chart = std::make_shared<const GanttChart>(std::move(chart));
    return run;
}

} // namespace forerun
