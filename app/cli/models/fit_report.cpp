#include "app/cli/models/fit_report.h"

#include "app/cli/models/record_inputs.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/models/scaling/formula.h"
#include "core/models/scaling/next_measurement.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

using scaling::Estimate;
using scaling::Law;

/// One law of a group, with the questions put to it.
class LawReport {
public:
    LawReport(const GroupFit& fit, const Metric& metric, const Law& law, const Questions& questions)
        : fit_(fit), metric_(metric), law_(law), questions_(questions) {}

    std::string text() const {
        std::string text = fmt::format("  {} = {}\n    From {}", printable(metric_.name),
                                       printable(formulaOf(law_)), basisOf(law_));
        const scaling::Candidate& best = law_.regimes.back().candidates.front();
        if (law_.knowsSpread() && !law_.parameters().empty()) {
            text += fmt::format("; {} probable", formatPercent(best.probability));
        }
        text += law_.knowsSpread()
                    ? fmt::format("; noise {}\n", formatPercent(best.noise < 1e-4 ? 0 : best.noise))
                    : "\n";
        for (const Scope& point : questions_.points) {
            text += fmt::format("    At {}: {}\n", pointText(point), answerText(point));
        }
        if (const auto next = nextMeasurement(law_, target()); next && &law_ == firstLaw()) {
            text +=
                fmt::format("    Measure next at {} (about {}), to narrow the range at {} by {}\n",
                            pointText(law_.scopeOf(next->at)), metric_.format(next->value),
                            pointText(law_.scopeOf(target())), formatPercent(next->narrowing));
        }
        return text;
    }

    Tree tree() const {
        Tree entry = Tree::map();
        entry.set("name", Tree::text(fit_.group.name));
        entry.set("metric", Tree::text(metric_.name));
        entry.set("formula", Tree::text(formulaOf(law_)));
        entry.set("parameters", Tree::listOfText(law_.parameters()));
        entry.set("source", Tree::text(basisOf(law_)));
        entry.set("samples", countTree(law_.samples));
        entry.set("censored", countTree(law_.censored));
        entry.set("outliers", countTree(law_.outliers));
        entry.set("spread_known", Tree::truth(law_.knowsSpread()));
        entry.set("laws", candidatesTree());
        Tree predictions = Tree::list();
        for (const Scope& point : questions_.points) {
            const auto estimate = estimateAt(point);
            Tree& prediction = predictions.children.emplace_back();
            if (estimate) {
                prediction =
                    rangeTree(estimate->range(questions_.assumedSpread), questions_.assumedSpread);
                prediction.set("extrapolated", Tree::truth(estimate->extrapolated));
            }
        }
        entry.set("predictions", std::move(predictions));
        entry.set("next_measurement", nextTree());
        return entry;
    }

private:
    const Law* firstLaw() const {
        const auto& first = fit_.metrics.front().law;
        return first ? &*first : nullptr;
    }

    std::optional<Estimate> estimateAt(const Scope& point) const {
        const auto estimate = law_.estimate(point);
        if (!estimate || !questions_.machine || !metric_.dependsOnMachine()) {
            return estimate;
        }
        const scaling::Slowdown slowdown = fit_.transfer.to(*questions_.machine);
        return estimate->scaled(slowdown.factor, slowdown.doubt);
    }

    std::string answerText(const Scope& point) const {
        const auto estimate = estimateAt(point);
        if (!estimate) {
            return fmt::format("unknown without {}", listOf(law_.parameters()));
        }
        return rangeText(estimate->range(questions_.assumedSpread), metric_) +
               (estimate->extrapolated ? ", extrapolated" : "");
    }

    scaling::Position target() const {
        const auto asked =
            questions_.points.empty() ? std::nullopt : law_.positionOf(questions_.points.back());
        return asked.value_or(usualTarget(law_));
    }

    Tree candidatesTree() const {
        constexpr std::size_t mostListed = 5;
        const std::vector<scaling::Candidate>& all = law_.regimes.back().candidates;
        Tree list = Tree::list();
        for (const auto& candidate : std::span(all).first(std::min(all.size(), mostListed))) {
            Tree& entry = list.children.emplace_back(Tree::map());
            entry.set("formula", Tree::text(formulaOf(candidate, law_.axes)));
            entry.set("probability", Tree::number(candidate.probability));
        }
        return list;
    }

    Tree nextTree() const {
        const auto next = nextMeasurement(law_, target());
        if (!next) {
            return {};
        }
        Tree tree = Tree::map();
        tree.set("at", scopeTree(law_.scopeOf(next->at)));
        tree.set("median", Tree::number(next->value));
        tree.set("for", scopeTree(law_.scopeOf(target())));
        tree.set("narrowing", Tree::number(next->narrowing));
        return tree;
    }

    const GroupFit& fit_;
    const Metric& metric_;
    const Law& law_;
    const Questions& questions_;
};

std::string headingOf(const GroupFit& fit) {
    std::map<Use, std::size_t> uses;
    for (const Observation& observation : fit.metrics.front().observations.all) {
        ++uses[observation.use];
    }
    uses.erase(Use::Counted);
    uses.erase(Use::Outlier); // Each law tells of its own.
    std::vector<std::string> notes;
    if (!fit.transfer.home.name.empty()) {
        notes.push_back("on " + printable(fit.transfer.home.name));
    }
    for (const auto& [use, count] : uses) {
        notes.push_back(fmt::format("{} {}", count,
                                    use == Use::OtherMachine ? "on other machines" : nameOf(use)));
    }
    return printable(fit.group.name) +
           (notes.empty() ? "\n" : fmt::format(" ({})\n", join(notes, ", ")));
}

} // namespace

std::string fitText(const GroupFit& fit, const Questions& questions) {
    std::string text = headingOf(fit);
    for (const MetricFit& part : fit.metrics) {
        if (part.law) {
            text += LawReport(fit, part.observations.metric, *part.law, questions).text();
        }
    }
    return text;
}

void appendFit(Tree& models, const GroupFit& fit, const Questions& questions) {
    std::optional<std::size_t> ofTime;
    for (const MetricFit& part : fit.metrics) {
        if (!part.law) {
            continue;
        }
        const Metric& metric = part.observations.metric;
        Tree entry = LawReport(fit, metric, *part.law, questions).tree();
        const bool isDeclared = std::ranges::count(fit.group.metrics, metric.name) > 0;
        if (ofTime && !isDeclared) {
            models.children[*ofTime].set(metric.name, std::move(entry));
            continue;
        }
        ofTime = metric.field == &Record::time ? models.children.size() : ofTime;
        models.children.push_back(std::move(entry));
    }
}

} // namespace forerun::cli
