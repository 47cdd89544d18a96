#include "core/models/scaling/scaling_model.h"

#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/scaling/formula.h"
#include "core/models/scaling/law_format.h"
#include "core/workflow/workflow.h"

#include "core/models/scaling/law_equations.h"
#include <algorithm>
#include <cmath>

namespace forerun {

using scaling::Estimate;
using scaling::Law;

ScalingModel::ScalingModel(Laws laws) : laws_(std::move(laws)), basis_(basisOf(laws_.time)) {}

ModelPointer ScalingModel::load(const Field& payload) {
    payload.allowOnly({"time", "memory", "output_size", "machine"});
    Laws laws{scaling::readLaw(payload.require("time"))};
    if (const auto memory = payload.find("memory")) {
        laws.memory = scaling::readLaw(*memory);
    }
    if (const auto size = payload.find("output_size")) {
        laws.outputSize = scaling::readLaw(*size);
    }
    if (const auto machine = payload.find("machine")) {
        laws.transfer = scaling::readTransfer(*machine);
    }
    return std::make_shared<ScalingModel>(std::move(laws));
}

Tree ScalingModel::payload() const {
    Tree tree = Tree::map();
    tree.set("machine", toTree(laws_.transfer));
    tree.set("time", toTree(laws_.time));
    tree.setIfAny("memory", laws_.memory ? toTree(*laws_.memory) : Tree());
    tree.setIfAny("output_size", laws_.outputSize ? toTree(*laws_.outputSize) : Tree());
    return tree;
}

std::vector<std::string> ScalingModel::parameters() const {
    std::vector<std::string> names = laws_.time.parameters();
    for (const auto* law : {&laws_.memory, &laws_.outputSize}) {
        for (const std::string& name : *law ? (*law)->parameters() : std::vector<std::string>()) {
            addOnce(names, name);
        }
    }
    std::erase(names, builtin::cores);
    std::erase(names, builtin::nodes);
    return names;
}

std::vector<std::string> ScalingModel::machines() const {
    std::vector<std::string> names{laws_.transfer.home.name};
    for (const scaling::Slowdown& slowdown : laws_.transfer.measured) {
        names.push_back(slowdown.machine);
    }
    std::erase(names, "");
    return names;
}

std::string ScalingModel::summary() const {
    return formulaOf(laws_.time);
}

std::optional<Equations> ScalingModel::equations(Readership readership) const {
    Equations equations{
        readership == Readership::People
            ? "The likeliest laws, in seconds and bytes, on a node of speed 1."
            : "Median seconds and bytes over all likely laws, on a node of speed 1."};
    scaling::addLaw(equations, "time", laws_.time, laws_.transfer.to({}).factor, readership);
    if (laws_.memory) {
        scaling::addLaw(equations, "memory", *laws_.memory, 1, readership);
    }
    if (laws_.outputSize) {
        scaling::addLaw(equations, "output_size", *laws_.outputSize, 1, readership);
    }
    return withInputs(std::move(equations), *this);
}

std::optional<Estimate> ScalingModel::timeAt(const Scope& scope,
                                             const Allocation& allocation) const {
    const auto time = laws_.time.estimate(scope);
    if (!time) {
        return std::nullopt;
    }
    const scaling::Slowdown slowdown = laws_.transfer.to(allocation.machine);
    return time->scaled(slowdown.factor / (1 - allocation.load), slowdown.doubt);
}

Prediction ScalingModel::predict(const Scope& arguments, const Allocation& allocation) const {
    const Scope scope = withAllocation(arguments, allocation);
    const auto amountOf = [&](const std::optional<Law>& law) {
        const auto estimate = law ? law->estimate(scope) : std::nullopt;
        return estimate ? std::optional(estimate->distribution()) : std::nullopt;
    };
    Prediction prediction{.memory = amountOf(laws_.memory),
                          .outputBytes = amountOf(laws_.outputSize)};
    if (const auto time = timeAt(scope, allocation)) {
        prediction.time = time->distribution();
        prediction.source = basis_;
        prediction.extrapolated = time->extrapolated;
    } else {
        prediction.source = whyUnknown(laws_.time.parameters(), scope);
    }
    return prediction;
}

// The mean is an average over many laws and their doubts, so a central difference serves better
// than the derivative of any one formula.
Scope ScalingModel::sensitivities(const Scope& arguments, const Allocation& allocation) const {
    const Scope scope = withAllocation(arguments, allocation);
    if (!timeAt(scope, allocation)) {
        return {};
    }
    Scope slopes;
    for (const std::string& name : namesWithAllocation(*this)) {
        const double value = scope.find(name).value_or(0);
        const double step = value == 0 ? 1e-6 : 1e-5 * value;
        const auto meanAt = [&](double moved) {
            Scope nearby = scope;
            nearby.set(name, moved);
            return timeAt(nearby, allocation).value_or(Estimate()).distribution().mean();
        };
        slopes.set(name, (meanAt(value + step) - meanAt(value - step)) / (2 * step));
    }
    return slopes;
}

} // namespace forerun
