#include "core/fftw/model/plan_space.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <ranges>

namespace forerun::fftw {

double Subproblem::points() const {
    auto product = static_cast<double>(transform.length);
    for (const Axis& loop : loops) {
        product *= static_cast<double>(loop.length);
    }
    return product;
}

std::map<std::size_t, double> callsIn(const PlanSpace& space, const Plan& plan) {
    std::map<std::size_t, double> calls{{space.problems.size() - 1, 1}};
    for (const auto& [problem, step] : plan | std::views::reverse) {
        for (const Call& call : space.problems[problem].steps[step].calls) {
            calls[call.problem] += calls[problem] * call.times;
        }
    }
    return calls;
}

double costOf(const PlanSpace& space, const StepCosts& costs, const Plan& plan) {
    double sum = 0;
    for (const auto& [problem, times] : callsIn(space, plan)) {
        sum += times * costs[problem][plan.at(problem)];
    }
    return sum;
}

Plan cheapestPlan(const PlanSpace& space, const StepCosts& costs) {
    std::vector<double> least(space.problems.size(), INFINITY);
    std::vector<std::size_t> best(space.problems.size());
    for (std::size_t problem = 0; problem < space.problems.size(); ++problem) {
        const std::vector<Step>& steps = space.problems[problem].steps;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            double cost = costs[problem][step];
            for (const Call& call : steps[step].calls) {
                cost += call.times * least[call.problem];
            }
            if (cost < least[problem]) {
                least[problem] = cost;
                best[problem] = step;
            }
        }
    }
    Plan plan;
    for (std::vector open{space.problems.size() - 1}; !open.empty();) {
        const std::size_t problem = open.back();
        open.pop_back();
        plan[problem] = best[problem];
        for (const Call& call : space.problems[problem].steps[best[problem]].calls) {
            open.push_back(call.problem);
        }
    }
    return plan;
}

std::vector<Plan> likelyPlans(const PlanSpace& space, const StepCosts& costs, std::size_t count,
                              double doubt) {
    constexpr std::size_t drawsPerPlan = 8;
    constexpr double widening = 1.03;
    std::mt19937 random(space.problems.back().key.front());
    // A draw needs a factor for each of many thousand steps, so they are picked from a few.
    std::array<double, 256> deviates{};
    std::ranges::generate(deviates, [&] { return std::normal_distribution()(random); });

    std::vector<Plan> plans{cheapestPlan(space, costs)};
    for (std::size_t draw = 0; plans.size() < count && draw < drawsPerPlan * count; ++draw) {
        auto factors = deviates;
        std::ranges::transform(deviates, factors.begin(),
                               [&](double deviate) { return std::exp(doubt * deviate); });
        StepCosts disturbed = costs;
        for (double& cost : disturbed | std::views::join) {
            cost *= factors[random() % factors.size()];
        }
        Plan plan = cheapestPlan(space, disturbed);
        if (std::ranges::find(plans, plan) == plans.end()) {
            plans.push_back(std::move(plan));
        } else {
            doubt = std::min(doubt * widening, 2.0);
        }
    }
    return plans;
}

} // namespace forerun::fftw
