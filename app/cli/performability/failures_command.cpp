// `failures`: what they do to a plan, or how often records show them. Also the jobs of `status`.
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/performability/performability_commands.h"
#include "core/base/files.h"
#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/execution/outlook/job_curve.h"
#include "core/formats/native/plan_wishes.h"
#include "core/models/binding.h"
#include "core/project/failure_study.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

Answer failureEstimates(const std::string& file, Warnings& warnings) {
    Table table({"Where", ">Attempts", ">Node time", ">Node failures", ">Between two", ">90% sure",
                 ">Repair"});
    Tree list = Tree::list();
    std::string snippets;
    for (const auto& [place, count] : failureCountsOf(recordsIn({file}, warnings))) {
        table.add({place.empty() ? "anywhere" : place, std::to_string(count.attempts),
                   formatDuration(count.nodeSeconds), std::to_string(count.failures),
                   formatOrUnknown(count.meanBetween(), formatDuration),
                   count.failures > 0
                       ? formatDurationRange(count.leastBetween(), *count.mostBetween())
                       : "over " + formatDuration(count.leastBetween()),
                   formatOrUnknown(count.meanRepair(), formatDuration)});
        list.children.push_back(Tree::map()
                                    .set("name", place.empty() ? Tree() : Tree::text(place))
                                    .set("attempts", countTree(count.attempts))
                                    .set("node_s", Tree::number(count.nodeSeconds))
                                    .set("failures", countTree(count.failures))
                                    .set("between_s", numberTree(count.meanBetween()))
                                    .set("least_between_s", Tree::number(count.leastBetween()))
                                    .set("most_between_s", numberTree(count.mostBetween()))
                                    .set("repair_s", numberTree(count.meanRepair())));
        if (const auto between = count.meanBetween()) {
            snippets += fmt::format(
                "    failures: {{between: {}, repair: {}}}{}\n",
                exactQuantity(toDigits(*between / 3600, 3) * 3600, dimension::time),
                count.meanRepair() ? exactQuantity(std::round(*count.meanRepair()), dimension::time)
                                   : "TIME",
                place.empty() ? "" : "   # " + printable(place));
        }
    }
    Answer answer{table.text() + (snippets.empty()
                                      ? "\nNo attempt ended as NODE_FAIL. sacct shows those of "
                                        "requeued jobs only with --duplicates.\n"
                                      : "\nFor the cluster in the pool:\n\n" + snippets),
                  Tree::map(), snippets.empty() ? 1 : 0};
    answer.json.set("estimates", std::move(list));
    return answer;
}

void addEndings(Answer& answer, const FailureStudy& study, double assumedSpread) {
    Table table({"Finish", ">Mean", ">90% of runs"});
    const auto add = [&](const std::string& name, const std::string& key,
                         const std::optional<FailureStudy::Ending>& ending) {
        if (ending) {
            table.add({name, formatDuration(ending->mean),
                       formatDurationRange(ending->range.p05, ending->range.p95) +
                           (ending->range.spreadAssumed ? " (spread assumed)" : "")});
        }
        answer.json.set(
            key + "_s",
            ending ? rangeTree(ending->range, assumedSpread).set("mean", Tree::number(ending->mean))
                   : Tree());
    };
    const auto& modelled = study.modelled;
    add("Rehearsed, with failures", "finish", study.with);
    add("PEPA model, with failures", "model_finish",
        modelled ? modelled->endingOf(modelled->with) : std::nullopt);
    add("Rehearsed, without", "finish_without", study.without);
    add("PEPA model, without", "model_finish_without",
        modelled ? modelled->endingOf(modelled->without) : std::nullopt);
    answer.text += table.text();
}

} // namespace

Answer runFailures(const FailureOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    if (Warnings toldAgain;
        options.estimates || openFile(options.file, toldAgain).project.workflows.entries.empty()) {
        return failureEstimates(options.file, warnings);
    }
    requireDistinct(options.output, {options.file, options.poolFile});
    const PlanSubject subject = readPlanInputs(options, warnings);
    if (!subject.pool.hasFailures()) {
        warnings.push_back(warning({options.poolFile}, "no cluster of the pool says how it fails",
                                   "add failures: {between: 30d, repair: 2h} to one, or estimate "
                                   "that with `forerun failures RECORDS`"));
    }
    const Forecast forecast =
        makeForecast(std::make_shared<const Workload>(
                         workloadOf(subject.workflow, *subject.opened.project.models, warnings)),
                     subject.pool, {subject.algorithm, options.sampling, options.effort}, warnings);
    const FailureStudy study = failureStudyOf(forecast, options.sampling, options.kind);
    if (study.whyNoModel && !(options.output.empty() && options.kind.empty())) {
        throw InputError(*study.whyNoModel);
    }
    const std::string recovery = toString(subject.workflow->planning.recovery);
    Answer answer{fmt::format("A run meets {} failures on average, and its recovery is {}.\n\n",
                              formatNumber(study.expectedFailures), inQuotes(recovery))};
    answer.json.set("expected_failures", Tree::number(study.expectedFailures))
        .set("recovery", Tree::text(recovery));
    addEndings(answer, study, options.sampling.assumedSpread);
    if (!study.modelled) {
        answer.text += fmt::format("\nThere is no PEPA model: {}.\n", study.whyNoModel->message());
        return answer;
    }
    const Farm& farm = study.modelled->farm;
    answer.text += fmt::format("\nThe model is of {} ({}), solved by {}. {}\n",
                               counted(farm.jobs.size(), "job"), printable(join(farm.kinds, ", ")),
                               study.modelled->with.finish.method,
                               options.output.empty() ? "-o FILE.pepa writes it."
                                                      : "It is in " + printable(options.output));
    answer.json.set("jobs", countTree(farm.jobs.size()))
        .set("stages", Tree::listOfText(farm.kinds));
    if (!options.output.empty()) {
        writeFile(options.output, pepaTextOf(farm));
    }
    return answer;
}

void addJobCurve(Answer& answer, const Run& run) {
    const JobPromise promise = jobPromiseOf(*run.plan);
    const JobStanding standing = jobStandingOf(run, promise);
    const std::optional<Range> rest = standing.rest ? standing.rest->finish.range : std::nullopt;
    answer.text += fmt::format("\n{} of {} done, where their model expects {:.0f} to {:.0f}: {}.\n",
                               standing.ends.size(), counted(promise.farm.jobs.size(), "job"),
                               standing.expected.p05, standing.expected.p95,
                               standing.isBehind ? "behind the curve" : "the contract holds");
    if (rest) {
        answer.text +=
            fmt::format("Solved from these counts, the rest take {} (90%: {}).\n",
                        formatDuration(rest->median), formatDurationRange(rest->p05, rest->p95));
    }
    answer.json.set("jobs", Tree::map()
                                .set("count", countTree(promise.farm.jobs.size()))
                                .set("done", countTree(standing.ends.size()))
                                .set("expected", rangeTree(standing.expected, defaultSpread))
                                .set("behind", Tree::truth(standing.isBehind))
                                .set("remaining_s", rangeTree(rest, defaultSpread)));
}

} // namespace forerun::cli
