// Unfolds sequential processes into the slots and moves of a system.
#pragma once

#include "core/models/pepa/constants.h"

namespace forerun::pepa {

using Offers = std::map<std::string, Offer>; ///< By action.

/// All that fails throws an `InputError`.
class ComponentBuilder {
public:
    struct Members {
        TermId term;
        double count = 1;
    };

    /// All must outlive it. It checks every activity, also one that is never reached.
    ComponentBuilder(const Syntax& syntax, Constants& constants,
                     const std::vector<std::string>& without, System& system);

    /// What a name stands for, through all aliases. Any other term is itself.
    const Term& meaningOf(TermId term) const;
    bool isSequential(TermId term) const;

    /// Adds one component that starts with these members.
    Offers add(const std::vector<Members>& members, const std::string& label = {});

private:
    void findTwins();
    std::string textOf(TermId id, std::size_t room) const;
    void findPrefixes(TermId id, std::vector<TermId>& found);
    void spend(const Term& term);

    const Syntax& syntax_;
    const std::vector<std::string>& without_;
    System& system_;
    IdVector<TermId, TermId>
        twins_; ///< The first term that is written alike, and so the same state.
    IdVector<TermId, Index> activities_;
    std::size_t effort_ = 0;
};

} // namespace forerun::pepa
