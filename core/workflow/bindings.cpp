#include "core/workflow/bindings.h"

#include "core/base/text.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

namespace forerun {
namespace {

std::optional<double> numberIn(const std::string& text) {
    const auto quantity = parseQuantity(text);
    return quantity ? std::optional(quantity->value) : std::nullopt;
}

// Goes through `pattern` from `position`, branching at each list. A list that is named twice
// keeps its value, as in "{samples}/{samples}.bam".
void fillPaths(const Bindings& bindings, std::string_view pattern, std::size_t position,
               std::string filled, std::map<std::string_view, std::string_view>& chosen,
               std::vector<std::string>& paths) {
    while (position < pattern.size()) {
        const std::string_view name = placeholderAt(pattern, position);
        const auto values = name.empty() ? std::nullopt : bindings.find(name);
        if (!values) {
            filled += pattern[position++];
            continue;
        }
        position += name.size() + 2;
        if (values->size() == 1 || chosen.contains(name)) {
            filled += values->size() == 1 ? std::string_view(values->front()) : chosen[name];
            continue;
        }
        for (std::size_t i = 0; i < values->size() && paths.size() <= mostTasks; ++i) {
            chosen[name] = (*values)[i];
            fillPaths(bindings, pattern, position, filled + (*values)[i], chosen, paths);
        }
        chosen.erase(name);
        return;
    }
    paths.push_back(std::move(filled));
}

} // namespace

std::string_view placeholderAt(std::string_view text, std::size_t position) {
    if (text[position] != '{' || (position > 0 && text[position - 1] == '$')) {
        return {};
    }
    const std::string_view rest = text.substr(position + 1);
    const auto* end = std::ranges::find_if_not(rest, isNameCharacter);
    return end != rest.end() && *end == '}' ? std::string_view(rest.begin(), end)
                                            : std::string_view();
}

std::optional<std::span<const std::string>> Bindings::find(std::string_view name) const {
    for (std::size_t i = 0; i < loopValues_.size(); ++i) {
        if (step_->loops[i].variable == name) {
            return loopValues_.subspan(i, 1);
        }
    }
    if (const Parameter* parameter = workflow_->findParameter(name)) {
        return parameter->values;
    }
    return std::nullopt;
}

void Bindings::addNumbersTo(Scope& scope) const {
    for (const Parameter& parameter : workflow_->parameters) {
        if (!parameter.isList && !scope.find(parameter.name)) {
            scope.set(parameter.name, numberIn(parameter.values.front()));
        }
    }
    for (std::size_t i = 0; i < loopValues_.size(); ++i) {
        scope.set(step_->loops[i].variable, numberIn(loopValues_[i]));
    }
}

void Bindings::requireNumber(const std::string& name, int line) const {
    const auto fail = [&](std::string problem, std::string remedy) {
        throw InputError(workflow_->at(line), std::move(problem), std::move(remedy), step_->id);
    };
    const auto values = find(name);
    if (!values) {
        std::vector<std::string> known{std::string(builtin::inputBytes),
                                       std::string(builtin::cores), std::string(builtin::nodes)};
        for (const Parameter& parameter : workflow_->parameters) {
            known.push_back(parameter.name);
        }
        for (const Loop& loop : step_->loops) {
            known.push_back(loop.variable);
        }
        fail(fmt::format("task {} needs {}, which is not a parameter", inQuotes(step_->id),
                         inQuotes(name)),
             closestWord(name, known) ? suggestion(name, known) : "declare it under 'parameters'");
        return;
    }
    Scope numbers;
    addNumbersTo(numbers);
    if (!numbers.find(name)) {
        fail(fmt::format("task {} needs {} as a number, but it is {}", inQuotes(step_->id),
                         inQuotes(name), inQuotes(join({values->begin(), values->end()}, ", "))),
             "give it a single number");
    }
}

std::vector<std::string> Bindings::paths(std::string_view pattern) const {
    if (pattern.find('{') == std::string_view::npos) {
        return {std::string(pattern)};
    }
    std::vector<std::string> result;
    std::map<std::string_view, std::string_view> chosen;
    fillPaths(*this, pattern, 0, {}, chosen, result);
    return result;
}

} // namespace forerun
