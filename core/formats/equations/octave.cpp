// For Octave and MATLAB alike, so it uses nothing that only one of them has.
#include "core/base/text.h"
#include "core/formats/equations/script.h"
#include "core/formats/equations/writers.h"
#include <fmt/format.h>

namespace forerun {
namespace {

constexpr std::string_view wordsOfOctave =
    "arguments break case catch classdef continue do else elseif end end_try_catch "
    "end_unwind_protect endarguments endclassdef "
    "endenumeration endevents endfor endfunction endif endmethods endparfor endproperties endspmd "
    "endswitch endwhile enumeration events "
    "for function global if methods otherwise parfor persistent properties return spmd switch try "
    "until unwind_protect "
    "unwind_protect_cleanup while nargin nargout varargin varargout given result choose "
    "abs ceil double exp floor isfield log log10 log2 max min size sqrt struct zeros";

// Element by element, so that a parameter may be a vector.
Notation octaveNotation(const Identifiers& identifiers) {
    using enum grammar::Precedence;
    using enum Operation;
    return {.forms = {{Multiply, {"{} .* {}", Product, {Product, Sign}}},
                      {Divide, {"{} ./ {}", Product, {Product, Sign}}},
                      {Power, {"{} .^ {}", Exponent, {Atom, Atom}}},
                      {NotEqual, {"{} ~= {}", Comparison, {Comparison, Sum}}},
                      {And, {"{} & {}", Both, {Both, Comparison}}},
                      {Or, {"{} | {}", Either, {Either, Both}}},
                      {Mod, {"{0} - {1} .* floor({0} ./ {1})", Sum, {Sign, Sign}}},
                      {If, {"choose({}, {}, {})"}}},
            .name = [&](const std::string& name) { return identifiers.of(name); },
            .number = exactNumber};
}

/// The fields of one struct. They keep their names where MATLAB allows that.
class Fields {
public:
    Fields(const std::vector<std::string>& names, const std::filesystem::path& target,
           Warnings& warnings) {
        Identifiers safe("");
        for (const std::string& name : names) {
            if (Identifiers::isPlain(name)) {
                safe.reserve(name);
            }
        }
        for (const std::string& name : names) {
            fields_[name] = Identifiers::isPlain(name) ? name : safe.add(name);
            if (fields_[name] != name) {
                warnings.push_back(warning({target.string()},
                                           fmt::format("no field can be called {}", inQuotes(name)),
                                           fmt::format("use {}", inQuotes(fields_[name]))));
            }
            list_.push_back(fields_[name]);
        }
    }

    const std::string& of(const std::string& name) const { return fields_.at(name); }
    std::string list() const { return list_.empty() ? "none" : join(list_, ", "); }

    std::string accessOf(const std::string& name) const {
        const bool isReserved = std::ranges::count(split(wordsOfOctave, ' '), of(name)) > 0;
        return isReserved ? fmt::format(".('{}')", of(name)) : '.' + of(name);
    }

private:
    std::map<std::string, std::string> fields_;
    std::vector<std::string> list_;
};

constexpr std::string_view chooseInOctave = R"(
function value = choose(condition, yes, no)
  shape = zeros(size(condition + yes + no));
  holds = (condition + shape) ~= 0;
  yes = yes + shape;
  value = no + shape;
  value(holds) = yes(holds);
end
)";

} // namespace

std::string writeOctave(const Contents& contents, const std::filesystem::path& target,
                        Warnings& warnings) {
    const Equations equations = equationsIn(contents, Readership::Programs, target);
    std::vector<std::string> resultNames;
    std::ranges::transform(equations.results, std::back_inserter(resultNames), &NamedFormula::name);
    const Fields inputs(equations.inputs, target, warnings);
    const Fields results(resultNames, target, warnings);
    Identifiers identifiers(wordsOfOctave);
    const Notation notation = octaveNotation(identifiers);

    std::string text = fmt::format("function result = {}(given)\n% {}\n%   Fields of given:  {}\n% "
                                   "  Fields of result: {}\n% Written by Forerun.\n",
                                   functionNameFor(target, identifiers, warnings),
                                   equations.description, inputs.list(), results.list());
    if (equations.inputs.size() == equations.defaults.entries().size()) {
        text += "  if nargin == 0, given = struct(); end\n";
    }
    for (const std::string& input : equations.inputs) {
        if (const auto usual = equations.defaults.find(input)) {
            text += fmt::format("  if ~isfield(given, '{}'), given{} = {}; end\n", inputs.of(input),
                                inputs.accessOf(input), exactNumber(*usual));
        }
        text += fmt::format("  {} = double(given{});\n", identifiers.add(input),
                            inputs.accessOf(input));
    }
    for (const auto& [name, formula] : equations.steps) {
        const std::string value = toString(formula, notation);
        text += fmt::format("  {} = {};\n", identifiers.add(name), value);
    }
    std::string ending = "  result = struct();\n";
    for (const auto& [name, formula] : equations.results) {
        const std::string value = toString(formula, notation);
        const std::string own = identifiers.add(name);
        text += fmt::format("  {} = {};\n", own, value);
        ending += fmt::format("  result{} = double({});\n", results.accessOf(name), own);
    }
    return (text + ending + "end\n")
        .append(text.find("choose(") == std::string::npos ? "" : chooseInOctave);
}

} // namespace forerun
