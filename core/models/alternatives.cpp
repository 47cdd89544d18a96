#include "core/models/alternatives.h"

#include "core/base/text.h"
#include "core/models/allocation_scope.h"

namespace forerun {
namespace {

class Alternatives final : public Model {
public:
    explicit Alternatives(std::vector<Alternative> ways) : ways_(std::move(ways)) {
        for (Alternative& way : ways_) {
            for (const std::string& name : way.bound.model->parameters()) {
                if (std::ranges::count(way.bound.arguments, name, &NamedFormula::name) == 0) {
                    way.bound.arguments.push_back({name, Expression::name(name)});
                }
            }
        }
    }

    std::string_view kind() const override { return "alternatives"; }

    std::vector<std::string> parameters() const override {
        std::vector<std::string> names;
        for (const Alternative& way : ways_) {
            for (const NamedFormula& argument : way.bound.arguments) {
                std::ranges::for_each(argument.formula.names(),
                                      [&](const std::string& name) { addOnce(names, name); });
            }
        }
        std::erase(names, builtin::cores);
        std::erase(names, builtin::nodes);
        return names;
    }

    std::vector<std::string> machines() const override {
        std::vector<std::string> names;
        for (const Alternative& way : ways_) {
            std::ranges::for_each(way.bound.model->machines(),
                                  [&](const std::string& name) { addOnce(names, name); });
        }
        return names;
    }

    std::string summary() const override {
        std::vector<std::string> names;
        std::ranges::transform(ways_, std::back_inserter(names), &Alternative::name);
        return printable(join(names, " or "));
    }

    // Room is found before the way is chosen, so it needs the most memory of any.
    Prediction predict(const Scope& arguments, const Allocation& allocation) const override {
        Prediction best;
        std::optional<Distribution> memory;
        for (const Alternative& way : ways_) {
            Prediction own =
                way.bound.model->predict(argumentsOf(way, arguments, allocation), allocation);
            own.time =
                own.time && way.bound.spread ? own.time->withSpread(*way.bound.spread) : own.time;
            own.implementation = way.name;
            memory = own.memory && (!memory || own.memory->mean() > memory->mean()) ? own.memory
                                                                                    : memory;
            if (&way == ways_.data() ||
                (own.time && (!best.time || own.time->mean() < best.time->mean()))) {
                best = std::move(own);
            }
        }
        best.memory = memory;
        return best;
    }

    Scope sensitivities(const Scope& arguments, const Allocation& allocation) const override {
        const Prediction best = predict(arguments, allocation);
        if (!best.time) {
            return {};
        }
        const Alternative& way = *std::ranges::find(ways_, best.implementation, &Alternative::name);
        const Scope inner =
            way.bound.model->sensitivities(argumentsOf(way, arguments, allocation), allocation);
        Scope slopes;
        for (const std::string& name : namesWithAllocation(*this)) {
            double slope =
                name == builtin::cores || name == builtin::nodes ? inner.find(name).value_or(0) : 0;
            for (const auto& [parameter, formula] : way.bound.arguments) {
                slope += inner.find(parameter).value_or(0) *
                         evaluateWithSlope(formula, withAllocation(arguments, allocation), name)
                             .value_or(Dual())
                             .slope;
            }
            slopes.set(name, slope);
        }
        return slopes;
    }

    Tree payload() const override {
        throw std::logic_error("alternatives are stored with their step");
    }

private:
    static Scope argumentsOf(const Alternative& way, const Scope& arguments,
                             const Allocation& allocation) {
        const Scope scope = withAllocation(arguments, allocation);
        Scope own;
        for (const auto& [name, formula] : way.bound.arguments) {
            own.set(name, evaluate(formula, scope));
        }
        return own;
    }

    std::vector<Alternative> ways_;
};

} // namespace

ModelPointer quickestOf(std::vector<Alternative> alternatives) {
    return std::make_shared<Alternatives>(std::move(alternatives));
}

} // namespace forerun
