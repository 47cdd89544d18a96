#include "core/execution/slurm/remote/staging.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::slurm {
namespace {

// Visits the path and then each folder around it, until `visit` returns true.
template <class Uses, class Visit>
bool anyAround(const Uses& uses, std::string path, const Visit& visit) {
    while (!path.empty()) {
        if (const auto found = uses.find(path); found != uses.end() && visit(found->second)) {
            return true;
        }
        const std::size_t slash = path.rfind('/');
        path.resize(slash == std::string::npos ? 0 : slash);
    }
    return false;
}

template <class Uses, class Visit>
bool anyBelow(const Uses& uses, const std::string& folder, const Visit& visit) {
    const std::string prefix = folder + '/';
    for (auto use = uses.lower_bound(prefix); use != uses.end() && use->first.starts_with(prefix);
         ++use) {
        if (visit(use->second)) {
            return true;
        }
    }
    return false;
}

using Ends = std::pair<std::optional<TaskId>, std::optional<TaskId>>;

void tellCopies(const RunContext& run, double began, const std::map<Ends, double>& bytes) {
    const double now = run.now();
    for (const auto& [ends, sum] : bytes) {
        run.inbox.tell(FilesCopied{now, now - began, ends.first, ends.second, sum});
    }
}

} // namespace

std::vector<std::string> pathsInside(const std::vector<std::string>& declared) {
    std::vector<std::string> paths;
    for (const std::string& path : declared) {
        std::string normal = std::filesystem::path(path).lexically_normal();
        if (normal.ends_with('/')) {
            normal.pop_back();
        }
        if (!normal.empty() && !normal.starts_with('/') && normal != "." && normal != ".." &&
            !normal.starts_with("../")) {
            paths.push_back(normal);
        }
    }
    return paths;
}

Staging::Staging(const RunContext& run, ClusterId cluster, Site site)
    : run_(run), cluster_(cluster), site_(std::move(site)) {
    if (site_.sharesWorkdir) {
        return;
    }
    for (const TaskId task : run.recipes.ids()) {
        for (const std::string& path : pathsInside(run.recipes[task].outputs)) {
            uses_[path].producer = task;
        }
        for (const std::string& path : pathsInside(run.recipes[task].inputs)) {
            (isOnSite(task) ? uses_[path].readOnSite : uses_[path].readElsewhere) = true;
        }
    }
}

bool Staging::isOnSite(TaskId task) const {
    const std::optional<SlurmTarget>& ours = run_.plan.pool.clusters[cluster_].slurm;
    const Cluster& other = run_.clusterOf(task);
    return ours && other.slurm && other.slurm->host == ours->host &&
           other.slurm->workdir == ours->workdir;
}

std::optional<TaskId> Staging::producerOf(const std::string& path) const {
    std::optional<TaskId> producer;
    anyAround(uses_, path, [&](const Use& use) {
        producer = use.producer;
        return producer.has_value();
    });
    return producer;
}

bool Staging::holdsOutputs(const std::string& folder) const {
    return anyBelow(uses_, folder, [](const Use& use) { return use.producer.has_value(); });
}

bool Staging::comesBack(const std::string& output) const {
    const auto readElsewhere = [](const Use& use) { return use.readElsewhere; };
    return run_.plan.pool.clusters[cluster_].slurm->fetchesAll || !uses_.at(output).readOnSite ||
           anyAround(uses_, output, readElsewhere) || anyBelow(uses_, output, readElsewhere);
}

std::vector<std::string> Staging::inputsToSend(AttemptId attempt) const {
    const TaskId task = attempt.task;
    std::vector<std::string> paths = pathsInside(run_.recipes[task].inputs);
    if (attempt.number > 1 && run_.plan.pool.clusters[cluster_].slurm->fetchesAll) {
        return paths; // The user may have mended our copy of any.
    }
    std::erase_if(paths, [&](const std::string& path) {
        // A task that rewrites its input has yet to get it.
        const std::optional<TaskId> producer = producerOf(path);
        return producer && *producer != task && isOnSite(*producer);
    });
    return paths;
}

bool Staging::hasInputsToSend(AttemptId attempt) const {
    return !site_.sharesWorkdir && !inputsToSend(attempt).empty();
}

void Staging::sendInputs(const std::vector<Order>& orders, const std::stop_token& stop) {
    std::vector<Parcel> parcels;
    std::map<std::string, std::vector<AttemptId>> readers;
    for (const Order& order : orders) {
        for (const std::string& path : inputsToSend(order.attempt)) {
            if (!sent_.contains(path)) {
                readers[path].push_back(order.attempt);
            }
        }
    }
    parcels.reserve(readers.size());
    for (const auto& [path, attempts] : readers) {
        parcels.push_back({path, holdsOutputs(path)});
    }
    const double began = run_.now();
    const std::vector<Delivery> deliveries =
        copyChanged({site_.host, run_.plan.workdir, site_.workdir}, parcels, stop);
    std::map<Ends, double> bytes;
    for (std::size_t i = 0; i < parcels.size(); ++i) {
        const std::string& path = parcels[i].path;
        if (const auto copied = deliveries[i].bytes) {
            bytes[{producerOf(path), readers[path].front().task}] += *copied;
        }
        // One that neither side has is for the command to complain of, as it would here.
        if (deliveries[i].atSource && !parcels[i].merges) {
            sent_.insert(path);
        }
    }
    tellCopies(run_, began, bytes);
}

Obstacles Staging::fetchResults(const std::vector<Finding>& findings,
                                const std::stop_token& stop) const {
    std::vector<Parcel> records;
    std::vector<Parcel> outputs;
    std::vector<AttemptId> makers;
    for (const Finding& finding : findings) {
        const AttemptId attempt = finding.order.attempt;
        for (const std::string_view suffix : {stateSuffix, logSuffix}) {
            records.push_back({stemOf(run_.plan, attempt).string().append(suffix)});
        }
        if (site_.sharesWorkdir || !finding.succeeded()) {
            continue;
        }
        for (const std::string& path : pathsInside(run_.recipes[attempt.task].outputs)) {
            if (comesBack(path)) {
                outputs.push_back({path, holdsOutputs(path)});
                makers.push_back(attempt);
            }
        }
    }
    copyPresent({site_.host, run_.folder.root, site_.root, Route::Way::FromHost}, records, stop);
    const double began = run_.now();
    const std::vector<Delivery> deliveries = copyChanged(
        {site_.host, run_.plan.workdir, site_.workdir, Route::Way::FromHost}, outputs, stop);
    Obstacles obstacles;
    std::map<Ends, double> bytes;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (const auto copied = deliveries[i].bytes) {
            bytes[{makers[i].task, std::nullopt}] += *copied;
        } else if (!deliveries[i].atSource && !deliveries[i].atTarget) {
            obstacles[makers[i]] = fmt::format("its output {} is gone from {}",
                                               inQuotes(outputs[i].path), site_.host.title());
        }
    }
    tellCopies(run_, began, bytes);
    return obstacles;
}

} // namespace forerun::slurm
