#include "core/project/recorded_run.h"

#include "core/base/text.h"
#include "core/formats/slurm/notation.h"
#include "core/records/matching.h"
#include "core/records/past_run.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// Beyond these, a lane for each core and room for each wait give no picture of the whole.
constexpr std::size_t mostAttemptsInDetail = 5'000;
constexpr double mostLanesInDetail = 128;

std::vector<std::string> namesOfHosts(const std::string& host) {
    if (host.empty()) {
        return {};
    }
    try {
        return slurm::HostExpander().expand(host, {});
    } catch (const InputError&) {
        return {host}; // It is a name of its own, and no list.
    }
}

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

double mostCoresAtOnce(const Timeline& timeline) {
    std::vector<LoadCurve::Use> uses;
    for (const Attempt& attempt : timeline.attempts) {
        if (attempt.place.totalCores() > mostLanesInDetail) {
            return attempt.place.totalCores();
        }
        uses.push_back({attempt.time, attempt.place.totalCores()});
    }
    return LoadCurve(uses).peak();
}

struct LanePlan {
    std::vector<CoreBlock> blocks;
    bool roomForWaits = false;
};

// Records do not say which core ran what, so lanes are free to show as much as fits.
LanePlan lanesFor(const Timeline& timeline) {
    if (timeline.attempts.size() > mostAttemptsInDetail) {
        return {assignSlots(timeline)};
    }
    Timeline withWaits = timeline;
    for (Attempt& attempt : withWaits.attempts) {
        attempt.time.start -= attempt.wait;
    }
    if (mostCoresAtOnce(withWaits) <= mostLanesInDetail) {
        return {assignCores(withWaits), true};
    }
    return {mostCoresAtOnce(timeline) <= mostLanesInDetail ? assignCores(timeline)
                                                           : assignSlots(timeline)};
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
