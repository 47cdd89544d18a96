// The jobs that went through a batch system, as far as their waits are concerned.
#pragma once

#include "core/records/groups.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace forerun {

/// What is known of a job as it is submitted.
struct JobAsk {
    std::uint32_t queue = 0;
    std::optional<std::uint32_t> owner;
    double cores = 1;
    double limit = 0; ///< The time that it asks for; zero if that is unknown.
};

struct QueuedJob {
    const Record* record = nullptr;
    JobAsk ask;
    double submitted = 0;       ///< Unix time.
    std::optional<double> wait; ///< Absent if it is still waiting, or was cancelled before it ran.
    std::optional<double> run;  ///< Absent if it has not ended.

    bool isWaiting() const { return !wait && record->outcome == Outcome::Unfinished; }
};

struct QueueLog {
    RecordSets sets;                 ///< Which its jobs point into.
    std::vector<std::string> queues; ///< An empty name stands for the jobs that give none.
    std::vector<std::string> owners;
    std::vector<QueuedJob> jobs; ///< In order of submission.

    /// The one with most jobs. There must be some.
    std::uint32_t busiestQueue() const;
};

/// The labels that name a record's queue and its owner.
inline constexpr std::string_view queueLabel = "partition";
inline constexpr std::string_view ownerLabel = "user";

/// Of those records that say when they were submitted, and that `isWanted`.
QueueLog queueLogOf(RecordSets sets, const std::function<bool(const Record&)>& isWanted = {});

} // namespace forerun
