#include "core/models/formula/formula_model.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/math/formula_field.h"
#include "core/models/allocation_scope.h"
#include "core/workflow/workflow.h"

#include <fmt/format.h>

namespace forerun {
namespace {

std::optional<Distribution> amountOf(std::string_view what, const Expression& formula,
                                     const Scope& scope, double divisor = 1,
                                     std::optional<double> spread = {}) {
    const auto value = evaluate(formula, scope);
    if (!value) {
        return std::nullopt;
    }
    const double amount = *value / divisor;
    if (std::isnan(amount) || amount < 0 || amount > largestAmount) {
        throw InputError({},
                         fmt::format("the {} {} comes to {}", what, inQuotes(toString(formula)),
                                     formatNumber(amount)),
                         "make it finite, and zero or more");
    }
    return Distribution(std::abs(amount), spread);
}

} // namespace

ModelPointer FormulaModel::load(const Field& payload) {
    payload.allowOnly({"time", "spread", "memory", "output_size"});
    const Field time = payload.require("time");
    Laws laws{readTimeLaw(time)};
    if (laws.time.empty()) {
        time.fail("'time' names no cluster", "write a formula, or one for each cluster");
    }
    if (const auto spread = payload.find("spread")) {
        laws.spread = readSpread(*spread);
    }
    if (const auto memory = payload.find("memory")) {
        laws.memory = readAmountFormula(*memory, dimension::size);
    }
    if (const auto size = payload.find("output_size")) {
        laws.outputSize = readAmountFormula(*size, dimension::size);
    }
    return std::make_shared<FormulaModel>(std::move(laws));
}

Tree FormulaModel::payload() const {
    Tree tree = Tree::map();
    tree.set("time", toTree(laws_.time));
    tree.setIfAny("spread", laws_.spread ? Tree::number(*laws_.spread) : Tree());
    tree.setIfAny("memory", laws_.memory ? toTree(*laws_.memory) : Tree());
    tree.setIfAny("output_size", laws_.outputSize ? toTree(*laws_.outputSize) : Tree());
    return tree;
}

std::vector<std::string> FormulaModel::parameters() const {
    std::vector<std::string> result;
    const auto collect = [&](const std::optional<Expression>& formula) {
        for (const std::string& name : formula ? formula->names() : std::vector<std::string>()) {
            if (name != builtin::cores && name != builtin::nodes &&
                std::ranges::find(result, name) == result.end()) {
                result.push_back(name);
            }
        }
    };
    collect(laws_.time.atSpeedOne);
    for (const NamedFormula& entry : laws_.time.byCluster) {
        collect(entry.formula);
    }
    collect(laws_.memory);
    collect(laws_.outputSize);
    return result;
}

std::vector<std::string> FormulaModel::machines() const {
    std::vector<std::string> clusters;
    for (const NamedFormula& entry : laws_.time.byCluster) {
        clusters.push_back(entry.name);
    }
    return clusters;
}

std::string FormulaModel::summary() const {
    return toString(laws_.time);
}

std::optional<Equations> FormulaModel::equations(Readership /*readership*/) const {
    Equations equations{"Mean seconds and bytes, on a node of speed 1 unless a cluster is named."};
    const auto add = [&](const std::string& name, const std::optional<Expression>& formula) {
        if (formula) {
            equations.results.push_back({name, *formula});
        }
    };
    add("time", laws_.time.atSpeedOne);
    for (const NamedFormula& entry : laws_.time.byCluster) {
        add("time_" + entry.name, entry.formula);
    }
    add("memory", laws_.memory);
    add("output_size", laws_.outputSize);
    return withInputs(std::move(equations), *this);
}

FormulaModel::Choice FormulaModel::timeOn(const Allocation& allocation) const {
    const double share = 1 - allocation.load;
    if (laws_.time.atSpeedOne) {
        return {&*laws_.time.atSpeedOne, allocation.machine.speed * share};
    }
    const auto& byCluster = laws_.time.byCluster;
    const auto entry = std::ranges::find(byCluster, allocation.machine.name, &NamedFormula::name);
    return entry == byCluster.end() ? Choice() : Choice{&entry->formula, share};
}

Prediction FormulaModel::predict(const Scope& arguments, const Allocation& allocation) const {
    const Scope scope = withAllocation(arguments, allocation);
    Prediction prediction;
    if (const Choice choice = timeOn(allocation); choice.formula != nullptr) {
        prediction.time = amountOf("time", *choice.formula, scope, choice.divisor, laws_.spread);
        prediction.source =
            prediction.time ? "a formula" : whyUnknown(choice.formula->names(), scope);
    } else {
        prediction.source = fmt::format("its time is given only on {}", listOf(machines()));
    }
    if (laws_.memory) {
        prediction.memory = amountOf("memory", *laws_.memory, scope);
    }
    if (laws_.outputSize) {
        prediction.outputBytes = amountOf("output size", *laws_.outputSize, scope);
    }
    return prediction;
}

Scope FormulaModel::sensitivities(const Scope& arguments, const Allocation& allocation) const {
    const Choice choice = timeOn(allocation);
    if (choice.formula == nullptr) {
        return {};
    }
    const Scope scope = withAllocation(arguments, allocation);
    Scope slopes;
    for (const std::string& name : namesWithAllocation(*this)) {
        if (const auto time = evaluateWithSlope(*choice.formula, scope, name)) {
            slopes.set(name, time->slope / choice.divisor);
        }
    }
    return slopes;
}

} // namespace forerun
