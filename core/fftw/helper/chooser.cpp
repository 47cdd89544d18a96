#include "core/fftw/helper/chooser.h"

#include "core/fftw/helper/explorer.h"
#include "core/fftw/helper/steering.h"
#include "core/fftw/helper/stopwatch.h"

#include <numeric>

namespace forerun::fftw {
namespace {

struct Contender {
    Plan plan;
    Candidate figures;
};

double measuredOf(const Contender& contender) {
    return contender.figures.measured;
}

double secondsOfTrial(const TrialPlan& trial) {
    return leastSeconds([&] { trial.execute(); }, 2);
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
            contenders.push_back({plan, {text, costOf(space, costs, plan), secondsOfTrial(trial)}});
        }
    }
    std::ranges::sort(contenders, {}, measuredOf);
    return contenders;
}

/// Makes each time the geometric mean of its `rounds` so far and one more. The machine's speed
/// drifts, so what changes them all alike is taken out. New arrays keep one lucky placement in
/// memory from deciding.
void timeAgain(std::span<Contender> contenders, int rounds, const Transform& transform,
               const PlanSpace& space) {
    const Arrays arrays(transform);
    std::vector<double> changes;
    for (const Contender& contender : contenders) {
        changes.push_back(std::log(secondsOfTrial(TrialPlan(arrays, space, contender.plan)) /
                                   measuredOf(contender)));
    }
    const double drift =
        std::reduce(changes.begin(), changes.end()) / static_cast<double>(changes.size());
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        contenders[index].figures.measured *= std::exp((changes[index] - drift) / (rounds + 1));
    }
    std::ranges::sort(contenders, {}, measuredOf);
}

} // namespace

PlannedTransform choosePlan(const Arrays& arrays, const CodeletModel& model, int shortlist) {
    const PlanSpace space = explore(arrays);
    std::vector<Contender> contenders = timedOnce(arrays, space, model.costsIn(space), shortlist);
    // Successive halving: only the faster half goes on to the next round.
    int rounds = 1;
    for (std::size_t left = (contenders.size() + 1) / 2; left > 1; left = (left + 1) / 2) {
        timeAgain(std::span(contenders).first(left), rounds++, arrays.transform(), space);
    }
    PlannedTransform result;
    result.plan = adoptPlan(arrays, space, contenders.front().plan).text();
    for (const Contender& contender : contenders) {
        result.candidates.push_back(contender.figures);
    }
    std::ranges::sort(result.candidates, {}, &Candidate::predicted);
    return result;
}

} // namespace forerun::fftw
