#include "app/cli/sharing/jobs_report.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/planning/jobs/job_ways.h"
#include "core/scheduling/holds.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun::cli {
namespace {

Tree holdJson(const Hold& hold, const Pool& pool) {
    Tree json = Tree::map();
    json.set("kind", Tree::text(std::string(nameOf(hold.kind))));
    json.set("cluster", Tree::text(pool.clusters[hold.cluster].name));
    json.set("name", hold.name.empty() ? Tree() : Tree::text(hold.name));
    json.set("nodes", Tree::number(hold.nodes)).set("cores", Tree::number(hold.cores));
    json.set("submit_s", hold.kind == Hold::Kind::Reservation ? Tree() : Tree::number(hold.asked));
    return json.set("start_s", Tree::number(hold.time.start))
        .set("duration_s", Tree::number(hold.time.length()));
}

std::string holdText(const Hold& hold, const Pool& pool) {
    const std::string cores = fmt::format(
        "{} of {} from {} for up to {}",
        hold.cores < pool.clusters[hold.cluster].cores ? counted(hold.totalCores(), "core")
                                                       : counted(hold.nodes, "node"),
        printable(pool.clusters[hold.cluster].name), formatDuration(hold.time.start),
        formatDuration(hold.time.length()));
    return hold.kind == Hold::Kind::Allocation ? "an allocation of " + cores
           : hold.name.empty()                 ? "a slot of " + cores
                               : fmt::format("the reservation {}: {}", inQuotes(hold.name), cores);
}

void addHolds(Answer& answer, const Forecast& forecast) {
    const Pool& pool = forecast.problem.pool();
    const Holdings holdings = holdingsOf(forecast.problem, forecast.plan);
    std::map<HoldId, std::vector<TaskId>> members;
    for (const auto& [task, id] : holdings.ofTask) {
        members[id].push_back(task);
    }
    Tree list = Tree::list();
    std::string text;
    std::size_t ahead = 0;
    for (const auto& [id, tasks] : members) {
        const Hold& hold = holdings.holds[id];
        list.children.emplace_back(holdJson(hold, pool))
            .set("tasks", Tree::listOfText(forecast.problem.graph().namesOf(tasks)));
        ahead += hold.kind == Hold::Kind::Ahead ? 1 : 0;
        text += hold.kind == Hold::Kind::Ahead
                    ? ""
                    : fmt::format("It runs {} in {}.\n", counted(tasks.size(), "task"),
                                  holdText(hold, pool));
    }
    text += ahead > 0 ? fmt::format("It submits {} ahead of time.\n", counted(ahead, "job")) : "";
    const std::size_t single = forecast.chart->timeline.queued.size();
    text += single > 0
                ? fmt::format("It lets {} wait in the queue.\n", counted(single, "single job"))
                : "";
    answer.text += text.empty() ? "" : '\n' + text;
    answer.json.set("holds", std::move(list));
}

Tree wayJson(const WayOutcome& outcome, const Pool& pool, const Sampling& sampling) {
    Tree holds = Tree::list();
    for (const Hold& hold : outcome.holds) {
        holds.children.push_back(holdJson(hold, pool));
    }
    Tree json = Tree::map();
    json.set("way", Tree::text(std::string(nameOf(outcome.way))));
    json.set("finish_s", rangeTree(outcome.finish, sampling.assumedSpread));
    json.set("saved_s", Tree::number(outcome.saved));
    json.set("idle_core_seconds", Tree::number(outcome.idleCoreSeconds));
    json.set("idle_cost", numberTree(outcome.idleCost));
    return json.set("holds", std::move(holds));
}

} // namespace

void addJobs(Answer& answer, const Forecast& forecast, const Sampling& sampling) {
    constexpr std::array titles{"Each task a job (--no-pack)", "Packed into allocations",
                                "Submitted ahead (--submit-ahead)", "Reserved (--reserve)"};
    addHolds(answer, forecast);
    const Pool& pool = forecast.problem.pool();
    Table table(
        {"Way through the queue", ">Median", ">90% range", ">Saves", ">Idle", ">Idle cost"});
    Tree ways = Tree::list();
    std::string slots;
    for (const WayOutcome& outcome : forecast.wasStopped
                                         ? std::vector<WayOutcome>()
                                         : compareJobWays(forecast.problem, sampling)) {
        table.add({titles.at(static_cast<std::size_t>(outcome.way)),
                   formatDuration(outcome.finish.median),
                   formatDurationRange(outcome.finish.p05, outcome.finish.p95),
                   outcome.saved > 0 ? formatDuration(outcome.saved) : "nothing",
                   formatCoreTime(outcome.idleCoreSeconds),
                   formatOrUnknown(outcome.idleCost, formatNumber)});
        ways.children.push_back(wayJson(outcome, pool, sampling));
        for (const Hold& hold : outcome.holds) {
            slots += hold.kind == Hold::Kind::Reservation
                         ? fmt::format("Reserving needs {}.\n", holdText(hold, pool))
                         : "";
        }
    }
    answer.text += ways.children.empty() ? "" : '\n' + table.text() + slots;
    answer.json.set("ways", std::move(ways));
}

} // namespace forerun::cli
