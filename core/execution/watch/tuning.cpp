#include "core/execution/watch/tuning.h"

#include "core/execution/watch/run_contracts.h"
#include "core/planning/tail_bound.h"

namespace forerun {

ContractBook tunedTerms(std::span<const Run> runs, double risk) {
    struct Kept {
        std::vector<double> ratios;
        double leastTolerance = 1;
    };
    std::map<std::string, Kept> kinds;
    for (const Run& run : runs) {
        const RunContracts contracts = readRunContracts(run.folder, *run.plan);
        for (const AttemptFacts& attempt : run.history.attempts()) {
            const auto& time = contracts.tasks[attempt.id.task].contract.time;
            if (!attempt.succeeded() || attempt.end->figures.disturbed ||
                attempt.end->figures.time <= 0 || !time || time->mean() <= 0) {
                continue;
            }
            Kept& kept = kinds[run.plan->kinds[run.plan->tasks[attempt.id.task].kind]];
            kept.ratios.push_back(attempt.end->figures.time / time->mean());
            const Contract sure{.time = time->withSpread(0)};
            kept.leastTolerance =
                std::max(kept.leastTolerance, *sure.toleratedSeconds() / time->mean());
        }
    }
    ContractBook book;
    for (auto& [kind, kept] : kinds) {
        const double tolerance =
            std::max(tailBound(std::move(kept.ratios), risk), kept.leastTolerance);
        book.terms.push_back(
            {.kind = kind,
             .tolerance = std::min(std::ceil(tolerance * 100) / 100, widestTolerance)});
    }
    return book;
}

} // namespace forerun
