#include "core/planning/economy/frontier.h"

#include "core/base/text.h"
#include "core/planning/economy/thrift.h"
#include "core/planning/usage.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/free_windows.h"
#include "core/scheduling/resources.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace forerun {
namespace {

constexpr double sameWithin = 1 + 1e-9;

class FrontierSearch {
public:
    FrontierSearch(std::vector<PricedPlan>& found, const Problem& problem, Plan fastest,
                   const Progress& progress)
        : found_(found), problem_(std::make_shared<const Problem>(problem)),
          thrift_(*problem_, fastest), progress_(progress), soonest_(fastest.end()) {
        keep(std::move(fastest));
        latest_ = std::max(
            soonest_,
            keep(thrift_.planFor(infinite, Thrift::Rest::Chain, progress.silent())).makespan);
    }

    void sweep() {
        constexpr std::size_t steps = 16;
        for (std::size_t step = 0; step < steps && soonest_ > 0; ++step) {
            progress_.advance(step, steps);
            for (const Thrift::Rest rest : {Thrift::Rest::Chain, Thrift::Rest::AsPlanned}) {
                tryFor(soonest_ * std::pow(latest_ / soonest_, static_cast<double>(step) / steps),
                       rest);
            }
        }
    }

    // More time mostly means less cost, which is enough to halve by.
    void closeIn(const CostAim& aim) {
        constexpr int halvings = 8;
        const bool isByTime = aim.cheapest && aim.deadline;
        if ((!isByTime && !aim.costLimit) || soonest_ == 0) {
            return;
        }
        for (const Thrift::Rest rest : {Thrift::Rest::Chain, Thrift::Rest::AsPlanned}) {
            Interval range{soonest_, isByTime ? std::min(*aim.deadline, latest_) : latest_};
            if (isByTime && tryFor(range.end, rest).makespan <= *aim.deadline * sameWithin) {
                continue;
            }
            for (int halving = 0; halving < halvings && range.length() > 0; ++halving) {
                const double middle = std::sqrt(range.start * range.end);
                const PricedPlan tried = tryFor(middle, rest);
                const bool hurry =
                    isByTime ? tried.makespan > *aim.deadline : tried.cost <= *aim.costLimit;
                (hurry ? range.end : range.start) = middle;
            }
        }
    }

private:
    PricedPlan tryFor(double end, Thrift::Rest rest) {
        return keep(thrift_.planFor(end, rest, progress_.silent()));
    }

    PricedPlan keep(Plan plan) {
        const double makespan = plan.end();
        const double cost = usageOf(*problem_, plan).price.value();
        PricedPlan priced{problem_, std::make_shared<const Plan>(std::move(plan)), makespan, cost};
        const auto isAsGood = [](const PricedPlan& one, const PricedPlan& other) {
            return one.makespan <= other.makespan * sameWithin &&
                   one.cost <= other.cost * sameWithin;
        };
        if (std::ranges::none_of(found_,
                                 [&](const PricedPlan& old) { return isAsGood(old, priced); })) {
            std::erase_if(found_, std::bind_front(isAsGood, priced));
            found_.push_back(priced);
        }
        return priced;
    }

    std::vector<PricedPlan>& found_;
    std::shared_ptr<const Problem> problem_;
    Thrift thrift_;
    Progress progress_;
    double soonest_;
    double latest_ = 0;
};

} // namespace

CostAim CostAim::of(const Workflow& workflow) {
    return {workflow.planning.costLimit, workflow.planning.cheapest, workflow.deadline};
}

bool CostAim::allows(double makespan, double cost) const {
    return cost <= costLimit.value_or(infinite) * sameWithin &&
           (!cheapest || makespan <= deadline.value_or(infinite) * sameWithin);
}

// Idle cores are paid for, so plans without the holds compete too.
std::vector<PricedPlan> frontierOf(const Problem& problem, const Plan& fastest, const CostAim& aim,
                                   const Progress& progress) {
    std::vector<PricedPlan> found;
    const auto search = [&](const Problem& posed, const Plan& plan, const Progress& part) {
        FrontierSearch frontier(found, posed, plan, part);
        frontier.sweep();
        frontier.closeIn(aim);
    };
    const bool hasHolds = !problem.state().holds.empty();
    search(problem, fastest, progress.part(0, hasHolds ? 0.5 : 1));
    if (hasHolds) {
        const Problem plain = problem.withHolds({});
        search(plain, schedule(plain, findAlgorithm("heft"), progress.silent()),
               progress.part(0.5, 1));
    }
    std::ranges::sort(found, {}, &PricedPlan::makespan);
    return found;
}

double limitFor(const PricedPlan& plan, const std::vector<PricedPlan>& frontier) {
    double dearer = infinite;
    for (const PricedPlan& other : frontier) {
        dearer = other.cost > plan.cost ? std::min(dearer, other.cost) : dearer;
    }
    for (int digits = 3; digits < 12 && plan.cost > 0; ++digits) {
        const double unit = std::pow(10, std::floor(std::log10(plan.cost)) + 1 - digits);
        const double limit =
            parseNumber(fmt::format("{:.12g}", unit * std::ceil(plan.cost / sameWithin / unit)))
                .value();
        if (limit * sameWithin < dearer) {
            return limit;
        }
    }
    return plan.cost;
}

const PricedPlan& choiceAmong(const std::vector<PricedPlan>& frontier, const CostAim& aim) {
    const PricedPlan* chosen = nullptr;
    for (const PricedPlan& plan : frontier) {
        if (aim.allows(plan.makespan, plan.cost) && (chosen == nullptr || aim.cheapest)) {
            chosen = &plan;
        }
    }
    if (chosen != nullptr) {
        return *chosen;
    }
    return frontier.back().cost > aim.costLimit.value_or(infinite) || !aim.cheapest
               ? frontier.back()
               : frontier.front();
}

} // namespace forerun
