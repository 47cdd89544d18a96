#include "core/contracts/rules/rule_language.h"

#include "core/base/text.h"
#include "core/contracts/rules/rule_tokens.h"

#include <fmt/format.h>

namespace forerun {
namespace {

constexpr int deepestCondition = 50;
constexpr std::size_t longestCondition = 10'000;

class Translator {
public:
    Translator(std::string_view text, const std::string& file) : tokens_(text, file) {}

    TranslatedRules translate() {
        while (!tokens_.peek().text.empty() || rules_.empty()) {
            if (tokens_.accept("var")) {
                readVariable();
            } else if (tokens_.accept("if")) {
                readRule();
            } else if (!tokens_.accept(";")) {
                tokens_.failExpecting("'var' or 'if'");
            }
        }
        TranslatedRules result{"Engine: rules\n"};
        for (std::size_t i = 0; i < variables_.size(); ++i) {
            const auto& [variable, terms, role] = variables_[i];
            const bool isOutput = role == Role::Output;
            (isOutput ? result.outputs : result.inputs).push_back(variable);
            result.fll +=
                fmt::format("{}Variable: v{}\nrange: {} {}\n{}", isOutput ? "Output" : "Input", i,
                            variable.least, variable.most, terms);
        }
        result.fll += "RuleBlock: rules\n" + rules_;
        return result;
    }

private:
    enum class Role : std::uint8_t { Unused, Input, Output };
    struct Declared {
        FuzzyVariable variable;
        std::string terms;
        Role role = Role::Unused;
    };

    std::vector<std::string> variableNames() const {
        std::vector<std::string> names;
        for (const Declared& declared : variables_) {
            names.push_back(declared.variable.name);
        }
        return names;
    }

    std::string newName(std::string_view ofWhat, const std::vector<std::string>& taken) {
        const RuleToken name = tokens_.name(ofWhat);
        if (std::ranges::count(taken, name.text) > 0) {
            tokens_.fail(name, inQuotes(name.text) + " is declared again", "rename one of the two");
        }
        return std::string(name.text);
    }

    std::size_t knownName(std::string_view ofWhat, const std::vector<std::string>& known) {
        const RuleToken name = tokens_.name(ofWhat);
        const auto found = std::ranges::find(known, name.text);
        if (found == known.end()) {
            tokens_.fail(name, fmt::format("{} is not {}", inQuotes(name.text), ofWhat),
                         known.empty() ? "declare it above" : suggestion(name.text, known));
        }
        return found - known.begin();
    }

    std::vector<double> readNumbers(std::size_t count) {
        std::vector<double> numbers;
        while (numbers.size() < count) {
            tokens_.expect(numbers.empty() ? "(" : ",");
            numbers.push_back(tokens_.number());
        }
        tokens_.expect(")");
        return numbers;
    }

    void readVariable() {
        Declared declared{{newName("a variable", variableNames())}};
        const RuleToken at = tokens_.peek();
        const std::vector<double> range = readNumbers(2);
        if (range[0] >= range[1]) {
            tokens_.fail(at, "the range is empty", "write (least, most)");
        }
        declared.variable.least = range[0];
        declared.variable.most = range[1];
        tokens_.expect("{");
        do {
            readSet(declared);
        } while (!tokens_.accept("}"));
        variables_.push_back(std::move(declared));
    }

    // A triangle is a trapezoid whose plateau is one point.
    void readSet(Declared& declared) {
        tokens_.expect("set");
        const bool isTriangle = tokens_.accept("triangle");
        if (!isTriangle && !tokens_.accept("trapez")) {
            tokens_.failExpecting("'trapez' or 'triangle'");
        }
        std::vector<std::string>& sets = declared.variable.sets;
        sets.push_back(newName("a set", sets));
        const RuleToken at = tokens_.peek();
        const std::vector<double> shape = readNumbers(isTriangle ? 3 : 4);
        const double from = shape.front();
        const double to = isTriangle ? from : shape[1];
        const double left = shape[shape.size() - 2];
        const double right = shape.back();
        if (from > to || left < 0 || right < 0) {
            tokens_.fail(at, "these numbers make no such shape",
                         isTriangle ? "write (peak, left width, right width)"
                                    : "write (plateau from, to, left width, right width)");
        }
        declared.terms += fmt::format("term: s{} Trapezoid {} {} {} {}\n", sets.size() - 1,
                                      from - left, from, to, to + right);
        endStatement();
    }

    void endStatement() {
        if (tokens_.peek().text != "}") {
            tokens_.expect(";");
        }
    }

    /// `variable == SET` for an input, and `variable = SET` for an output.
    std::string readProposition(Role role) {
        const RuleToken at = tokens_.peek();
        const std::size_t index = knownName("a variable", variableNames());
        Declared& declared = variables_[index];
        if (declared.role != Role::Unused && declared.role != role) {
            tokens_.fail(at, inQuotes(at.text) + " is both tested and assigned",
                         "use each variable as an input or as an output");
        }
        declared.role = role;
        const bool isDenied = role == Role::Input && tokens_.accept("!=");
        if (!isDenied) {
            tokens_.expect(role == Role::Input ? "==" : "=");
        }
        return fmt::format("v{} is {}s{}", index, isDenied ? "not " : "",
                           knownName("a set of " + inQuotes(at.text), declared.variable.sets));
    }

    // `&&` binds more tightly than `||`, as `and` and `or` do in FLL.
    std::string readCondition(int depth) {
        std::string text = "( ";
        tokens_.expect("(");
        while (true) {
            if (depth > deepestCondition || text.size() > longestCondition) {
                tokens_.fail(tokens_.peek(), "the condition is too large",
                             "make several rules of it");
            }
            text += tokens_.peek().text == "(" ? readCondition(depth + 1)
                                               : readProposition(Role::Input);
            if (tokens_.accept(")")) {
                return text + " )";
            }
            if (tokens_.accept("&&")) {
                text += " and ";
            } else if (tokens_.accept("||")) {
                text += " or ";
            } else {
                tokens_.failExpecting("'&&', '||' or ')'");
            }
        }
    }

    void readRule() {
        const std::string condition = readCondition(0);
        std::vector<std::string> conclusions;
        const bool hasBraces = tokens_.accept("{");
        do {
            conclusions.push_back(readProposition(Role::Output));
            endStatement();
        } while (hasBraces && !tokens_.accept("}"));
        rules_ += fmt::format("rule: if {} then {}\n", condition, join(conclusions, " and "));
    }

    RuleTokens tokens_;
    std::vector<Declared> variables_;
    std::string rules_;
};

} // namespace

TranslatedRules translateRules(std::string_view text, const std::string& file) {
    return Translator(text, file).translate();
}

} // namespace forerun
