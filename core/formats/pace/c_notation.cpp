#include "core/formats/pace/c_notation.h"

#include "core/base/text.h"
#include "core/models/demand/sums.h"
#include <fmt/format.h>

namespace forerun {
namespace {

/// The statements of one function, with the names that they have declared.
struct Locals {
    Identifiers names;
    std::string text;

    void add(const std::string& name, const std::string& value) {
        text += fmt::format("    const double {0} = {1}; (void){0};\n", names.add(name), value);
    }
    void define(const std::string& name, const Expression& formula) {
        add(name, formulaInC(formula, names));
    }
};

// Its inputs may have the names of the model's, so they get identifiers of their own.
Locals withArguments(const layered::Subtask& subtask, const Identifiers& outer) {
    Locals locals{outer.inner()};
    for (const auto& [name, formula] : subtask.arguments) {
        locals.add(name, fmt::format("@_checked(s, {}, 0)", formulaInC(formula, outer)));
    }
    return locals;
}

std::string outlineInC(const layered::Subtask& subtask, const Identifiers& outer) {
    Locals locals = withArguments(subtask, outer);
    for (const auto& [name, claim] : subtask.outline->derived) {
        locals.define(name, claim.formula);
    }
    for (const demand::Claim& condition : subtask.outline->conditions) {
        locals.text += fmt::format("    if (!({})) s->has_failed = 1;\n",
                                   formulaInC(condition.formula, locals.names));
    }
    const demand::BlockSums sums = demand::sumsOf(*subtask.outline).front();
    std::vector<std::string> amounts;
    for (const demand::Amount amount : demand::workAmounts) {
        amounts.push_back(
            sums.inAll[amount]
                ? fmt::format("@_checked(s, {}, 1)", formulaInC(*sums.inAll[amount], locals.names))
                : "NAN");
    }
    amounts.push_back(subtask.seconds
                          ? fmt::format("@_checked(s, {}, 1)", formulaInC(*subtask.seconds, outer))
                          : "0");
    return locals.text +
           fmt::format("    @_price(s,\n        {});\n", join(amounts, ",\n        "));
}

// A model's mean on a machine is its exported time by some factor, which one probe tells.
std::optional<double> factorOn(const Machine& machine, const Model& model,
                               const Equations& equations, const Expression& time) {
    for (const double probe : {16.0, 1000.0, 1.0, 1e6}) {
        Scope scope = equations.defaults;
        for (const std::string& name : model.parameters()) {
            scope.set(name, probe);
        }
        try {
            const auto predicted = model.predict(scope, {machine}).time;
            for (const auto& [name, formula] : equations.steps) {
                scope.set(name, evaluate(formula, scope));
            }
            if (const double own = evaluate(time, scope).value_or(0); predicted && own > 0) {
                return predicted->mean() / own;
            }
        } catch (const InputError&) {
            continue; // Outside its domain.
        }
    }
    return std::nullopt;
}

std::string modelInC(const layered::Objects& objects, const layered::Subtask& subtask,
                     const Identifiers& outer) {
    const Equations equations =
        subtask.model->equations(Readership::Programs).value_or(Equations());
    const auto time = std::ranges::find(equations.results, "time", &NamedFormula::name);
    std::vector<std::string> factors;
    for (const layered::Target& target : layered::targetsOf(objects)) {
        const auto factor =
            time == equations.results.end()
                ? std::nullopt
                : factorOn(target.machine, *subtask.model, equations, time->formula);
        if (!factor) {
            throw InputError(subtask.place,
                             fmt::format("this subtask's {} model has no one formula for its time, "
                                         "so it cannot be compiled",
                                         subtask.model->kind()),
                             "use a formula, scaling or symbolic model here");
        }
        factors.push_back(numberInC(*factor));
    }
    Locals locals = withArguments(subtask, outer);
    for (const auto& [name, value] : equations.defaults.entries()) {
        locals.add(name, numberInC(value));
    }
    for (const auto& [name, formula] : equations.steps) {
        locals.define(name, formula);
    }
    return locals.text +
           fmt::format("    static const double factors[] = {{{}}};\n    s->computing = "
                       "factors[s->machine] * @_checked(s, {}, 1);\n    s->communicating = 0;\n",
                       join(factors, ", "), formulaInC(time->formula, locals.names));
}

} // namespace

Identifiers identifiersOfC() {
    return Identifiers(
        "alignas alignof and asm auto bool break case catch char class const constexpr continue "
        "default delete do double else enum extern false float for "
        "friend goto if inline int long namespace new not nullptr operator or private protected "
        "public register restrict return short signed sizeof "
        "static struct switch template this throw true try typedef typeof union unsigned using "
        "virtual void volatile while xor linux unix errno "
        "EOF INFINITY NAN NULL ceil exp fabs floor fmax fmin isnan log log10 log2 pow sqrt s given "
        "factors total last");
}

std::string numberInC(double value) {
    const std::string text = std::isinf(value) ? "INFINITY" : exactNumber(value);
    return text.find_first_of(".eI") == std::string::npos ? text + ".0" : text;
}

// An `@` would be taken for the model's name, and two question marks may start a trigraph.
std::string textInC(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        literal += isLetter(c) || isDigit(c) || c == '_'
                       ? std::string(1, c)
                       : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return literal + '"';
}

std::string formulaInC(const Expression& formula, const Identifiers& identifiers) {
    using enum grammar::Precedence;
    using enum Operation;
    Notation notation{.forms = {{Power, {"pow({}, {})"}},
                                {Abs, {"fabs({})"}},
                                {Min, {"fmin({}, {})"}},
                                {Max, {"fmax({}, {})"}},
                                {If, {"({} != 0 ? {} : {})", Atom, {Sum}}},
                                {Negate, {"-{}", Sign, {Atom}}},
                                {Mod, {"{0} - {1} * floor({0} / {1})", Sum, {Sign, Sign}}},
                                {And, {"(double)({} != 0 && {} != 0)", Atom, {Sum, Sum}}},
                                {Or, {"(double)({} != 0 || {} != 0)", Atom, {Sum, Sum}}}},
                      .name = [&](const std::string& name) { return identifiers.of(name); },
                      .number = numberInC};
    // As whole numbers, comparisons would divide without a remainder.
    for (const auto& [operation, pattern] : {std::pair(Equal, "(double)({} == {})"),
                                             {NotEqual, "(double)({} != {})"},
                                             {Less, "(double)({} < {})"},
                                             {LessOrEqual, "(double)({} <= {})"},
                                             {Greater, "(double)({} > {})"},
                                             {GreaterOrEqual, "(double)({} >= {})"}}) {
        notation.forms[operation] = {pattern, Atom, {Sum, Sum}};
    }
    return toString(formula, notation);
}

std::string subtaskInC(const layered::Objects& objects, const layered::Subtask& subtask,
                       const Identifiers& names) {
    return subtask.outline ? outlineInC(subtask, names) : modelInC(objects, subtask, names);
}

} // namespace forerun
