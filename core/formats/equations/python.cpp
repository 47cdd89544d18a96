// For Python 3.9 or later, with nothing but its own library.
#include "core/base/text.h"
#include "core/formats/equations/script.h"
#include "core/formats/equations/writers.h"
#include <fmt/format.h>

namespace forerun {
namespace {

constexpr std::string_view wordsOfPython =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is "
    "lambda nonlocal not or pass raise return try while with abs bool dict float max min str math "
    "given named Mapping";

// Python would take a < b < c for two comparisons, and `and` gives one of its operands.
Notation pythonNotation(const Identifiers& identifiers) {
    using enum grammar::Precedence;
    using enum Operation;
    Notation notation{.forms = {{Power, {"{} ** {}", Exponent, {Atom, Atom}}},
                                {And, {"float(bool({}) and bool({}))"}},
                                {Or, {"float(bool({}) or bool({}))"}},
                                {If, {"({1} if {0} else {2})"}},
                                {Mod, {"{0} - {1} * math.floor({0} / {1})", Sum, {Sign, Sign}}},
                                {Ceil, {"math.ceil({})"}},
                                {Floor, {"math.floor({})"}},
                                {Exp, {"math.exp({})"}},
                                {Log, {"math.log({})"}},
                                {Log2, {"math.log2({})"}},
                                {Log10, {"math.log10({})"}},
                                {Sqrt, {"math.sqrt({})"}}},
                      .name = [&](const std::string& name) { return identifiers.of(name); },
                      .number = exactNumber};
    for (const auto& [operation, pattern] : {std::pair(Equal, "{} == {}"),
                                             {NotEqual, "{} != {}"},
                                             {Less, "{} < {}"},
                                             {LessOrEqual, "{} <= {}"},
                                             {Greater, "{} > {}"},
                                             {GreaterOrEqual, "{} >= {}"}}) {
        notation.forms[operation] = {pattern, Comparison, {Sum, Sum}};
    }
    return notation;
}

std::string pythonText(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        literal += (c >= 0 && c < ' ') || c == '"' || c == '\\'
                       ? fmt::format("\\x{:02x}", static_cast<int>(c))
                       : std::string(1, c);
    }
    return literal + '"';
}

} // namespace

std::string writePython(const Contents& contents, const std::filesystem::path& target,
                        Warnings& warnings) {
    const Equations equations = equationsIn(contents, Readership::Programs, target);
    Identifiers identifiers(wordsOfPython);
    const Notation notation = pythonNotation(identifiers);
    std::string text = fmt::format(
        "\"\"\"Written by Forerun.\"\"\"\n\nimport math\nfrom collections.abc import Mapping\n\n\n"
        "def {}(given: Mapping[str, float] = {{}}, /, **named: float) -> dict[str, float]:\n    "
        "\"\"\"{}\"\"\"\n    given = {{**given, **named}}\n",
        functionNameFor(target, identifiers, warnings), equations.description);
    for (const std::string& input : equations.inputs) {
        const auto usual = equations.defaults.find(input);
        text +=
            fmt::format("    {} = float(given{})\n", identifiers.add(input),
                        usual ? fmt::format(".get({}, {})", pythonText(input), exactNumber(*usual))
                              : '[' + pythonText(input) + ']');
    }
    const auto assign = [&](const NamedFormula& entry) {
        const std::string value = toString(entry.formula, notation);
        std::string own = identifiers.add(entry.name);
        text += fmt::format("    {} = {}\n", own, value);
        return own;
    };
    std::ranges::for_each(equations.steps, assign);
    std::string ending = "    return {\n";
    for (const NamedFormula& result : equations.results) {
        ending += fmt::format("        {}: float({}),\n", pythonText(result.name), assign(result));
    }
    return text + ending + "    }\n";
}

} // namespace forerun
