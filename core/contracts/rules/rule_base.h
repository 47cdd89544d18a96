// A fuzzy decision procedure, evaluated by fuzzylite. docs/contracts.md describes its two
// languages.
#pragma once

#include "core/base/diagnostic.h"
#include "core/math/scope.h"

#include <memory>

namespace forerun {

struct FuzzyVariable {
    std::string name;
    double least = 0;
    double most = 0;
    std::vector<std::string> sets;
};

/// Copies share one engine, which they take turns at.
class RuleBase {
public:
    /// Reads FLL or the rule language, whichever it is. Throws `InputError` with line and column.
    RuleBase(std::string_view text, const std::string& file);

    const std::vector<FuzzyVariable>& inputs() const;
    const std::vector<FuzzyVariable>& outputs() const;

    /// Inputs are clamped to their range, or the worst would lie outside every set and pass unseen.
    /// An input that is absent is in none of its sets. An output for which no rule holds is absent.
    Scope evaluate(const Scope& values) const;
    /// How far `value` is in a set. `variable` must be one of `inputs()` or `outputs()` themselves.
    double membership(const FuzzyVariable& variable, std::size_t set, double value) const;

private:
    struct Engine;

    std::shared_ptr<Engine> engine_;
};

} // namespace forerun
