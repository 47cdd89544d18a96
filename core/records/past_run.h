// The records of a past run, told as the events of a timeline.
#pragma once

#include "core/records/record.h"
#include "core/timeline/timeline.h"

#include <functional>

namespace forerun {

/// It points into its set, which must outlive it.
struct RunStory {
    struct Job {
        std::string name; ///< No other job has it.
        std::string recordKind;
    };
    struct Site {
        std::string name;
        /// By node index. An empty name stands for all the hosts that the records do not name.
        std::vector<std::string> hosts;
    };

    IdVector<TaskId, Job> jobs;
    IdVector<ClusterId, Site> sites;
    std::vector<Event> events;
    std::vector<const Record*> attempts; ///< In the order in which the events start them.
    double began = 0;                    ///< The Unix time of the first submission.
    std::size_t cached = 0;              ///< Left out, since they belong to an earlier run.
    std::size_t undated = 0;             ///< Left out for want of a start or a run time.
};

Ending endingOf(Outcome outcome);

/// Whether the record can be placed on its run's timeline.
bool isDated(const Record& record);
bool tellsOfRun(const RecordSet& set);

/// Turns a record's `host` into the names of its nodes.
using HostSplitter = std::function<std::vector<std::string>(const std::string& host)>;

/// A record is a retry if it follows one of the same name that did not succeed.
RunStory storyOf(const RecordSet& set, const HostSplitter& hostsOf);

} // namespace forerun
