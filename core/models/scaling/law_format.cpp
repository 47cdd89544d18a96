#include "core/models/scaling/law_format.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

constexpr int mostSamples = 1'000'000'000;

double signedNumber(const Field& field) {
    const auto value = parseNumber(field.text());
    if (!value) {
        field.fail(fmt::format("{} is {}", field.label(), inQuotes(field.text())),
                   "write a number");
    }
    return *value;
}

double deviationOf(const Field& map, std::string_view name) {
    const auto field = map.find(name);
    return field ? std::min(field->amount(), widestDeviation) : 0;
}

std::size_t axisNamed(const Field& place, const std::string& name, const std::vector<Axis>& axes) {
    std::vector<std::string> known;
    for (const Axis& axis : axes) {
        if (axis.name == name) {
            return known.size();
        }
        known.push_back(axis.name);
    }
    place.fail(fmt::format("{} is not among the 'axes'", inQuotes(name)), suggestion(name, known));
}

int twelfthsOf(const Field& field) {
    const std::vector<std::string> parts = split(field.text(), '/');
    const auto above = parts.empty() ? std::nullopt : parseNumber(parts.front());
    const auto below = parts.size() == 2 ? parseNumber(parts.back()) : 1;
    const double twelfths = above && below && parts.size() <= 2 ? 12 * *above / *below : NAN;
    if (!(std::abs(twelfths) <= 120) || twelfths != std::round(twelfths)) {
        field.fail(fmt::format("the power is {}", inQuotes(field.text())),
                   "write a multiple of 1/12 from -10 to 10, such as 2, 0.5 or 4/3");
    }
    return static_cast<int>(twelfths);
}

Term readTerm(const Field& field, const std::vector<Axis>& axes) {
    field.allowOnly({"coefficient", "powers", "logs"});
    Term term{signedNumber(field.require("coefficient"))};
    for (const Field& power : field.entriesOf("powers")) {
        term.factors[axisNamed(power, power.key(), axes)].twelfths = twelfthsOf(power);
    }
    for (const Field& logs : field.entriesOf("logs")) {
        term.factors[axisNamed(logs, logs.key(), axes)].logs = logs.whole(0, 4);
    }
    return term;
}

Candidate readCandidate(const Field& field, const std::vector<Axis>& axes) {
    field.allowOnly({"probability", "terms", "covariance", "noise", "drift"});
    Candidate candidate{.noise = deviationOf(field, "noise"), .drift = deviationOf(field, "drift")};
    if (const auto probability = field.find("probability")) {
        candidate.probability = std::min(probability->positiveAmount(), 1.0);
    }
    for (const Field& term : field.require("terms").items()) {
        candidate.terms.push_back(readTerm(term, axes));
    }
    for (const Field& entry : field.itemsOf("covariance")) {
        candidate.covariance.push_back(signedNumber(entry));
    }
    const std::size_t size = candidate.terms.size();
    if (size == 0 ||
        (!candidate.covariance.empty() && candidate.covariance.size() != size * size)) {
        field.fail(fmt::format("a law has {} and {}", counted(size, "term"),
                               counted(candidate.covariance.size(), "covariance")),
                   "give it a term, and a covariance for each pair of terms or none");
    }
    return candidate;
}

std::vector<Candidate> readCandidates(const Field& list, const std::vector<Axis>& axes) {
    std::vector<Candidate> candidates;
    double total = 0;
    for (const Field& item : list.items()) {
        total += candidates.emplace_back(readCandidate(item, axes)).probability;
    }
    if (std::abs(total - 1) > 0.01) {
        list.fail(fmt::format("the probabilities of the laws add up to {}", formatNumber(total)),
                  "make them add up to 1");
    }
    return candidates;
}

