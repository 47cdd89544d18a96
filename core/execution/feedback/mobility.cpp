#include "core/execution/feedback/mobility.h"

#include "core/execution/slurm/remote/staging.h"

namespace forerun {
namespace {

bool seesOurFiles(const Run& run, ClusterId cluster) {
    const std::optional<SlurmTarget>& target = run.plan->pool.clusters[cluster].slurm;
    if (!target) {
        return true;
    }
    const auto site = slurm::knownSite(run.folder, cluster);
    return site ? site->sharesWorkdir : target->host.empty() && target->workdir.empty();
}

} // namespace

bool declaresItsFiles(const TaskGraph& graph, TaskId task) {
    std::vector<std::string> paths;
    for (const auto* files : {&graph.tasks[task].inputs, &graph.tasks[task].outputs}) {
        for (const FileUse& file : *files) {
            if (!file.spec->site.empty()) {
                return false;
            }
            paths.push_back(file.path);
        }
    }
    const auto carriesFiles = [&](EdgeId edge) { return !graph.sources[edge].files.empty(); };
    return !paths.empty() && slurm::pathsInside(paths).size() == paths.size() &&
           std::ranges::all_of(graph.dag.incoming(task), carriesFiles) &&
           std::ranges::all_of(graph.dag.outgoing(task), carriesFiles);
}

Mobility::Mobility(const Run& run) {
    const Pool& pool = run.plan->pool;
    std::map<std::pair<std::string, std::string>, int> folders;
    std::set<int> keeping;
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        View view{.isOpen = cluster.available && (cluster.local || cluster.slurm) &&
                            !run.history.troubles().contains(id)};
        if (!seesOurFiles(run, id)) {
            const int next = static_cast<int>(folders.size()) + 1;
            view.folder = folders.try_emplace({cluster.slurm->host, cluster.slurm->workdir}, next)
                              .first->second;
            if (!cluster.slurm->fetchesAll) {
                keeping.insert(view.folder);
            }
        }
        views_.add(view);
    }
    for (View& view : views_) {
        view.keepsFiles = keeping.contains(view.folder);
    }
}

bool Mobility::allows(ClusterId from, ClusterId to, bool declaresFiles) const {
    const View& here = views_[from];
    const View& there = views_[to];
    const bool canCopy = declaresFiles && !here.keepsFiles && !there.keepsFiles;
    return from == to || (there.isOpen && (here.folder == there.folder || canCopy));
}

} // namespace forerun
