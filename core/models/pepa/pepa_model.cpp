#include "core/models/pepa/pepa_model.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/stored_text.h"
#include "core/workflow/workflow.h"

#include <fmt/format.h>

namespace forerun {

PepaModel::PepaModel(std::string text, const std::string& file)
    : text_(std::move(text)), syntax_(pepa::parse(text_, file)), system_(pepa::compile(syntax_)) {
    pepa::usualGoalOf(syntax_, system_); // So that a wrong directive is refused at once.
}

ModelPointer PepaModel::load(const Field& payload) {
    payload.allowOnly({"text"});
    return std::make_shared<PepaModel>(readStoredText(payload.require("text")),
                                       nameOfStoredText(payload));
}

Tree PepaModel::payload() const {
    return Tree::map().set("text", storedText(text_));
}

std::vector<std::string> PepaModel::parameters() const {
    std::vector<std::string> names = syntax_.wishes.inputs;
    std::erase(names, builtin::cores);
    std::erase(names, builtin::nodes);
    return names;
}

std::string PepaModel::summary() const {
    const auto goal = pepa::usualGoalOf(syntax_, system_);
    return printable(shortened(system_.describe(system_.start), 60) +
                     (goal ? ", until " + goal->text : ""));
}

std::vector<std::string> PepaModel::caveats() const {
    std::vector<std::string> sentences;
    std::ranges::transform(
        system_.warnings, std::back_inserter(sentences), [](const Diagnostic& one) {
            return fmt::format("On line {}, {}.", one.location.line, one.problem);
        });
    return sentences;
}

Scope PepaModel::inputsOf(const Scope& arguments, const Allocation& allocation) const {
    const Scope scope = withAllocation(arguments, allocation);
    Scope inputs;
    for (const std::string& name : syntax_.wishes.inputs) {
        inputs.set(name, scope.find(name));
    }
    return inputs;
}

pepa::Finish PepaModel::finishAt(const Scope& inputs) const {
    constexpr std::size_t mostRemembered = 10'000;
    if (const std::scoped_lock lock(mutex_); solved_.contains(inputs.entries())) {
        return solved_.at(inputs.entries());
    }
    const pepa::System system = pepa::compile(syntax_, {inputs});
    const auto goal = pepa::usualGoalOf(syntax_, system);
    pepa::Finish finish = goal
                              ? pepa::finishOf(system, *goal)
                              : pepa::Finish{.method = "its model does not say when it is done, as "
                                                       "'// forerun: until STATE' would"};
    if (const std::scoped_lock lock(mutex_); solved_.size() < mostRemembered) {
        solved_.emplace(inputs.entries(), finish);
    }
    return finish;
}

Prediction PepaModel::predict(const Scope& arguments, const Allocation& allocation) const {
    const Scope inputs = inputsOf(arguments, allocation);
    if (inputs.entries().size() < syntax_.wishes.inputs.size()) {
        return {.source = whyUnknown(syntax_.wishes.inputs, inputs)};
    }
    const pepa::Finish finish = finishAt(inputs);
    const double unit =
        syntax_.wishes.unit.value_or(1) / (allocation.machine.speed * (1 - allocation.load));
    if (finish.time && !isSoundAmount(finish.time->mean() * unit)) {
        throw InputError({}, "the time is too large to count with", "check the rates");
    }
    return {.time = finish.time ? std::optional(finish.time->scaled(unit)) : std::nullopt,
            .source = finish.method};
}

// Sizes come whole, and a small change would drown in the noise of a simulation.
Scope PepaModel::sensitivities(const Scope& arguments, const Allocation& allocation) const {
    const Prediction here = predict(arguments, allocation);
    if (!here.time) {
        return {};
    }
    const bool isSmooth = !finishAt(inputsOf(arguments, allocation)).isSimulated;
    Scope slopes;
    const auto setSlope = [&](std::string_view name, const Prediction& there, double step) {
        slopes.set(name, there.time ? (there.time->mean() - here.time->mean()) / step : 0);
    };
    for (const std::string& name : parameters()) {
        const double value = *arguments.find(name);
        const double small = (isSmooth ? 1e-6 : 0.05) * (value == 0 ? 1 : std::abs(value));
        Scope moved = arguments;
        const double step = pepa::isInSize(syntax_, name) ? std::ceil(small) : small;
        moved.set(name, value + step);
        setSlope(name, predict(moved, allocation), step);
    }
    const auto& [machine, nodes, cores, load] = allocation;
    setSlope(builtin::cores, predict(arguments, {machine, nodes, cores + 1, load}), 1);
    setSlope(builtin::nodes, predict(arguments, {machine, nodes + 1, cores, load}), 1);
    return slopes;
}

} // namespace forerun
