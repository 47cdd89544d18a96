#include "core/contracts/rules/rule_base.h"

#include "core/base/text.h"
#include "core/contracts/rules/fll.h"
#include "core/contracts/rules/rule_language.h"

#include <fl/Engine.h>
#include <fl/term/Term.h>
#include <fl/variable/InputVariable.h>
#include <fl/variable/OutputVariable.h>

#include <cmath>
#include <mutex>

namespace forerun {
namespace {

template <class Variable>
std::vector<FuzzyVariable> variablesOf(const std::vector<Variable*>& variables) {
    std::vector<FuzzyVariable> described;
    for (const fl::Variable* variable : variables) {
        described.push_back({variable->getName(), variable->getMinimum(), variable->getMaximum()});
        for (const fl::Term* term : variable->terms()) {
            described.back().sets.push_back(term->getName());
        }
    }
    return described;
}

} // namespace

struct RuleBase::Engine {
    std::unique_ptr<fl::Engine> fuzzy;
    std::vector<FuzzyVariable> inputs;
    std::vector<FuzzyVariable> outputs;
    std::mutex mutex;
};

RuleBase::RuleBase(std::string_view text, const std::string& file)
    : engine_(std::make_shared<Engine>()) {
    constexpr std::size_t longest = 1 << 20;
    if (text.size() > longest) {
        throw InputError({file}, "this is too long to be a rule base", "name a file of rules");
    }
    if (isFll(text)) {
        engine_->fuzzy = importFll(text, file);
        engine_->inputs = variablesOf(engine_->fuzzy->inputVariables());
        engine_->outputs = variablesOf(engine_->fuzzy->outputVariables());
    } else {
        TranslatedRules rules = translateRules(text, file);
        engine_->fuzzy = importFll(rules.fll, file);
        engine_->inputs = std::move(rules.inputs);
        engine_->outputs = std::move(rules.outputs);
    }
}

const std::vector<FuzzyVariable>& RuleBase::inputs() const {
    return engine_->inputs;
}

const std::vector<FuzzyVariable>& RuleBase::outputs() const {
    return engine_->outputs;
}

double RuleBase::membership(const FuzzyVariable& variable, std::size_t set, double value) const {
    const std::scoped_lock lock(engine_->mutex);
    for (std::size_t i = 0; i < inputs().size(); ++i) {
        if (&inputs()[i] == &variable) {
            return engine_->fuzzy->getInputVariable(i)->getTerm(set)->membership(value);
        }
    }
    const auto output = static_cast<std::size_t>(&variable - outputs().data());
    return engine_->fuzzy->getOutputVariable(output)->getTerm(set)->membership(value);
}

Scope RuleBase::evaluate(const Scope& values) const {
    const std::scoped_lock lock(engine_->mutex);
    fl::Engine& fuzzy = *engine_->fuzzy;
    fuzzy.restart();
    for (std::size_t i = 0; i < inputs().size(); ++i) {
        const FuzzyVariable& input = inputs()[i];
        const auto value = values.find(input.name);
        fuzzy.getInputVariable(i)->setEnabled(value.has_value());
        fuzzy.getInputVariable(i)->setValue(std::clamp(value.value_or(0), input.least, input.most));
    }
    fuzzy.process();
    Scope results;
    for (std::size_t i = 0; i < outputs().size(); ++i) {
        if (const double value = fuzzy.getOutputVariable(i)->getValue(); std::isfinite(value)) {
            results.set(outputs()[i].name, value);
        }
    }
    return results;
}

} // namespace forerun
