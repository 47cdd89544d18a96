// Advice at 5% risk, replayed on records that it has not seen.
#include "core/base/files.h"
#include "core/formats/table/record_table.h"
#include "core/project/open.h"
#include "core/project/request_advice.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace forerun::benchmark {
namespace {

constexpr double mostKilled = 0.07;
constexpr unsigned randomSplits = 3;

using Records = std::vector<const Record*>;

struct Replay {
    std::size_t jobs = 0;
    std::size_t killed = 0;
    // Each request, over the least that would have served all the held-out jobs that it was for.
    std::vector<double> timeExcess;
    std::vector<double> memoryExcess;

    void add(const Request& request, const Records& heldOut) {
        double longest = 0;
        double largest = 0;
        for (const Record* job : heldOut) {
            // A job that was cut short counts where it is known to have needed more.
            const bool dies = (request.time && job->time > request.time) ||
                              (request.memory && job->peakMemory > request.memory);
            killed += dies ? 1 : 0;
            jobs += dies || job->outcome == Outcome::Succeeded ? 1 : 0;
            longest = std::max(longest, job->time.value_or(0));
            largest = std::max(largest, job->peakMemory.value_or(0));
        }
        if (request.time && longest > 60) { // Below these, the floors decide.
            timeExcess.push_back(*request.time / longest);
        }
        if (request.memory && largest > 64 * 0x1p20) {
            memoryExcess.push_back(*request.memory / largest);
        }
    }

    bool report(std::string_view set, std::string_view split) const {
        const auto median = [](const std::vector<double>& ratios) {
            return ratios.empty() ? "" : fmt::format("{:.1f}", rangeOf(ratios).median);
        };
        const double share = static_cast<double>(killed) / static_cast<double>(jobs);
        fmt::print("| {} | {} | {} | {:.1f}% | {} | {} |\n", set, split, jobs, 100 * share,
                   median(timeExcess), median(memoryExcess));
        return share <= mostKilled;
    }
};

KindHistory historyFrom(RecordGroup group, Records known) {
    group.records = std::move(known);
    group.metrics.clear(); // Time and memory are all that is asked.
    return historyOf(fitGroups({std::move(group)}, {}).front());
}

void replayHalves(Replay& replay, const RecordGroup& group) {
    const auto middle = group.records.begin() + (std::ssize(group.records) / 2);
    if (middle != group.records.begin()) {
        const KindHistory history = historyFrom(group, {group.records.begin(), middle});
        if (const Request request = requestFor(history, {}, defaultRisk); request.time) {
            replay.add(request, {middle, group.records.end()});
        }
    }
}

bool replaySplits(std::string_view set, std::vector<RecordGroup> groups) {
    Replay inOrder;
    Replay atRandom;
    std::mt19937 random(1);
    for (RecordGroup& group : groups) {
        std::ranges::stable_sort(group.records, {}, &Record::start);
        replayHalves(inOrder, group);
        for (unsigned i = 0; i < randomSplits; ++i) {
            std::ranges::shuffle(group.records, random);
            replayHalves(atRandom, group);
        }
    }
    const bool met = atRandom.report(set, "random halves");
    return inOrder.report(set, "earlier, later half") && met;
}

// Trained on small samples of the input, and asked about each whole one.
bool replayLargerInputs(const std::vector<RecordGroup>& groups) {
    Replay replay;
    for (const RecordGroup& group : groups) {
        Records known;
        Records heldOut;
        for (const Record* record : group.records) {
            const std::string* label = record->label("Label");
            (label != nullptr && *label == "test" ? heldOut : known).push_back(record);
        }
        if (known.empty()) {
            continue;
        }
        const KindHistory history = historyFrom(group, known);
        for (const Record* job : heldOut) {
            Scope input;
            for (const std::string& name : group.parameters) {
                input.set(name, job->values.find(name));
            }
            replay.add(requestFor(history, {input}, defaultRisk), {job});
        }
    }
    return replay.report("Lotaru", "train, test rows");
}

RecordSets setsUnder(std::string_view folder) {
    std::set<std::filesystem::path> files;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::dataPath(folder))) {
        if (entry.is_regular_file()) {
            files.insert(entry.path());
        }
    }
    RecordSets sets;
    Warnings ignored;
    for (const std::filesystem::path& file : files) {
        std::ranges::copy(openFile(file, ignored).project.records.values(),
                          std::back_inserter(sets));
    }
    return sets;
}

std::vector<RecordGroup> kindsOfEach(const RecordSets& sets) {
    std::vector<RecordGroup> groups;
    for (const auto& set : sets) {
        std::ranges::copy(groupRecords({set}, &Record::kind), std::back_inserter(groups));
    }
    return groups;
}

} // namespace

bool advice() {
    const RecordSets nextflow = setsUnder("records/nextflow");
    const RecordSets lotaru = setsUnder("records/lotaru/execution_reports");
    const RecordSets executions = setsUnder("workflows/wfformat/v1.5");
    const auto log = test::dataPath("records/sacct/phillips.log");
    const TableHints hints{.header = previewTable(Source(log, readFile(log))).suggestedHeader};
    Warnings ignored;
    const RecordSets slurm = openFile(log, ignored, {}, hints).project.records.values();

    fmt::print("| Records | Split | Jobs | Killed | Time over need | Memory over need |\n"
               "|---|---|--:|--:|--:|--:|\n");
    const std::vector<bool> met{replaySplits("Nextflow", kindsOfEach(nextflow)),
                                replayLargerInputs(kindsOfEach(lotaru)),
                                replaySplits("Lotaru", kindsOfEach(lotaru)),
                                replaySplits("Slurm, by job name", kindsOfEach(slurm)),
                                replaySplits("Slurm, by user", groupRecordsBy(slurm, "user")),
                                replaySplits("WfFormat", kindsOfEach(executions))};
    return std::ranges::all_of(met, std::identity());
}

} // namespace forerun::benchmark
