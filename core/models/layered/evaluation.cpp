#include "core/models/layered/evaluation.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/demand/tariff.h"
#include "core/models/layered/expansion.h"
#include <fmt/format.h>

namespace forerun::layered {
namespace {

using demand::Amount;

class Evaluator {
public:
    Evaluator(const Objects& objects, const Setting& setting, std::size_t mostSpans,
              const Progress& progress)
        : objects_(objects), setting_(setting), prices_(setting.allocation.machine),
          mostSpans_(mostSpans), progress_(progress) {}

    Outcome run(const Application& application, Scope scope) && {
        scope.set(ranksName, setting_.ranks());
        for (const auto& [name, formula] : objects_.shorthands) {
            scope.set(name, forerun::evaluate(formula, scope));
        }
        carryOut(application.body, scope, 1);
        for (const Amount amount : demand::workAmounts) {
            outcome_.demands.set(nameOf(amount),
                                 amount == Amount::Memory ? outcome_.memory : work_[amount]);
        }
        if (!isCounted_) { // A subtask has only a time, so the sums would be too low.
            for (const Amount amount : {Amount::Flops, Amount::Loads, Amount::Stores}) {
                outcome_.demands.set(nameOf(amount), std::nullopt);
            }
        }
        return std::move(outcome_);
    }

private:
    /// One pass through the actions takes what this returns. There are `times` passes.
    double carryOut(const std::vector<Action>& actions, Scope& scope, double times) {
        double seconds = 0;
        for (const Action& action : actions) {
            const double first = action.formulas.empty()
                                     ? 0
                                     : valueOf(action.formulas.front(), scope, action.place,
                                               action.kind == Action::Kind::Repeat);
            if (action.kind == Action::Kind::Let) {
                scope.set(action.name, first);
            } else if (action.kind == Action::Kind::Require) {
                require(action, scope);
            } else if (action.kind == Action::Kind::If) {
                seconds += carryOut(first != 0 ? action.body : action.otherwise, scope, times);
            } else if (action.kind == Action::Kind::Run) {
                seconds += runPhase(action, scope, times);
            } else if (first > 0) {
                seconds += repeat(action, first, scope, times);
            }
        }
        return seconds;
    }

    // It is played once. Its spans are then copied for as long as there is room.
    double repeat(const Action& action, double count, Scope& scope, double times) {
        std::vector<Span>& spans = outcome_.spans;
        const std::size_t first = spans.size();
        const double start = clock_;
        const double seconds = carryOut(action.body, scope, times * count);
        const std::size_t end = spans.size();
        double pass = 1;
        for (; pass + 1 <= count && end > first && spans.size() + (end - first) <= mostSpans_;
             ++pass) {
            for (std::size_t at = first; at < end; ++at) {
                Span& copy = spans.emplace_back(Span(spans[at]));
                copy.start += pass * seconds;
                copy.end += pass * seconds;
            }
        }
        mostSpans_ = pass != count && end > first ? 0 : mostSpans_;
        clock_ = start + (count * seconds);
        return count * seconds;
    }

    Effort effortOfModel(const Subtask& subtask, const Scope& arguments) {
        const Prediction prediction =
            subtask.model->predict(arguments, {setting_.allocation.machine});
        if (!prediction.time) {
            throw Unmet(prediction.source);
        }
        hold(subtask, prediction.memory ? prediction.memory->mean() : NAN);
        isCounted_ = false;
        return {prediction.time->mean()};
    }

    Effort effortOf(const Subtask& subtask, const Scope& scope, demand::Work& work) {
        Scope arguments;
        for (const auto& [name, formula] : subtask.arguments) {
            arguments.set(name, valueOf(formula, scope, subtask.place));
        }
        if (!subtask.outline) {
            return effortOfModel(subtask, arguments);
        }
        const auto figures = subtask.calculator->at(arguments);
        if (const auto broken = figures.brokenCondition()) {
            throw Unmet("it runs only where " +
                        toString(subtask.outline->conditions[*broken].formula));
        }
        work = figures.inAll();
        for (const Amount amount : demand::workAmounts) {
            if (const double value = work[amount].value;
                subtask.outline->claims(amount) && !isSoundAmount(value)) {
                throw InputError(
                    subtask.place,
                    fmt::format("its {} come to {}", nameOf(amount), formatNumber(value)),
                    "give values that the program could run with");
            }
        }
        hold(subtask, work[Amount::Memory].value);
        const auto& [machine, nodes, cores, load] = setting_.allocation;
        const demand::Tariff tariff({machine, nodes, cores}, {1.0 * setting_.ranks()},
                                    work[Amount::Memory].value);
        const double stated =
            subtask.seconds ? valueOf(*subtask.seconds, scope, subtask.place, true) / machine.speed
                            : 0;
        isCounted_ = isCounted_ && (!subtask.seconds || subtask.outline->claims(Amount::Flops));
        return {(setting_.stretch * tariff.computing(work).value) + stated,
                tariff.communicating(work).value};
    }

