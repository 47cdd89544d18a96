// What was measured of one attempt at a job, whichever tool wrote it down.
#pragma once

#include "core/math/scope.h"

#include <cstdint>

namespace forerun {

enum class Outcome : std::uint8_t {
    Succeeded,
    Failed, ///< It gave up by itself, so its time says nothing about the work.
    Killed,
    TimedOut,
    OutOfMemory,
    Cancelled,
    Unfinished,
};

/// "succeeded", "timed-out", ...
std::string_view nameOf(Outcome outcome);
std::optional<Outcome> outcomeNamed(std::string_view name);

struct Label {
    std::string name;
    std::string text;

    bool operator==(const Label&) const = default;
};

/// Amounts are seconds and bytes, never negative. Whatever is absent or empty is unknown.
struct Record {
    /// The same for this attempt in every file that tells of it, and for no other attempt.
    std::string key;
    std::string name;    ///< Of the job. Its retries have the same name.
    std::string kind;    ///< Its rule, process, program or region.
    std::string machine; ///< The type of machine, where the source tells types apart.
    std::string host;    ///< The node that it ran on.
    int attempt = 1;
    Outcome outcome = Outcome::Succeeded;
    bool cached = false;    ///< It ran in an earlier run than the other records of its file.
    bool disturbed = false; ///< Other load slowed it.

    std::optional<double> start; ///< Unix time. A time without a zone is taken as UTC.
    std::optional<double> wait;  ///< From submission to `start`.
    std::optional<double> time;
    std::optional<double> cpuTime;
    std::optional<double> peakMemory;
    std::optional<double> outputBytes;
    std::optional<double> readBytes;
    std::optional<double> writtenBytes;
    std::optional<double> timeLimit;
    std::optional<double> memoryRequest; ///< For the whole job.

    /// Every other number, in its own unit: `input_bytes`, `cores` (on each node), `nodes`, the
    /// user's parameters, further metrics, and a table's columns under their own headings.
    Scope values;
    /// Every other text, such as wildcards, a partition or a table's columns.
    std::vector<Label> labels;
    int line = 0; ///< In the file that it was read from.

    /// Whether it was cut short, so that its time is a lower bound and not a sample.
    bool censored() const;
    /// Null if it has no such label.
    const std::string* label(std::string_view labelName) const;

    bool operator==(const Record&) const = default;
};

/// The name in `Record::values` for the Unix time of submission, where the job has no start.
inline constexpr std::string_view submitTimeName = "submit_time";

/// The records of one file.
struct RecordSet {
    std::string name;
    std::string format;
    /// Which of the records' `values` describe the problem or the allocation, and so are known
    /// before a job runs.
    std::vector<std::string> parameters;
    /// Which of their `values` are results that the file offers for modelling, besides the fields
    /// of `Record`.
    std::vector<std::string> metrics;
    std::vector<Record> records;

    /// If not, it tells of a pool: of everyone's jobs in its queues, or of its network and load.
    bool tellsOfTasks() const { return format != "swf" && format != "series"; }
};

/// A key for a record that its source gives no identity: a digest of `parts`, such as the text of
/// its row and the count of equal rows before it.
std::string digestOf(std::initializer_list<std::string_view> parts);

} // namespace forerun
