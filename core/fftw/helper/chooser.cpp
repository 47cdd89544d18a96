#include "core/fftw/helper/chooser.h"

#include "core/fftw/helper/explorer.h"
#include "core/fftw/helper/steering.h"
#include "core/fftw/helper/stopwatch.h"

namespace forerun::fftw {
namespace {

struct Contender {
    Plan plan;
    Candidate figures;
};

double fastestOf(const Contender& contender) {
    return contender.figures.measured;
}

/// One at a time, since the tables of each may be as large as the arrays.
std::vector<Contender> timedOnce(const Arrays& arrays, const PlanSpace& space,
                                 const StepCosts& costs, int shortlist) {
    constexpr double doubt = 0.15;
    std::vector<Contender> contenders;
    for (const Plan& plan : likelyPlans(space, costs, shortlist, doubt)) {
        const TrialPlan trial(arrays, space, plan);
        const std::string text = trial.text();
        // Plans that differ only where earlier wisdom prevails come out the same.
        if (std::ranges::none_of(contenders,
                                 [&](const auto& other) { return other.figures.plan == text; })) {
            contenders.push_back(
                {plan,
                 {text, costOf(space, costs, plan), leastSeconds([&] { trial.execute(); }, 2)}});
        }
    }
    return contenders;
}

/// The fastest few run again in turn, so that a passing load does not decide among them.
const Contender& winnerOf(const Arrays& arrays, const PlanSpace& space,
                          std::vector<Contender>& contenders) {
    constexpr std::size_t finalists = 4;
    constexpr int rounds = 3;
    std::ranges::sort(contenders, {}, fastestOf);
    const std::span final = std::span(contenders).first(std::min(finalists, contenders.size()));
    std::vector<TrialPlan> trials;
    for (const Contender& contender : final) {
        trials.emplace_back(arrays, space, contender.plan);
    }
    for (int round = 0; round < rounds && final.size() > 1; ++round) {
        for (std::size_t index = 0; index < final.size(); ++index) {
            double& measured = final[index].figures.measured;
            measured = std::min(measured, leastSeconds([&] { trials[index].execute(); }, 2));
        }
    }
    return *std::ranges::min_element(final, {}, fastestOf);
}

} // namespace

PlannedTransform choosePlan(const Arrays& arrays, const CodeletModel& model, int shortlist) {
    const PlanSpace space = explore(arrays);
    std::vector<Contender> contenders = timedOnce(arrays, space, model.costsIn(space), shortlist);
    PlannedTransform result;
    result.plan = adoptPlan(arrays, space, winnerOf(arrays, space, contenders).plan).text();
    for (const Contender& contender : contenders) {
        result.candidates.push_back(contender.figures);
    }
    std::ranges::sort(result.candidates, {}, &Candidate::predicted);
    return result;
}

} // namespace forerun::fftw
