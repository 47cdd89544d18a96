#include "app/cli/output.h"
#include "app/cli/sharing/sharing_commands.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/records/queues/queue_replay.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

std::string noBoundText(std::size_t lacking) {
    return fmt::format("There is no bound yet: it takes the waits of {}, which is {} more.\n",
                       counted(fewestWaits, "job"), lacking);
}

std::uint32_t queueOf(const QueueLog& log, const std::string& name) {
    const auto found = std::ranges::find(log.queues, name);
    if (!name.empty() && found == log.queues.end()) {
        throw InputError({}, fmt::format("the log has no queue {}", inQuotes(name)),
                         log.queues == std::vector<std::string>{""}
                             ? "it names none, so leave --queue out"
                             : suggestion(name, log.queues));
    }
    return name.empty() ? log.busiestQueue() : found - log.queues.begin();
}

// A user whom the log does not know has no jobs in it.
JobAsk askOf(const QueueOptions& options, const QueueLog& log) {
    const auto time = parseQuantity(options.time, dimension::time);
    if (!(time > 0)) {
        throw InputError({}, fmt::format("--time is {}", inQuotes(options.time)),
                         "give a time above zero, such as 90min or 2h");
    }
    const auto owner = static_cast<std::uint32_t>(std::ranges::find(log.owners, options.user) -
                                                  log.owners.begin());
    return {queueOf(log, options.queue), options.user.empty() ? std::nullopt : std::optional(owner),
            options.cores, *time};
}

Answer answerForJob(const QueueOptions& options, const QueueLog& log) {
    const JobAsk ask = askOf(options, log);
    QueueReplay replay(log);
    replay.playToPresent();
    const WaitPredictor& predictor = replay.predictor();
    const auto law = predictor.lawOf(ask);
    const std::string& queue = log.queues[ask.queue];
    Answer answer{noBoundText(predictor.waitsLacking()), Tree::map(), law ? 0 : 1};
    answer.json.set("queue", queue.empty() ? Tree() : Tree::text(queue));
    answer.json.set("cores", Tree::number(ask.cores)).set("time_s", Tree::number(ask.limit));
    answer.json.set("bound_s", numberTree(predictor.boundOf(ask)));
    answer.json.set("wait_s", law ? rangeTree(Range{law->quantile(0.5), law->quantile(0.05),
                                                    law->quantile(0.95)},
                                              defaultSpread)
                                  : Tree());
    answer.json.set("mean_wait_s", law ? Tree::number(law->mean()) : Tree());
    answer.json.set("jobs_needed", countTree(predictor.waitsLacking()));
    answer.json.set("jobs_waiting", countTree(predictor.jobsWaiting()));
    if (law) {
        Table table({">Chance", ">Starts within"});
        for (const double level : WaitLaw::levels) {
            table.add({formatPercent(level), formatDuration(law->quantile(level))});
        }
        answer.text = fmt::format(
            "A job of {} for {}{} starts within {} with 95% chance, and after {} on average.\n"
            "That is from {}, with {} waiting as the log ends.\n\n{}",
            counted(static_cast<std::size_t>(ask.cores), "core"), formatDuration(ask.limit),
            queue.empty() ? "" : " in " + inQuotes(queue), formatDuration(law->quantile(0.95)),
            formatDuration(law->mean()), counted(log.jobs.size(), "job"), predictor.jobsWaiting(),
            table.text());
    }
    return answer;
}

std::vector<std::string> scoreRow(std::string name, const BoundScore& score) {
    return {std::move(name), fmt::to_string(fmt::group_digits(score.waits)),
            fmt::to_string(fmt::group_digits(score.bounded)),
            score.coverage() ? fmt::format("{:.1f}%", 100 * *score.coverage()) : "-",
            score.loss() ? formatDuration(*score.loss()) : "-"};
}

Tree jobsJson(const QueueLog& log, const std::vector<std::optional<double>>& bounds) {
    Tree jobs = Tree::list();
    jobs.children.reserve(bounds.size());
    for (std::size_t index = 0; const QueuedJob& job : log.jobs) {
        Tree& entry = jobs.children.emplace_back(Tree::map());
        entry.children.reserve(3);
        entry.set("id", Tree::text(job.record->name))
            .set("wait_s", numberTree(job.wait))
            .set("bound_s", numberTree(bounds[index++]));
    }
    return jobs;
}

Answer backtestOf(const QueueLog& log, bool asJson) {
    QueueReplay replay(log);
    replay.playToPresent();
    BoundScore all;
    std::vector<BoundScore> byQueue(log.queues.size());
    for (std::size_t index = 0; const QueuedJob& job : log.jobs) {
        all.add(job.wait, replay.bounds()[index]);
        byQueue[job.ask.queue].add(job.wait, replay.bounds()[index++]);
    }
    Table table({"Queue", ">Waits", ">With a bound", ">Within it", ">Pinball loss"});
    table.add(scoreRow("all", all));
    for (std::size_t queue = 0; byQueue.size() > 1 && queue < byQueue.size(); ++queue) {
        table.add(
            scoreRow(log.queues[queue].empty() ? "unnamed" : log.queues[queue], byQueue[queue]));
    }
    const std::size_t lacking = replay.predictor().waitsLacking();
    Answer answer{(lacking > 0
                       ? noBoundText(lacking)
                       : "Each job got its 95% bound from what was known as it was submitted.\n") +
                  '\n' + table.text()};
    answer.json.set("coverage", numberTree(all.coverage()))
        .set("pinball_loss_s", numberTree(all.loss()));
    answer.json.set("jobs_needed", countTree(lacking));
    if (asJson) {
        answer.json.set("jobs", jobsJson(log, replay.bounds()));
    }
    return answer;
}

} // namespace

Answer runQueue(const QueueOptions& options, Invocation& invocation) {
    RecordSets sets = recordsIn(options.files, invocation.warnings);
    // Of our own runs, only the jobs that went through a queue on their own tell of one.
    const bool isOurs =
        std::ranges::all_of(sets, [](const auto& set) { return set->format == "forerun-run"; });
    const QueueLog log = queueLogOf(std::move(sets), [&](const Record& record) {
        return !isOurs || record.label(queueLabel) != nullptr;
    });
    if (log.jobs.empty()) {
        throw InputError(
            {options.files.front()}, "no job here says when it was submitted to a queue",
            "give an SWF log, a run on Slurm, or sacct --allusers --allocations --parsable2 "
            "--format=JobID,User,Partition,State,Submit,Start,Elapsed,Timelimit,NCPUS");
    }
    return options.backtest ? backtestOf(log, invocation.json) : answerForJob(options, log);
}

} // namespace forerun::cli
