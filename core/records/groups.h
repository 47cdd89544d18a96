// Records gathered into the groups that each get a model.
#pragma once

#include "core/records/record.h"

#include <functional>
#include <memory>

namespace forerun {

using RecordSets = std::vector<std::shared_ptr<const RecordSet>>;

/// It points into its sets, which must outlive it.
struct RecordGroup {
    std::string name;
    std::vector<const Record*> records;
    /// Those that one of its sets declares and gives for most of its records there.
    std::vector<std::string> parameters;
    std::vector<std::string> metrics; ///< That its sets declare.
};

/// In order of first appearance. Sets that do not tell of tasks are passed over.
std::vector<RecordGroup> groupRecords(const RecordSets& sets,
                                      const std::function<std::string(const Record&)>& nameOf);

/// Groups by the value of a label, a number, or one of `kind`, `name`, `machine` and `host`.
/// Throws `InputError` if no record has it.
std::vector<RecordGroup> groupRecordsBy(const RecordSets& sets, const std::string& column);

/// The names of all the records' `values`, sorted.
std::vector<std::string> valueNamesOf(const std::vector<RecordGroup>& groups);

/// Completes the records of `sets` with what `more` tells of the same attempts, and returns the
/// rest of `more`, or null if it holds nothing new.
std::shared_ptr<const RecordSet> absorb(RecordSets& sets, std::shared_ptr<const RecordSet> more);

} // namespace forerun
