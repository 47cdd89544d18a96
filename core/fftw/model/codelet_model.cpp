#include "core/fftw/model/codelet_model.h"

#include "core/base/text.h"

#include <cmath>
#include <limits>

namespace forerun::fftw {
namespace {

constexpr int codeletFormatVersion = 1;
constexpr const char* codeletFileKind = "fftw-codelets";

} // namespace

double CodeletModel::priceOf(const std::vector<std::string>& traits) const {
    double sum = 0;
    for (const std::string& trait : traits) {
        if (const auto known = weights.find(trait); known != weights.end()) {
            sum += known->second;
        }
    }
    return usualPrice * std::exp(sum);
}

StepCosts CodeletModel::costsIn(const PlanSpace& space) const {
    std::map<Setting, ByPurpose<double>> known;
    StepCosts costs;
    for (const Subproblem& problem : space.problems) {
        std::vector<double>& row = costs.emplace_back();
        for (const Step& step : problem.steps) {
            const auto [entry, isNew] = known.try_emplace(settingOf(space, problem, step, largest));
            auto& [setting, prices] = *entry;
            if (isNew) {
                const auto traits = traitsOf(space, setting);
                prices = {priceOf(traits.calls), traits.work.empty() ? 0 : priceOf(traits.work)};
            }
            const auto amounts = amountsOf(problem, step);
            row.push_back((amounts.calls * prices.calls) + (amounts.work * prices.work));
        }
    }
    return costs;
}

Tree treeOf(const CodeletModel& model) {
    Tree weights = Tree::map();
    for (const auto& [trait, weight] : std::map(model.weights.begin(), model.weights.end())) {
        if (const double rounded = std::round(weight * 1e3) / 1e3; rounded != 0) {
            weights.set(trait, Tree::number(rounded));
        }
    }
    Tree tree = Tree::map();
    tree.set("kind", Tree::text(codeletFileKind));
    tree.set("version", Tree::number(codeletFormatVersion));
    tree.set("fftw", Tree::text(model.library));
    tree.set("processor", Tree::text(model.processor));
    tree.set("largest", Tree::number(model.largest));
    tree.set("weights", std::move(weights));
    return tree;
}

CodeletModel codeletModelFrom(const Field& document) {
    const std::string remedy = "make one with `forerun fftw calibrate`";
    if (!document.tree().isMap() || document.textOf("kind") != codeletFileKind) {
        document.fail("this is not a model of FFTW's codelets", remedy);
    }
    checkFormatVersion(document, codeletFormatVersion);
    document.allowOnly({"kind", "version", "fftw", "processor", "largest", "weights"});
    CodeletModel model{.library = document.require("fftw").text(),
                       .processor = document.textOf("processor"),
                       .largest =
                           document.require("largest").whole(1, std::numeric_limits<int>::max())};
    for (const Field& entry : document.require("weights").entries()) {
        // The weights of a term must not add up to an infinite price.
        constexpr double heaviest = 25;
        const auto weight = parseNumber(entry.text());
        if (!weight || std::abs(*weight) > heaviest) {
            entry.fail("the model is damaged: " + entry.label() + " is no weight", remedy);
        }
        model.weights[entry.key()] = *weight;
    }
    return model;
}

} // namespace forerun::fftw
