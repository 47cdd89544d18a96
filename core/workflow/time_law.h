// A task's time as its author writes it: one formula, or one for each cluster.
#pragma once

#include "core/base/field.h"
#include "core/math/expression.h"

namespace forerun {

struct NamedFormula {
    std::string name;
    Expression formula;
};

struct TimeLaw {
    std::optional<Expression> atSpeedOne;
    std::vector<NamedFormula> byCluster; ///< Taken as they stand, whatever the cluster's speed.

    bool empty() const { return !atSpeedOne && byCluster.empty(); }
};

TimeLaw readTimeLaw(const Field& field);
double readSpread(const Field& field);
Tree toTree(const TimeLaw& law);
std::string toString(const TimeLaw& law);

} // namespace forerun
