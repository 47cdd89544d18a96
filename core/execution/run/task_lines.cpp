#include "core/execution/run/task_lines.h"

#include "core/execution/run/line_codec.h"

namespace forerun {
namespace {

constexpr auto restoreIt = "restore it from a copy, or start a new run";

/// A task's line in the plan, apart from what `PlannedTask` and `Itinerary::Leg` hold as they are.
struct FlatLeg {
    TaskId task;
    double mean = 0;
    std::optional<double> spread;
    std::optional<double> median; ///< Only where the mean and the spread do not give it.
    std::optional<double> end;    ///< Only where the start and the mean do not give it.
    double doubt = 0;
    std::vector<TaskId> parents;
    std::vector<double> delays; ///< Empty if all are zero, as are the next two.
    std::vector<double> delaySpreads;
    std::vector<double> delaysApart; ///< Kept only where tasks may leave their nodes.
    std::vector<TaskId> follows;
};

template <class Line, class Planned, class Leg>
void describeLeg(Line& line, Planned& planned, Leg& leg, FlatLeg& flat) {
    line.field("task", flat.task);
    line.field("name", planned.name);
    line.optional("kind", planned.kind);
    line.optional("cluster", leg.place.cluster);
    line.field("nodes", leg.place.nodes);
    line.optional("cores", leg.place.cores, 1);
    line.optional("memory", leg.memory);
    line.optional("gpus", leg.gpus);
    line.optional("dynamic", leg.isDynamic);
    line.optional("not_before", leg.notBefore);
    line.field("hold", leg.hold);
    line.field("start", leg.planned.start);
    line.field("end", flat.end);
    line.field("mean", flat.mean);
    line.field("spread", flat.spread);
    line.field("median", flat.median);
    line.optional("doubt", flat.doubt);
    line.optional("known", planned.timeKnown, true);
    line.optional("parents", flat.parents);
    line.optional("delays", flat.delays);
    line.optional("delay_spreads", flat.delaySpreads);
    line.optional("delays_apart", flat.delaysApart);
    line.optional("follows", flat.follows);
    line.optional("failure_rate", leg.hazard.rate);
    line.optional("repair", leg.hazard.repair);
    line.optional("earlier", leg.hazard.earlier);
    line.optional("checkpoint_every", leg.hazard.interval);
    line.optional("checkpoint_cost", leg.hazard.saving);
}

template <class Line, class Value>
void describeHold(Line& line, Value& hold) {
    line.named("hold", hold.kind, Hold::Kind::Reservation);
    line.optional("cluster", hold.cluster);
    line.optional("first_node", hold.firstNode);
    line.field("nodes", hold.nodes);
    line.field("cores", hold.cores);
    line.optional("asked", hold.asked);
    line.field("start", hold.time.start);
    line.field("end", hold.time.end);
    line.optional("name", hold.name);
}

IdVector<HoldId, Hold> parseHoldLines(int count, const Pool& pool, LineReader& line,
                                      std::string_view& text) {
    IdVector<HoldId, Hold> holds;
    for (Hold hold; std::cmp_less(holds.size(), count); holds.add(hold)) {
        line.loadNext(text);
        describeHold(line, hold);
        if (hold.cluster.index() >= pool.clusters.size() || hold.nodes < 1 ||
            hold.nodes > pool.clusters[hold.cluster].nodes - hold.firstNode || hold.cores < 1 ||
            hold.cores > pool.clusters[hold.cluster].cores || hold.time.length() < 0) {
            line.fail("this hold does not fit the pool");
        }
    }
    return holds;
}

FlatLeg flattened(TaskId task, const Itinerary::Leg& leg, bool tasksRoam) {
    FlatLeg flat{task, leg.time.mean(), leg.time.spread()};
    flat.doubt = leg.time.doubt();
    if (flat.spread && leg.time.ofWhichDoubt(0) != Distribution(flat.mean, flat.spread)) {
        flat.median = leg.time.atScore(0);
    }
    if (leg.planned.end != leg.planned.start + flat.mean) {
        flat.end = leg.planned.end;
    }
    for (const Constraint& constraint : leg.constraints) {
        if (constraint.cause == Constraint::Cause::Edge) {
            flat.parents.push_back(constraint.before);
            flat.delays.push_back(constraint.delay);
            flat.delaySpreads.push_back(constraint.spread);
            flat.delaysApart.push_back(tasksRoam ? constraint.delayApart : 0);
        } else {
            flat.follows.push_back(constraint.before);
        }
    }
    for (std::vector<double>* list : {&flat.delays, &flat.delaySpreads, &flat.delaysApart}) {
        if (std::ranges::all_of(*list, [](double value) { return value == 0; })) {
            list->clear();
        }
    }
    return flat;
}

void unflatten(const FlatLeg& flat, Itinerary::Leg& leg) {
    leg.planned.end = std::max(leg.planned.start, flat.end.value_or(leg.planned.start + flat.mean));
    leg.time = flat.spread && flat.median
                   ? Distribution::observed(*flat.median, *flat.spread, flat.mean)
                   : Distribution(flat.mean, flat.spread);
    leg.time = flat.spread ? leg.time.ofWhichDoubt(flat.doubt) : leg.time.withDoubt(flat.doubt);
    leg.constraints.reserve(flat.parents.size() + flat.follows.size());
    for (std::size_t i = 0; i < flat.parents.size(); ++i) {
        const auto of = [i](const std::vector<double>& list) {
            return i < list.size() ? list[i] : 0;
        };
        leg.constraints.push_back({flat.parents[i], Constraint::Cause::Edge, of(flat.delays),
                                   of(flat.delaySpreads), of(flat.delaysApart)});
    }
    for (const TaskId before : flat.follows) {
        leg.constraints.push_back({before, Constraint::Cause::Cores});
    }
}

bool fitsPool(const Itinerary::Leg& leg, const Pool& pool) {
    if (leg.place.cluster.index() >= pool.clusters.size() || leg.place.nodes.empty()) {
        return false;
    }
    const Cluster& cluster = pool.clusters[leg.place.cluster];
    return std::ranges::max(leg.place.nodes) < cluster.nodes && leg.place.cores >= 1 &&
           leg.place.cores <= cluster.cores && leg.gpus <= cluster.gpus &&
           (!leg.isDynamic || leg.place.nodes.size() == 1) &&
           leg.memory <= cluster.memory.value_or(leg.memory);
}

template <class Line, class Value>
void describeRecipe(Line& line, Value& recipe, std::vector<std::string>& names,
                    std::vector<double>& values) {
    line.optional("command", recipe.command);
    line.optional("inputs", recipe.inputs);
    line.optional("outputs", recipe.outputs);
    line.optional("retries", recipe.retries);
    line.field("time_limit", recipe.timeLimit);
    line.field("time_request", recipe.request.time);
    line.field("memory_request", recipe.request.memory);
    line.optional("names", names);
    line.signedList("values", values);
}

} // namespace

std::string planLines(const RunPlan& plan) {
    std::string text;
    {
        LineWriter line(text);
        line.field("tasks", static_cast<int>(plan.tasks.size()));
        line.field("kinds", std::vector(plan.kinds.begin(), plan.kinds.end()));
        line.optional("contention", plan.itinerary.sharedNetwork != nullptr);
        line.optional("holds", static_cast<int>(plan.itinerary.holds.size()));
    }
    for (const Hold& hold : plan.itinerary.holds) {
        LineWriter line(text);
        describeHold(line, hold);
    }
    const bool tasksRoam = std::ranges::any_of(plan.itinerary.legs, &Itinerary::Leg::isDynamic);
    for (const TaskId task : plan.itinerary.order) {
        FlatLeg flat = flattened(task, plan.itinerary.legs[task], tasksRoam);
        LineWriter line(text);
        describeLeg(line, plan.tasks[task], plan.itinerary.legs[task], flat);
    }
    return text;
}

RunPlan parsePlanLines(RunHeading heading, std::string_view text, const std::string& file) {
    RunPlan plan{std::move(heading)};
    LineReader line(file, restoreIt);
    line.loadNext(text);
    int count = 0;
    std::vector<std::string> kinds;
    line.field("tasks", count);
    line.field("kinds", kinds);
    bool contention = false;
    line.optional("contention", contention);
    int holds = 0;
    line.optional("holds", holds);
    if (std::cmp_greater(count, text.size())) {
        line.fail("it is cut off");
    }
    for (std::string& kind : kinds) {
        plan.kinds.add(std::move(kind));
    }
    plan.tasks = IdVector<TaskId, PlannedTask>(count);
    plan.itinerary = {.legs = IdVector<TaskId, Itinerary::Leg>(count), .rooms = roomsOf(plan.pool)};
    if (contention) {
        plan.itinerary.sharedNetwork = std::make_shared<const Pool>(plan.pool);
    }
    plan.itinerary.holds = parseHoldLines(holds, plan.pool, line, text);
    const auto isRead = [&](TaskId task) {
        return task.index() < plan.tasks.size() && !plan.itinerary.legs[task].place.nodes.empty();
    };
    for (FlatLeg flat; plan.itinerary.order.size() < plan.tasks.size();) {
        line.loadNext(text);
        PlannedTask planned;
        Itinerary::Leg leg;
        describeLeg(line, planned, leg, flat);
        unflatten(flat, leg);
        leg.kind = planned.kind;
        if (flat.task.index() >= plan.tasks.size() || isRead(flat.task) ||
            planned.kind.index() >= plan.kinds.size() || !fitsPool(leg, plan.pool) ||
            (leg.hold && std::cmp_greater_equal(leg.hold->index(), holds)) ||
            !std::ranges::all_of(leg.constraints, isRead, &Constraint::before)) {
            line.fail("this task does not fit the pool or the tasks above it");
        }
        plan.itinerary.order.push_back(flat.task);
        plan.tasks[flat.task] = std::move(planned);
        plan.itinerary.legs[flat.task] = std::move(leg);
    }
    return plan;
}

std::string recipeLines(const Recipes& recipes) {
    std::string text;
    for (const Recipe& recipe : recipes) {
        std::vector<std::string> names;
        std::vector<double> values;
        for (const auto& [name, value] : recipe.values.entries()) {
            names.push_back(name);
            values.push_back(value);
        }
        LineWriter line(text);
        describeRecipe(line, recipe, names, values);
    }
    return text;
}

Recipes parseRecipeLines(const RunPlan& plan, std::string_view text, const std::string& file) {
    Recipes recipes(plan.tasks.size());
    LineReader line(file, restoreIt);
    std::vector<std::string> names;
    std::vector<double> values;
    for (const TaskId task : recipes.ids()) {
        line.loadNext(text);
        describeRecipe(line, recipes[task], names, values);
        for (std::size_t i = 0; i < std::min(names.size(), values.size()); ++i) {
            recipes[task].values.set(names[i], values[i]);
        }
    }
    return recipes;
}

} // namespace forerun
