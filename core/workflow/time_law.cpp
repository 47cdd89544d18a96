#include "core/workflow/time_law.h"

#include "core/base/text.h"
#include "core/math/distribution.h"
#include "core/math/formula_field.h"

namespace forerun {

TimeLaw readTimeLaw(const Field& field) {
    if (!field.tree().isMap()) {
        return {.atSpeedOne = readAmountFormula(field, dimension::time)};
    }
    TimeLaw law;
    for (const Field& entry : field.entries()) {
        law.byCluster.push_back({entry.key(), readAmountFormula(entry, dimension::time)});
    }
    return law;
}

double readSpread(const Field& field) {
    const double spread = field.amount();
    if (spread > largestSpread) {
        field.fail("the spread is " + field.text(), "give it as a share of the mean, as in 0.1");
    }
    return spread;
}

Tree toTree(const TimeLaw& law) {
    if (law.atSpeedOne) {
        return toTree(*law.atSpeedOne);
    }
    Tree tree = Tree::map();
    for (const auto& [cluster, formula] : law.byCluster) {
        tree.set(cluster, toTree(formula));
    }
    return tree;
}

std::string toString(const TimeLaw& law) {
    if (law.atSpeedOne) {
        return toString(*law.atSpeedOne);
    }
    std::vector<std::string> parts;
    for (const auto& [cluster, formula] : law.byCluster) {
        parts.push_back(toString(formula) + " on " + cluster);
    }
    return join(parts, ", ");
}

} // namespace forerun
