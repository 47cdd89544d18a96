// Equations to put into a paper.
#include "core/base/text.h"
#include "core/formats/equations/script.h"
#include "core/formats/equations/writers.h"
#include <fmt/format.h>

namespace forerun {
namespace {

std::string latexName(const std::string& name) {
    if (name.size() == 1 && isLetter(name.front())) {
        return name;
    }
    std::string text;
    for (const char c : printable(name)) {
        text += std::string_view("_#$%&{}").find(c) != std::string_view::npos ? std::string{'\\', c}
                : std::string_view("\\^~").find(c) != std::string_view::npos
                    ? fmt::format("\\symbol{{{}}}", static_cast<int>(c))
                    : std::string(1, c);
    }
    return "\\textit{" + text + '}';
}

std::string latexNumber(double value) {
    const std::string text = fmt::format("{:.10g}", value);
    const std::size_t mark = text.find('e');
    return mark == std::string::npos ? text
                                     : fmt::format("({} \\times 10^{{{}}})", text.substr(0, mark),
                                                   std::stoi(text.substr(mark + 1)));
}

Notation latexNotation() {
    using enum grammar::Precedence;
    using enum Operation;
    return {
        .forms =
            {{Multiply, {R"({} \cdot {})", Product, {Product, Exponent}}},
             {Divide, {R"(\frac{{{}}}{{{}}})", Exponent}},
             {Power, {"{}^{{{}}}", Exponent, {Atom}}},
             {Equal, {R"(\left[{} = {}\right])"}},
             {NotEqual, {R"(\left[{} \ne {}\right])"}},
             {Less, {R"(\left[{} < {}\right])"}},
             {LessOrEqual, {R"(\left[{} \le {}\right])"}},
             {Greater, {R"(\left[{} > {}\right])"}},
             {GreaterOrEqual, {R"(\left[{} \ge {}\right])"}},
             {And, {R"({} \land {})", Both, {Both, Comparison}}},
             {Or, {R"({} \lor {})", Either, {Either, Both}}},
             {If,
              {R"(\begin{{cases}} {1} & \text{{if }} {0} \\ {2} & \text{{otherwise}} \end{{cases}})",
               Either}},
             {Abs, {R"(\left\lvert {} \right\rvert)"}},
             {Ceil, {R"(\left\lceil {} \right\rceil)"}},
             {Floor, {R"(\left\lfloor {} \right\rfloor)"}},
             {Sqrt, {R"(\sqrt{{{}}})"}},
             {Exp, {R"(\exp\left({}\right))"}},
             {Log, {R"(\ln\left({}\right))"}},
             {Log2, {R"(\log_2\left({}\right))"}},
             {Log10, {R"(\log_{{10}}\left({}\right))"}},
             {Min, {R"(\min\left({}, {}\right))"}},
             {Max, {R"(\max\left({}, {}\right))"}},
             {Mod, {R"({} \bmod {})", Comparison, {Exponent, Exponent}}}},
        .brackets = R"(\left({}\right))",
        .name = latexName,
        .number = latexNumber};
}

} // namespace

std::string writeLatex(const Contents& contents, const std::filesystem::path& target,
                       Warnings& /*warnings*/) {
    const Equations equations = equationsIn(contents, Readership::People, target);
    const Notation notation = latexNotation();
    std::vector<std::string> lines;
    for (const auto* part : {&equations.steps, &equations.results}) {
        for (const auto& [name, formula] : *part) {
            lines.push_back(
                fmt::format("  {} &= {}", latexName(name), toString(formula, notation)));
        }
    }
    return fmt::format("% {}\n% Written by Forerun. It needs the package amsmath. A comparison in "
                       "brackets is 1 or 0.\n"
                       "\\begin{{align*}}\n{}\n\\end{{align*}}\n",
                       equations.description, join(lines, " \\\\\n"));
}

} // namespace forerun
