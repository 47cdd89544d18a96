#include "core/models/symbolic/focus.h"

#include <cmath>

namespace forerun::symbolic {
namespace {

using demand::Amount;
using demand::Outline;

bool failsAt(const Validation& validation, std::size_t block, Amount amount) {
    const Check* check = validation.checkOf(block, amount);
    return check != nullptr && check->verdict() == Verdict::Fail;
}

// What the blocks inside explain is theirs. The rest is the block's own fault.
std::optional<Focus> faultOf(const Outline& outline, const Validation& validation,
                             const RunTotals& run, std::size_t block, Amount amount,
                             double tolerance) {
    const bool isClaimed = outline.blocks[block].claims[amount].has_value();
    bool isWrong = failsAt(validation, block, isClaimed ? amount : Amount::Iterations);
    double gap = run.gap[block][amount];
    for (const std::size_t child :
         isClaimed ? std::vector<std::size_t>() : outline.childrenOf(block)) {
        gap -= run.gap[child][amount];
        isWrong = isWrong || failsAt(validation, child, Amount::Calls);
    }
    bool isCovered = isClaimed;
    for (std::size_t outer = block; outer != 0 && !isCovered;) {
        outer = outline.blocks[outer].parent;
        isCovered = outline.blocks[outer].claims[amount].has_value();
    }
    const double share = std::abs(gap) / std::max(run.measured[0][amount], 1.0);
    if (isWrong || (!isCovered && share > tolerance && gap > 0)) {
        return Focus{isWrong ? Focus::Reason::Wrong : Focus::Reason::Unclaimed, block, amount,
                     share};
    }
    return std::nullopt;
}

std::pair<bool, double> urgencyOf(const std::optional<Focus>& focus) {
    return focus ? std::pair(focus->reason == Focus::Reason::Wrong, focus->share)
                 : std::pair(false, 0.0);
}

std::optional<Focus> largestOf(const Outline& outline, const RunTotals& run) {
    std::optional<Focus> largest;
    for (std::size_t block = 0; block < outline.blocks.size(); ++block) {
        const double share =
            run.measured[block][Amount::Flops] / std::max(run.measured[0][Amount::Flops], 1.0);
        if (outline.childrenOf(block).empty() && share > (largest ? largest->share : 0)) {
            largest = {Focus::Reason::Largest, block, Amount::Flops, share};
        }
    }
    return largest;
}

} // namespace

std::optional<Focus> focusOf(const Outline& outline, const Validation& validation,
                             const std::vector<RunTotals>& runs, const Tolerances& tolerances) {
    for (const Check& check : validation.checks) {
        if (!check.amount && check.verdict() == Verdict::Fail) {
            return Focus{Focus::Reason::Parameter, check.subject};
        }
    }
    std::optional<Focus> worst;
    for (const Amount amount : demand::workAmounts) {
        for (std::size_t block = 0;
             validation.checkOf(0, amount) != nullptr && block < outline.blocks.size(); ++block) {
            for (const RunTotals& run : runs) {
                const auto fault =
                    faultOf(outline, validation, run, block, amount, tolerances[amount]);
                worst = urgencyOf(fault) > urgencyOf(worst) ? fault : worst;
            }
        }
    }
    return worst ? worst : largestOf(outline, runs.back());
}

} // namespace forerun::symbolic
