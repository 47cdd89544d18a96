#include "core/models/symbolic/runs.h"

#include "core/base/text.h"
#include <fmt/format.h>
#include <map>
#include <set>

namespace forerun::symbolic {
namespace {

void reportFaults(const std::vector<RankTrace>& traces, Warnings& warnings) {
    std::set<std::string> told;
    for (const RankTrace& trace : traces) {
        for (auto [where, diagnostic] : trace.faults) {
            diagnostic.location = where.place();
            if (diagnostic.severity == Severity::Error) {
                diagnostic.problem +=
                    trace.ranks > 1 ? fmt::format(", on rank {}", trace.rank) : "";
                throw InputError(diagnostic);
            }
            if (told.insert(diagnostic.text()).second) {
                warnings.push_back(diagnostic);
            }
        }
    }
}

Scope inputsOf(const RankTrace& trace) {
    Scope inputs;
    for (const Mark& mark : trace.declarations) {
        if (mark.marker == ma::Marker::Input || mark.marker == ma::Marker::Ranks) {
            inputs.set(mark.name, mark.value);
        }
    }
    return inputs;
}

std::set<std::string> namesIn(const Scope& scope) {
    std::set<std::string> names;
    for (const auto& [name, value] : scope.entries()) {
        names.insert(name);
    }
    return names;
}

void requireSameProgram(const RankTrace& trace, const RankTrace& first) {
    const std::string& own = trace.nodes.front().start.name;
    const std::string& other = first.nodes.front().start.name;
    if (own != other) {
        throw InputError({trace.file},
                         fmt::format("this trace is of the program {}, but {} is of {}",
                                     inQuotes(own), inQuotes(first.file), inQuotes(other)),
                         "give each program a folder of its own");
    }
    if (namesIn(inputsOf(trace)) != namesIn(inputsOf(first))) {
        throw InputError(
            {trace.file}, fmt::format("this trace has other inputs than {}", inQuotes(first.file)),
            "declare all inputs on every rank, and remove the traces of an older version");
    }
}

void requireEveryRank(TracedRun& run) {
    std::ranges::stable_sort(run.ranks, {}, &RankTrace::rank);
    const RankTrace& first = *run.ranks.front();
    int next = 0;
    for (const RankTrace* trace : run.ranks) {
        if (trace->rank < next) {
            throw InputError({trace->file},
                             fmt::format("this trace repeats rank {} of {}", trace->rank,
                                         inQuotes(run.ranks[next - 1]->file)),
                             "leave out one of the two runs");
        }
        if (trace->rank > next) {
            break;
        }
        ++next;
    }
    if (next < first.ranks) {
        throw InputError({first.file},
                         fmt::format("the run with {} lacks the trace of rank {}, and has {} of {}",
                                     describe(run.inputs), next, run.ranks.size(), first.ranks),
                         "see that every rank gets FORERUN_MA, has the same inputs, and comes to "
                         "ma_program_end");
    }
}

} // namespace

std::string describe(const Scope& inputs) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : inputs.entries()) {
        parts.push_back(fmt::format("{}={}", printable(name), exactNumber(value)));
    }
    return parts.empty() ? "no inputs" : join(parts, ", ");
}

std::vector<TracedRun> runsOf(const std::vector<RankTrace>& traces, Warnings& warnings) {
    reportFaults(traces, warnings);
    std::map<std::pair<int, std::map<std::string, double>>, TracedRun> byInputs;
    for (const RankTrace& trace : traces) {
        requireSameProgram(trace, traces.front());
        const Scope inputs = inputsOf(trace);
        TracedRun& run =
            byInputs[{trace.ranks, {inputs.entries().begin(), inputs.entries().end()}}];
        run.inputs = inputs;
        run.ranks.push_back(&trace);
    }
    std::vector<TracedRun> runs;
    for (auto& [key, run] : byInputs) {
        requireEveryRank(run);
        runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace forerun::symbolic