    void hold(const Subtask& subtask, double bytes) {
        if (!std::isnan(bytes) && std::ranges::count(held_, &subtask) == 0) {
            held_.push_back(&subtask);
            outcome_.memory = outcome_.memory.value_or(0) + bytes;
        }
    }

    double runPhase(const Action& action, const Scope& scope, double times) {
        demand::Work work;
        work.values.fill({NAN});
        Effort effort = action.name.empty()
                            ? Effort()
                            : effortOf(*objects_.subtasks.find(action.name), scope, work);
        effort.computing /= 1 - setting_.allocation.load;
        const Expansion expansion = expand(objects_, action.call, scope, effort, progress_);
        const double weight = times / setting_.ranks();
        for (const Amount amount : demand::workAmounts) {
            const double sent = amount == Amount::Messages       ? expansion.messages
                                : amount == Amount::MessageBytes ? expansion.bytes
                                                                 : NAN;
            for (const double part : {sent, work[amount].value * expansion.shares}) {
                work_[amount] =
                    std::isnan(part) ? work_[amount] : work_[amount].value_or(0) + (weight * part);
            }
        }
        Phase phase{action.name.empty() ? action.call.name : action.name, times};
        const double seconds =
            play(expansion.ranks, {setting_.allocation.cores, prices_.local, prices_.remote},
                 [&](int rank, Activity activity, double start, double end) {
                     phase.split[static_cast<std::size_t>(activity)] += weight * (end - start);
                     if (outcome_.spans.size() < mostSpans_) {
                         outcome_.spans.push_back({rank, activity, clock_ + start, clock_ + end,
                                                   outcome_.phases.size()});
                     }
                 });
        clock_ += seconds;
        outcome_.seconds += phase.seconds = times * seconds;
        std::ranges::transform(outcome_.split, phase.split, outcome_.split.begin(), std::plus());
        outcome_.phases.push_back(std::move(phase));
        return seconds;
    }

    const Objects& objects_;
    const Setting& setting_;
    demand::Prices prices_;
    std::size_t mostSpans_;
    const Progress& progress_;
    Outcome outcome_;
    demand::ByAmount<std::optional<double>> work_;
    bool isCounted_ = true;
    std::vector<const Subtask*> held_;
    double clock_ = 0;
};

} // namespace

Setting settingFor(const Objects& objects, Allocation allocation) {
    Machine& machine = allocation.machine;
    if (const Hardware* own = objects.hardware.find(machine.name)) {
        machine = own->machine;
        return {std::move(allocation), own->stretch};
    }
    if (machine.processor || objects.hardware.entries.empty()) {
        return {std::move(allocation)};
    }
    const Hardware& first = objects.hardware.entries.front().second;
    machine.processor = first.machine.processor;
    machine.network = machine.network == Channel() ? first.machine.network : machine.network;
    const double stretch = first.stretch * first.machine.speed / machine.speed;
    return {std::move(allocation), stretch};
}

Outcome evaluate(const Objects& objects, const Application& application, const Scope& arguments,
                 const Setting& setting, std::size_t mostSpans, const Progress& progress) {
    if (1.0 * setting.allocation.cores * setting.allocation.nodes > mostPlayedRanks) {
        return {fmt::format("it can be played on at most {}", counted(mostPlayedRanks, "rank"))};
    }
    try {
        Outcome outcome =
            Evaluator(objects, setting, mostSpans, progress).run(application, arguments);
        if (!isSoundAmount(outcome.seconds)) {
            throw InputError(application.place, "its time is beyond all bounds",
                             "give values that the program could run with");
        }
        return outcome;
    } catch (const Unmet& unmet) {
        return {unmet.what()};
    }
}

} // namespace forerun::layered
