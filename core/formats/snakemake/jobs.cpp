#include "core/formats/snakemake/jobs.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <set>

namespace forerun::snakemake {
namespace {

void inheritWildcards(Job& job, const std::vector<Job>& jobs) {
    std::map<std::string, std::set<std::string>> offered;
    for (const std::size_t parent : job.parents) {
        for (const auto& [name, value] : jobs[parent].wildcards) {
            offered[name].insert(value);
        }
    }
    for (const auto& [name, values] : offered) {
        if (values.size() == 1) {
            job.wildcards.emplace(name, *values.begin());
        }
    }
}

// Parents come first. Jobs on a cycle are missing, and are refused later.
std::vector<std::size_t> parentsFirst(const std::vector<Job>& jobs,
                                      const std::vector<std::vector<std::size_t>>& children) {
    std::vector<std::size_t> order;
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        waiting.push_back(jobs[i].parents.size());
        if (waiting.back() == 0) {
            order.push_back(i);
        }
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const std::size_t child : children[order[next]]) {
            if (--waiting[child] == 0) {
                order.push_back(child);
            }
        }
    }
    return order;
}

} // namespace

std::string jobName(const std::string& rule, const std::map<std::string, std::string>& wildcards) {
    std::vector<std::string> pairs;
    pairs.reserve(wildcards.size());
    for (const auto& [name, value] : wildcards) {
        pairs.push_back(fmt::format("{}={}", name, value));
    }
    return pairs.empty() ? rule : fmt::format("{}({})", rule, join(pairs, ", "));
}

StepId addJob(WorkflowBuilder& builder, const Job& job) {
    const StepId step =
        builder.addDistinct(jobName(job.rule, job.wildcards), job.number, job.rule, job.line);
    if (job.costsNothing) {
        builder.setTime(step, 0);
    }
    return step;
}

void addGraph(WorkflowBuilder& builder, std::vector<Job> jobs) {
    std::map<std::string, std::size_t> jobsOfRule;
    std::vector<std::vector<std::size_t>> children(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        ++jobsOfRule[jobs[i].rule];
        for (const std::size_t parent : jobs[i].parents) {
            children[parent].push_back(i);
        }
    }
    for (const std::size_t i : parentsFirst(jobs, children)) {
        if (jobsOfRule[jobs[i].rule] > 1) {
            inheritWildcards(jobs[i], jobs);
        }
        // By convention this rule only names the targets.
        jobs[i].costsNothing |= jobs[i].rule == "all" && children[i].empty();
    }
    std::vector<StepId> steps;
    steps.reserve(jobs.size());
    for (const Job& job : jobs) {
        steps.push_back(addJob(builder, job));
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        for (const std::size_t parent : jobs[i].parents) {
            builder.link(steps[parent], steps[i], jobs[i].line);
        }
    }
}

} // namespace forerun::snakemake
