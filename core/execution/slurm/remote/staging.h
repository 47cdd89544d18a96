// Which files travel between our working folder and a cluster that does not see it.
//
// Our folder is the hub. An output comes back unless only tasks of the same site read it, and an
// input goes out unless that site made it.
#pragma once

#include "core/execution/slurm/remote/copy.h"
#include "core/execution/slurm/site.h"
#include "core/execution/slurm/verdict.h"

#include <set>

namespace forerun::slurm {

/// For each attempt that cannot go on, the cause.
using Obstacles = std::map<AttemptId, std::string>;

/// In normal form. What lies outside the working folder is the site's own, and is never written to.
std::vector<std::string> pathsInside(const std::vector<std::string>& declared);

/// The two directions may be used at once, each by one thread. Both tell the inbox of their copies,
/// and throw `HostError` and `Cancelled`.
class Staging {
public:
    Staging(const RunContext& run, ClusterId cluster, Site site);

    bool hasInputsToSend(AttemptId attempt) const;
    bool hasResultsToFetch() const { return !site_.sharesRoot; }

    void sendInputs(const std::vector<Order>& orders, const std::stop_token& stop);
    /// Logs and states, and the outputs of those that succeeded.
    Obstacles fetchResults(const std::vector<Finding>& findings, const std::stop_token& stop) const;

private:
    struct Use {
        std::optional<TaskId> producer;
        bool readOnSite = false;
        bool readElsewhere = false;
    };

    bool isOnSite(TaskId task) const;
    /// Of the path, or of the nearest folder around it that a task makes.
    std::optional<TaskId> producerOf(const std::string& path) const;
    bool holdsOutputs(const std::string& folder) const;
    bool comesBack(const std::string& output) const;
    std::vector<std::string> inputsToSend(AttemptId attempt) const;

    const RunContext& run_;
    ClusterId cluster_;
    Site site_;
    std::map<std::string, Use> uses_;
    std::set<std::string> sent_;
};

} // namespace forerun::slurm
