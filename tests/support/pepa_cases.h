// PEPA models for tests: from text, and at random with their chains worked out by the book.
#pragma once

#include "core/models/pepa/system.h"

#include <map>

namespace forerun::test {

pepa::System pepaFrom(const std::string& text, const pepa::Settings& settings = {});

/// Its rates are all active, except that some actions are passive throughout one component.
struct RandomPepa {
    explicit RandomPepa(unsigned seed);

    std::string text;
    /// The mean count in each state, after so long. It follows the structural rules on terms, with
    /// every member of an array on its own, and shares no code with the product.
    std::map<std::string, double> countsAt(double time) const;

    struct Prefix {
        std::string action;
        double rate = 0;
        int to = 0;
    };
    struct Part {
        std::vector<std::vector<Prefix>> states;
        int copies = 1;
        std::vector<std::string> shared; ///< With all parts before it.
        bool isPassive = false;          ///< In the shared actions.
    };
    std::vector<Part> parts;
};

} // namespace forerun::test
