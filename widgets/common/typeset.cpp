#include "widgets/common/typeset.h"

#include "core/base/text.h"
#include "core/math/notation.h"
#include "widgets/common/facts/words.h"
#include <fmt/format.h>

namespace forerun {

QString typeset(const Expression& formula) {
    using enum grammar::Precedence;
    using enum Operation;
    static const Notation notation{
        .forms = {{Multiply, {"{}&thinsp;·&thinsp;{}", Product, {Product, Exponent}}},
                  {Divide, {"{}&thinsp;/&thinsp;{}", Product, {Product, Exponent}}},
                  {Subtract, {"{} − {}", Sum, {Sum, Product}}},
                  {Negate, {"−{}", Sign, {Exponent}}},
                  {Power, {"{}<sup>{}</sup>", Exponent, {Atom}}},
                  {Equal, {"{} = {}", Comparison, {Sum, Sum}}},
                  {NotEqual, {"{} ≠ {}", Comparison, {Sum, Sum}}},
                  {Less, {"{} &lt; {}", Comparison, {Sum, Sum}}},
                  {LessOrEqual, {"{} ≤ {}", Comparison, {Sum, Sum}}},
                  {Greater, {"{} &gt; {}", Comparison, {Sum, Sum}}},
                  {GreaterOrEqual, {"{} ≥ {}", Comparison, {Sum, Sum}}},
                  {And, {"{} ∧ {}", Both, {Both, Comparison}}},
                  {Or, {"{} ∨ {}", Either, {Either, Both}}},
                  {Abs, {"|{}|"}},
                  {Ceil, {"⌈{}⌉"}},
                  {Floor, {"⌊{}⌋"}},
                  {Sqrt, {"√{}", Exponent, {Atom}}},
                  {Log, {"ln({})"}},
                  {Log2, {"log<sub>2</sub>({})"}},
                  {Log10, {"log<sub>10</sub>({})"}}},
        .name =
            [](const std::string& name) { return "<i>" + escaped(name).toStdString() + "</i>"; },
        .number = [](double value) { return fmt::format("{:.7g}", value); }};
    return qt(toString(formula, notation));
}

} // namespace forerun
