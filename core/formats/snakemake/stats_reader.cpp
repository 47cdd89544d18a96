// The statistics time each output file and each rule, but do not say which rule made which file.
// A rule's shortest and longest times are those of two of its files, which gives the others away.
#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/snakemake/job_facts.h"
#include "core/formats/snakemake/snakemake.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

struct TimedJob {
    Field entry;
    double seconds = 0;
    std::vector<std::string> outputs;
};

struct TimedRule {
    std::string name;
    double shortest = 0;
    double longest = 0;
    std::vector<std::string> knownOutputs;
};

// The outputs of one job have the very same times.
std::vector<TimedJob> timedJobsOf(const Field& root) {
    std::vector<TimedJob> jobs;
    std::map<std::pair<std::string, double>, std::size_t> positions;
    for (const Field& file : root.entriesOf("files")) {
        const double seconds = file.require("duration").amount(dimension::time);
        const auto [position, isNew] =
            positions.emplace(std::pair(file.textOf("start-time"), seconds), jobs.size());
        if (isNew) {
            jobs.push_back({file, seconds});
        }
        jobs[position->second].outputs.push_back(file.key());
    }
    return jobs;
}

std::vector<TimedRule> timedRulesOf(const Field& root, const std::vector<TimedJob>& jobs) {
    std::vector<TimedRule> rules;
    for (const Field& entry : root.entriesOf("rules")) {
        TimedRule rule{entry.key(), entry.require("min-runtime").amount(dimension::time),
                       entry.require("max-runtime").amount(dimension::time)};
        for (const TimedJob& job : jobs) {
            if (job.seconds == rule.shortest || job.seconds == rule.longest) {
                rule.knownOutputs.push_back(job.outputs.front());
            }
        }
        rules.push_back(std::move(rule));
    }
    return rules;
}

// How many characters two paths share at their start and at their end.
std::ptrdiff_t sharedEnds(std::string_view one, std::string_view other) {
    return (std::ranges::mismatch(one, other).in1 - one.begin()) +
           (std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first -
            one.rbegin());
}

// Of the rules whose times allow it, the one whose files all look most like the job's.
std::string likeliestRule(const TimedJob& job, const std::vector<TimedRule>& rules) {
    std::string best = job.outputs.front();
    std::ptrdiff_t bestLikeness = -1;
    for (const TimedRule& rule : rules) {
        if (job.seconds == rule.shortest || job.seconds == rule.longest) {
            return rule.name;
        }
        if (job.seconds < rule.shortest || job.seconds > rule.longest ||
            rule.knownOutputs.empty()) {
            continue;
        }
        const std::ptrdiff_t likeness =
            std::min(sharedEnds(job.outputs.front(), rule.knownOutputs.front()),
                     sharedEnds(job.outputs.front(), rule.knownOutputs.back()));
        if (likeness > bestLikeness) {
            best = rule.name;
            bestLikeness = likeness;
        }
    }
    return best;
}

} // namespace

bool isRunStats(const Source& source) {
    const Tree& root = source.root().tree();
    return root.find("total_runtime") != nullptr && root.find("files") != nullptr;
}

Contents readRunStats(const Source& source, Warnings& warnings) {
    const std::vector<TimedJob> jobs = timedJobsOf(source.root());
    const std::vector<TimedRule> rules = timedRulesOf(source.root(), jobs);
    std::vector<Record> records;
    for (const TimedJob& job : jobs) {
        source.progress().check();
        const std::string rule = likeliestRule(job, rules);
        const std::string outputs = join(job.outputs, ", ");
        const std::string start = job.entry.textOf("start-time");
        Record record{
            .key = digestOf({snakemake::statsFormat, outputs, start, exactNumber(job.seconds)}),
            .name = fmt::format("{}({})", rule, job.outputs.front()),
            .kind = rule,
            .start = snakemake::timeOfStamp(start),
            .time = job.seconds,
            .outputBytes = snakemake::bytesOnDisk(source.folder(), job.outputs),
            .labels = {{std::string(snakemake::outputLabel), outputs}},
            .line = job.entry.tree().line};
        snakemake::addResources(record, snakemake::settingsOf(job.entry.tree().find("resources")));
        records.push_back(std::move(record));
    }
    warnings.push_back(warning({source.file()},
                               "a time in Snakemake's statistics spans all repeats of a benchmark, "
                               "and any wait in a queue",
                               "prefer the run's log with its benchmark files"));
    return contentsOfRecords(source, std::string(snakemake::statsFormat),
                             snakemake::setOfJobs(std::move(records)));
}

} // namespace forerun
