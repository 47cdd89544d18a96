#include "core/models/symbolic/validation.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/symbolic/runs.h"
#include <fmt/format.h>

namespace forerun::symbolic {

using demand::Amount;
using demand::Outline;

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"pass", "not-measured", "fail"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view nameOf(Focus::Reason reason) {
    constexpr std::array names{"parameter", "wrong", "unclaimed", "largest"};
    return names[static_cast<std::size_t>(reason)];
}

Verdict Check::verdict() const {
    return comparisons.empty()                    ? Verdict::NotMeasured
           : std::abs(worst()->error) > tolerance ? Verdict::Fail
                                                  : Verdict::Pass;
}

const Comparison* Check::worst() const {
    const auto found = std::ranges::max_element(
        comparisons, {}, [](const Comparison& one) { return std::abs(one.error); });
    return found == comparisons.end() ? nullptr : &*found;
}

const demand::Claim* Check::claimIn(const Outline& outline) const {
    if (!amount) {
        return &outline.derived[subject].claim;
    }
    const std::optional<demand::Claim>& claim = outline.blocks[subject].claims[*amount];
    return claim ? &*claim : nullptr;
}

bool Check::isSum(const Outline& outline) const {
    return claimIn(outline) == nullptr && amount != Amount::Calls;
}

Location Check::placeIn(const Outline& outline) const {
    const demand::Claim* claim = claimIn(outline);
    return claim != nullptr ? claim->place : outline.blocks[subject].place;
}

std::string Check::nameIn(const Outline& outline) const {
    return amount ? std::string(nameOf(*amount)) : outline.derived[subject].name;
}

std::size_t Validation::count(Verdict verdict, const Outline& outline, bool ofSums) const {
    return std::ranges::count_if(checks, [&](const Check& check) {
        return check.isSum(outline) == ofSums && check.verdict() == verdict;
    });
}

const Check* Validation::checkOf(std::size_t block, Amount amount) const {
    const auto found = std::ranges::find_if(checks, [&](const Check& check) {
        return check.amount == amount && check.subject == block;
    });
    return found == checks.end() ? nullptr : &*found;
}

std::string errorText(double error) {
    return error == 0 ? "exact"
           : std::abs(error) < 5e-4
               ? "<0.1%"
               : fmt::format("{:+.{}f}%", 100 * error, std::abs(error) < 0.1 ? 1 : 0);
}

Diagnostic failureOf(const Check& check, const Outline& outline, const Validation& validation) {
    const Comparison& worst = *check.worst();
    const demand::Block* block = check.amount ? &outline.blocks[check.subject] : nullptr;
    const std::string subject =
        block != nullptr ? fmt::format("{} of {}", check.nameIn(outline), inQuotes(block->name))
                         : inQuotes(check.nameIn(outline));
    Diagnostic failure{.severity = check.isSum(outline) ? Severity::Warning : Severity::Error,
                       .location = check.placeIn(outline)};
    failure.problem = fmt::format("{}: {} {:.7g}, measured {:.7g} ({}), on rank {} with {}",
                                  subject, check.isSum(outline) ? "its parts come to" : "asserted",
                                  worst.asserted, worst.measured, errorText(worst.error),
                                  worst.rank, describe(validation.runs[worst.run]));
    const std::string fitted =
        check.suggestion ? inQuotes(toString(*check.suggestion)) : "a formula";
    if (check.isSum(outline)) {
        failure.remedy = "mend the assertions inside it, or add one for the rest";
    } else if (check.amount == Amount::Calls && block->kind != demand::Block::Kind::Branch) {
        failure.remedy = fmt::format(
            "say how often it is called, with ma_branch_start and {} around it", fitted);
    } else if (check.amount == Amount::Iterations && worst.measured == 0 && !check.suggestion) {
        failure.remedy = "count them with ma_loop_count or ma_loop_step";
    } else {
        failure.remedy = check.suggestion ? fitted + " fits every run"
                                          : "no short formula fits; see whether ranks differ "
                                            "(ma_own_rank), or allow for it as in '... ~ 10%'";
    }
    return failure;
}

std::string describe(const Focus& focus, const Outline& outline) {
    if (focus.reason == Focus::Reason::Parameter) {
        return fmt::format("Mend {} first, since other formulas rest on it.",
                           inQuotes(outline.derived[focus.subject].name));
    }
    const demand::Block& block = outline.blocks[focus.subject];
    const std::string path =
        inQuotes(block.name) +
        (block.place.line > 0 ? fmt::format(" on line {}", block.place.line) : "");
    const std::string share =
        fmt::format("{} of the program's {}", formatPercent(focus.share), nameOf(focus.amount));
    return focus.reason == Focus::Reason::Wrong
               ? fmt::format("Refine {} first: it is off by {}.", path, share)
           : focus.reason == Focus::Reason::Unclaimed
               ? fmt::format("Refine {} first: {} are in it, outside of any assertion.", path,
                             share)
               : fmt::format("The block to refine further is {}, with {}.", path, share);
}

} // namespace forerun::symbolic
