// How an outline's claims have stood up to the runs.
#pragma once

#include "core/base/field.h"
#include "core/models/demand/outline.h"

namespace forerun::symbolic {

/// From the best to the worst.
enum class Verdict : std::uint8_t { Pass, NotMeasured, Fail };

/// "pass", "not-measured", "fail"
std::string_view nameOf(Verdict verdict);

/// For one call, on the rank of a run that is farthest off.
struct Comparison {
    std::size_t run = 0;
    int rank = 0;
    double asserted = 0;
    double measured = 0;
    /// Asserted over measured, less one, without what the annotations themselves may have cost. It
    /// is 1 where something was asserted and nothing happened.
    double error = 0;
};

struct Check {
    /// An amount of a block, or else a derived parameter.
    std::optional<demand::Amount> amount;
    std::size_t subject = 0; ///< A place among the outline's blocks, or its derived parameters.
    double tolerance = 0;
    std::vector<Comparison> comparisons;  ///< For each run that has measured it.
    std::optional<Expression> suggestion; ///< For one that fails.

    Verdict verdict() const;
    /// Null if it was not measured.
    const Comparison* worst() const;
    /// Null for a sum of the blocks inside, and for a block that is taken to be called once.
    const demand::Claim* claimIn(const demand::Outline& outline) const;
    /// Whether it tests the sum of the blocks inside, and not an assertion.
    bool isSum(const demand::Outline& outline) const;
    Location placeIn(const demand::Outline& outline) const;
    /// "flops", or the parameter's name.
    std::string nameIn(const demand::Outline& outline) const;
};

/// Where more work on the annotations would do most good.
struct Focus {
    enum class Reason : std::uint8_t {
        Parameter, ///< A derived parameter is wrong, and all that uses it with it.
        Wrong,
        Unclaimed, ///< It does work that no assertion covers.
        Largest,   ///< All is well, and this does most.
    };

    Reason reason = Reason::Largest;
    std::size_t subject = 0; ///< As in a `Check`.
    demand::Amount amount = demand::Amount::Flops;
    double share = 0; ///< Of the program's.
};

/// "parameter", "wrong", "unclaimed", "largest"
std::string_view nameOf(Focus::Reason reason);

struct Validation {
    std::vector<Scope> runs;
    std::string counters; ///< What has counted flops, loads and stores.
    std::vector<Check> checks;
    std::optional<Focus> focus;

    /// Of the assertions, or of the sums.
    std::size_t count(Verdict verdict, const demand::Outline& outline, bool ofSums = false) const;
    /// Null if there is none.
    const Check* checkOf(std::size_t block, demand::Amount amount) const;
};

/// What is wrong with a check that fails, and what to do.
Diagnostic failureOf(const Check& check, const demand::Outline& outline,
                     const Validation& validation);
/// A sentence.
std::string describe(const Focus& focus, const demand::Outline& outline);
/// "exact", "+1.5%"
std::string errorText(double error);

Validation readValidation(const Field& field, const demand::Outline& outline);
Tree toTree(const Validation& validation);

} // namespace forerun::symbolic
