// The values of a model's constants, and of the rates and sizes that use them.
#pragma once

#include "core/models/pepa/system.h"

#include <set>

namespace forerun::pepa {

/// All that fails throws an `InputError`.
class Constants {
public:
    /// They may be defined in any order. `syntax` must outlive this.
    Constants(const Syntax& syntax, const Scope& settings);

    /// In the order of the text.
    Scope all() const;
    Activity activityOf(const Term& prefix);
    double sizeOf(const Amount& size);

private:
    struct Entry {
        const Amount* amount = nullptr;
        std::optional<double> value;
        bool isPassive = false;
        bool isUnderWay = false;
    };
    struct Uses {
        Scope constants;
        std::vector<std::string> passives; ///< The names that stand for a passive rate.
        bool hasPopulations = false;
    };

    void resolve(Entry& entry, const std::string& name, int depth);
    Uses usesOf(const Amount& amount, bool mayCount, int depth);
    [[noreturn]] void refuseName(const Amount& amount, const std::string& name) const;

    const Syntax& syntax_;
    std::map<std::string, Entry> entries_;
    std::set<std::string> processes_;
};

/// `scope` must have all of its names.
double rateOf(const Activity& activity, const Scope& scope, const std::string& file);

} // namespace forerun::pepa
