#include "core/formats/snakemake/retold.h"

#include "core/formats/snakemake/job_facts.h"
#include "core/formats/snakemake/paragraphs.h"
#include "core/records/merge.h"

#include <algorithm>

namespace forerun::snakemake {
namespace {

using AttemptsByOutput = std::multimap<std::string, Record*>;

bool startedTogether(const Record& one, const Record& other) {
    constexpr double slack = 3;
    return one.start && other.start &&
           agreeInSomeZone(*one.start - one.wait.value_or(0), *other.start, slack);
}

std::vector<std::string> outputsOfRecord(const Record& record) {
    const std::string* outputs = record.label(outputLabel);
    return outputs != nullptr ? listedIn(*outputs) : std::vector<std::string>();
}

Record* earlierAccountOf(const Record& record, const AttemptsByOutput& told) {
    for (const std::string& output : outputsOfRecord(record)) {
        const auto [first, last] = told.equal_range(output);
        const auto same = std::find_if(
            first, last, [&](const auto& entry) { return startedTogether(*entry.second, record); });
        if (same != last) {
            return same->second;
        }
    }
    return nullptr;
}

void foldInto(const AttemptsByOutput& told, RecordSet& set) {
    std::erase_if(set.records, [&](const Record& record) {
        Record* held = earlierAccountOf(record, told);
        if (held == nullptr) {
            return false;
        }
        // A log has only whole seconds, but a benchmark has the time of one repeat.
        if (held->label(benchmarkLabel) == nullptr && record.time) {
            held->time = record.time;
        }
        complete(*held, record);
        return true;
    });
}

void noteAttempts(RecordSet& set, AttemptsByOutput& told) {
    for (Record& record : set.records) {
        if (record.outcome == Outcome::Succeeded) {
            for (const std::string& output : outputsOfRecord(record)) {
                told.emplace(output, &record);
            }
        }
    }
}

} // namespace

void dropRetoldAttempts(std::vector<RecordSet>& sets) {
    std::ranges::stable_partition(sets,
                                  [](const RecordSet& set) { return set.format == logFormat; });
    AttemptsByOutput told;
    for (const std::string_view format : {logFormat, metadataFormat, statsFormat}) {
        AttemptsByOutput ofFormat;
        for (RecordSet& set : sets) {
            if (set.format == format) {
                foldInto(told, set);
                noteAttempts(set, ofFormat);
            }
        }
        told.merge(ofFormat);
    }
}

} // namespace forerun::snakemake
