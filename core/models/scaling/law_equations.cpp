#include "core/models/scaling/law_equations.h"

#include "core/base/amount_limits.h"
#include "core/math/arithmetic.h"
#include "core/models/scaling/formula.h"

namespace forerun::scaling {
namespace {

Expression call(Operation operation, std::vector<Expression> operands) {
    return Expression::apply(operation, std::move(operands));
}

Expression constantOf(double value) {
    return Expression::number(value);
}

Expression clamped(const Expression& value, double least, double most) {
    return call(Operation::Min,
                {call(Operation::Max, {value, constantOf(least)}), constantOf(most)});
}

Expression plus(const Expression& sum, const Expression& more) {
    return sum.literal() == 0.0 ? more : sum + more;
}

class LawWriter {
public:
    LawWriter(Equations& equations, std::string name, const Law& law)
        : equations_(equations), name_(std::move(name)), law_(law) {
        for (const Axis& axis : law.axes) {
            const bool isGiven =
                axis.varies() || axis.name == builtin::cores || axis.name == builtin::nodes;
            at_.push_back(isGiven ? Expression::name(axis.name) : constantOf(axis.most));
        }
    }

    Expression median() {
        const Expression first = medianOf(law_.regimes.front());
        return law_.change
                   ? call(Operation::If, {isBelowChange(), first, medianOf(law_.regimes.back())})
                   : first;
    }

private:
    struct Voice {
        Expression weight; ///< Zero where the candidate has no value above zero.
        Expression logarithm;
        Expression variance;
    };

    // The space keeps it apart from the user's names.
    Expression step(std::string_view role, const Expression& formula) {
        equations_.steps.push_back(
            {fmt::format("{} {} {}", name_, role, equations_.steps.size() + 1), formula});
        return Expression::name(equations_.steps.back().name);
    }

    Expression isBelowChange() const {
        return call(Operation::Less, {at_[law_.change->axis], constantOf(law_.change->at)});
    }

    Expression shapeOf(const Term& term) const {
        Expression shape = constantOf(1);
        for (std::size_t axis = 0; axis < at_.size(); ++axis) {
            const auto [twelfths, logs] = term.factors[axis];
            shape = shape * pow(at_[axis], constantOf(twelfths / 12.0)) *
                    pow(call(Operation::Log2, {at_[axis]}), constantOf(logs));
        }
        return simplify(shape);
    }

    static Expression scaledOn(const Axis& axis, const Expression& x) {
        if (axis.least > 0) {
            return call(Operation::Log, {call(Operation::Max, {x, constantOf(axis.least * 1e-6)})});
        }
        const double unit = std::max(axis.most, -axis.least) / 20;
        const Expression units = x / constantOf(unit > 0 ? unit : 1);
        return call(Operation::Log,
                    {units + call(Operation::Sqrt, {units * units + constantOf(1)})});
    }

    /// How far each axis is from its largest measured value, and how far outside its range.
    std::vector<std::pair<Expression, Expression>> distances() {
        std::vector<std::pair<Expression, Expression>> all;
        for (std::size_t i = 0; i < at_.size(); ++i) {
            const Axis& axis = law_.axes[i];
            if (!axis.varies()) {
                continue;
            }
            Expression start = constantOf(axis.scaled(axis.most));
            if (law_.change && law_.change->axis == i) {
                start = call(Operation::If,
                             {isBelowChange(), constantOf(axis.scaled(law_.change->at)), start});
            }
            const Expression place = step("place", scaledOn(axis, at_[i]));
            all.emplace_back(step("stretch", call(Operation::Abs, {place - start})),
                             step("outside", call(Operation::Abs,
                                                  {place - clamped(place, axis.scaled(axis.least),
                                                                   axis.scaled(axis.most))})));
        }
        return all;
    }

    Voice voiceOf(const Candidate& candidate,
                  const std::vector<std::pair<Expression, Expression>>& away) {
        std::vector<Expression> shapes;
        Expression sum = constantOf(0);
        for (const Term& term : candidate.terms) {
            sum = plus(sum, constantOf(term.coefficient) *
                                shapes.emplace_back(step("term", shapeOf(term))));
        }
        sum = step("law", sum);
        const Expression counts = call(Operation::Greater, {sum, constantOf(0)});
        const Expression value = step("value", call(Operation::If, {counts, sum, constantOf(1)}));
        Expression variance = constantOf(0);
        for (std::size_t i = 0; i < candidate.covariance.size(); ++i) {
            variance = plus(variance, constantOf(candidate.covariance[i]) *
                                          (shapes[i / shapes.size()] / value) *
                                          (shapes[i % shapes.size()] / value));
        }
        const double rate = std::min(mostFurtherDrift, furtherDrift * candidate.drift);
        for (const auto& [stretch, outside] : away) {
            variance = variance + constantOf(candidate.drift * candidate.drift) * stretch +
                       constantOf(rate * rate) * outside;
        }
        return {step("weight", constantOf(candidate.probability) * counts),
                step("log", call(Operation::Log,
                                 {call(Operation::Min, {value, constantOf(largestAmount)})})),
                step("variance", clamped(variance, 0, widestDoubt * widestDoubt))};
    }

    Expression medianOf(const Regime& regime) {
        std::vector<Voice> voices;
        for (const auto away = distances(); const Candidate& candidate : regime.candidates) {
            voices.push_back(voiceOf(candidate, away));
        }
        const auto sumOver = [&](const auto& part) {
            Expression sum = constantOf(0);
            for (const Voice& voice : voices) {
                sum = plus(sum, part(voice));
            }
            return sum;
        };
        const Expression total =
            step("total", sumOver([](const Voice& voice) { return voice.weight; }));
        const auto meanOf = [&](Expression Voice::* member) {
            return sumOver([&](const Voice& voice) { return voice.weight * voice.*member; }) /
                   call(Operation::Max, {total, constantOf(0.5)});
        };
        const Expression width =
            step("width", constantOf(4) * (constantOf(1e-18) + meanOf(&Voice::variance)));
        Expression centre = step("centre", meanOf(&Voice::logarithm));
        for (int round = 0; round < roundsOfCentring && voices.size() > 1; ++round) {
            const auto pullOf = [&](const Voice& voice) {
                return voice.weight / (width + pow(voice.logarithm - centre, constantOf(2)));
            };
            centre =
                step("centre",
                     sumOver([&](const Voice& voice) { return pullOf(voice) * voice.logarithm; }) /
                         call(Operation::Max, {sumOver(pullOf), constantOf(smallestDivisor)}));
        }
        return call(Operation::If, {call(Operation::Less, {total, constantOf(0.5)}),
                                    constantOf(law_.leastValue), call(Operation::Exp, {centre})});
    }

    Equations& equations_;
    std::string name_;
    const Law& law_;
    std::vector<Expression> at_; ///< For each axis.
};

} // namespace

void addLaw(Equations& equations, const std::string& name, const Law& law, double factor,
            Readership readership) {
    const Expression value = readership == Readership::People
                                 ? parseExpression(formulaOf(law))
                                 : LawWriter(equations, name, law).median();
    equations.results.push_back({name, factor == 1 ? value : constantOf(factor) * value});
}

} // namespace forerun::scaling