std::vector<Axis> readAxes(const Field& law) {
    std::vector<Axis> axes;
    for (const Field& entry : law.entriesOf("axes")) {
        const std::vector<Field> ends = entry.items();
        if (axes.size() == mostParameters) {
            entry.fail("a law has more than four axes", "fit it to fewer parameters");
        }
        if (ends.size() != 2 || signedNumber(ends[0]) > signedNumber(ends[1])) {
            entry.fail(fmt::format("{} is no range", entry.label()), "write [least, most]");
        }
        axes.push_back({entry.key(), signedNumber(ends[0]), signedNumber(ends[1])});
    }
    return axes;
}

Tree termTree(const Term& term, const std::vector<Axis>& axes) {
    Tree powers = Tree::map();
    Tree logs = Tree::map();
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const Factor factor = term.factors[i];
        powers.setIfAny(axes[i].name,
                        factor.twelfths != 0 ? Tree::numberOrText(factor.powerText()) : Tree());
        logs.setIfAny(axes[i].name, factor.logs != 0 ? Tree::number(factor.logs) : Tree());
    }
    Tree tree = Tree::map();
    tree.set("coefficient", Tree::number(term.coefficient));
    tree.setIfAny("powers", std::move(powers));
    tree.setIfAny("logs", std::move(logs));
    return tree;
}

Tree candidatesTree(const Regime& regime, const std::vector<Axis>& axes) {
    Tree list = Tree::list();
    for (const Candidate& candidate : regime.candidates) {
        Tree terms = Tree::list();
        for (const Term& term : candidate.terms) {
            terms.children.push_back(termTree(term, axes));
        }
        Tree& tree = list.children.emplace_back(Tree::map());
        tree.set("probability", Tree::number(candidate.probability));
        tree.set("terms", std::move(terms));
        tree.setIfAny("covariance", Tree::listOfNumbers(candidate.covariance));
        tree.set("noise", Tree::number(candidate.noise));
        tree.set("drift", Tree::number(candidate.drift));
    }
    return list;
}

} // namespace

Law readLaw(const Field& field) {
    field.allowOnly(
        {"axes", "samples", "censored", "outliers", "least", "mean_over_median", "laws", "change"});
    Law law{.axes = readAxes(field)};
    const int samples = field.require("samples").whole(1, mostSamples);
    const auto countOf = [&](std::string_view name) {
        const auto count = field.find(name);
        return count ? count->whole(0, samples) : 0;
    };
    law.samples = samples;
    law.censored = countOf("censored");
    law.outliers = countOf("outliers");
    law.leastValue = field.require("least").amount();
    if (const auto ratio = field.find("mean_over_median")) {
        law.meanOverMedian = ratio->positiveAmount();
    }
    law.regimes.push_back({readCandidates(field.require("laws"), law.axes)});
    if (const auto change = field.find("change")) {
        change->allowOnly({"axis", "at", "laws"});
        const Field axis = change->require("axis");
        law.change = {axisNamed(axis, axis.name(), law.axes), signedNumber(change->require("at"))};
        law.regimes.push_back({readCandidates(change->require("laws"), law.axes)});
    }
    return law;
}

Tree toTree(const Law& law) {
    Tree axes = Tree::map();
    for (const Axis& axis : law.axes) {
        axes.set(axis.name, Tree::listOfNumbers({axis.least, axis.most}));
    }
    Tree tree = Tree::map();
    tree.setIfAny("axes", std::move(axes));
    tree.set("samples", Tree::number(static_cast<double>(law.samples)));
    tree.set("censored", Tree::number(static_cast<double>(law.censored)));
    tree.set("outliers", Tree::number(static_cast<double>(law.outliers)));
    tree.set("least", Tree::number(law.leastValue));
    tree.set("mean_over_median", Tree::number(law.meanOverMedian));
    tree.set("laws", candidatesTree(law.regimes.front(), law.axes));
    if (law.change) {
        Tree change = Tree::map();
        change.set("axis", Tree::text(law.axes[law.change->axis].name));
        change.set("at", Tree::number(law.change->at));
        change.set("laws", candidatesTree(law.regimes.back(), law.axes));
        tree.set("change", std::move(change));
    }
    return tree;
}

} // namespace forerun::scaling
