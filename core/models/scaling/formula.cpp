#include "core/models/scaling/formula.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

std::string raised(const std::string& base, const std::string& power) {
    if (power == "1") {
        return base;
    }
    return power.find('/') == std::string::npos ? fmt::format("{}^{}", base, power)
                                                : fmt::format("{}^({})", base, power);
}

std::string factorsText(const Term& term, const std::vector<Axis>& axes) {
    std::string above;
    std::string below;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const Factor factor = term.factors[i];
        const std::string power = Factor{std::abs(factor.twelfths)}.powerText();
        if (factor.twelfths > 0) {
            above += " * " + raised(axes[i].name, power);
        } else if (factor.twelfths < 0) {
            below += " / " + raised(axes[i].name, power);
        }
        if (factor.logs > 0) {
            above +=
                " * " + raised(fmt::format("log2({})", axes[i].name), std::to_string(factor.logs));
        }
    }
    return above + below;
}

} // namespace

std::string coefficientText(const Candidate& candidate, const Term& term) {
    const bool cancels =
        std::ranges::any_of(candidate.terms, [](const Term& any) { return any.coefficient < 0; });
    const bool isExact = candidate.noise < 1e-4;
    std::string text =
        fmt::format("{:.{}g}", std::abs(term.coefficient), cancels || isExact ? 6 : 4);
    // "1e+07" and "1e-07" become "1e7" and "1e-7".
    if (const std::size_t mark = text.find('e'); mark != std::string::npos) {
        text = fmt::format("{}e{}", text.substr(0, mark), std::stoi(text.substr(mark + 1)));
    }
    return text;
}

std::string formulaOf(const Candidate& candidate, const std::vector<Axis>& axes) {
    std::string text;
    for (const Term& term : candidate.terms) {
        if (term.coefficient == 0) {
            continue;
        }
        if (text.empty()) {
            text = term.coefficient < 0 ? "-" : "";
        } else {
            text += term.coefficient < 0 ? " - " : " + ";
        }
        const std::string product = coefficientText(candidate, term) + factorsText(term, axes);
        text += product.starts_with("1 * ") ? product.substr(4) : product;
    }
    return text.empty() ? "0" : text;
}

std::string formulaOf(const Law& law) {
    const auto of = [&](const Regime& regime) {
        return formulaOf(regime.candidates.front(), law.axes);
    };
    if (!law.change) {
        return of(law.regimes.front());
    }
    return fmt::format("if({} < {}, {}, {})", law.axes[law.change->axis].name,
                       exactNumber(law.change->at), of(law.regimes.front()),
                       of(law.regimes.back()));
}

std::string basisOf(const Law& law) {
    if (law.isLowerBound()) {
        return fmt::format(
            "a guess above a lower bound, with unknown spread: {} cut short and none ended",
            counted(law.samples, "run"));
    }
    if (law.samples == 1) {
        return "a single run, so a constant with unknown spread";
    }
    std::string text = "a fit to " + counted(law.samples, "run");
    if (law.censored > 0) {
        text += fmt::format(", {} cut short", law.censored);
    }
    if (law.outliers > 0) {
        text += fmt::format(", {} left out", counted(law.outliers, "outlier"));
    }
    return law.knowsSpread() ? text : text + ", with unknown spread";
}

} // namespace forerun::scaling
