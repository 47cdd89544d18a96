// How the walker follows loops. An iteration runs unless the test fails in it or in an earlier
// one, or an earlier one jumps out; that one rule serves all forms of bound.
#include "core/analysis/counting/formulas.h"
#include "core/analysis/counting/summation.h"
#include "core/analysis/flow/pointers.h"
#include "core/analysis/flow/walker.h"
#include "core/math/arithmetic.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

using demand::Amount;

bool isVariable(const Node& node, std::size_t variable) {
    return node.withoutCasts().form == Form::Variable && node.withoutCasts().id() == variable;
}

/// The operator and operand of `v op= e`, `v = v op e` or `v = e + v`, and else no operand.
std::pair<std::string, const Node*> updateOf(const Node& change) {
    const Node& value = change.parts[1].withoutCasts();
    const std::size_t variable = change.parts[0].id();
    if (!change.text.empty()) {
        return {change.text, &change.parts[1]};
    }
    if (value.form == Form::Binary && isVariable(value.parts[0], variable)) {
        return {value.text, &value.parts[1]};
    }
    const bool commutes = value.form == Form::Binary && (value.text == "+" || value.text == "*");
    return {value.text,
            commutes && isVariable(value.parts[1], variable) ? value.parts.data() : nullptr};
}

std::set<std::size_t> changedByIterations(const Node& loop) {
    std::set<std::size_t> changed;
    for (const LoopPart part : {LoopTest, LoopStep, LoopBody}) {
        changed.merge(changedIn(loop.parts[part]));
    }
    return changed;
}

/// Where `region` held at an index that is at least `gap` below this one.
Region sinceEarlier(Region region, const std::string& index, int gap) {
    const std::string earlier = index + "earlier";
    for (Piece& piece : region) {
        for (Polynomial& guard : piece.guards) {
            guard = guard.with(index, Polynomial::name(earlier));
        }
        piece.guards.push_back(Polynomial::name(index) - gap - Polynomial::name(earlier));
    }
    return shadowOf(region, earlier);
}

std::string nameOfLoop(const Program& program, const Node& loop) {
    const std::set<std::size_t> stepped = changedIn(loop.parts[LoopStep]);
    return stepped.empty() ? loop.text : loop.text + ' ' + program.variables[*stepped.begin()].name;
}

} // namespace

void Walker::runLoop(const Node& loop) {
    if (runsOnce(program_, loop)) {
        run(loop.parts[LoopBody]);
        return;
    }
    run(loop.parts[LoopStart]);
    inBlock(demand::Block::Kind::Loop, nameOfLoop(program_, loop), loop, [&] {
        const std::optional<Course> course = courseOf(loop);
        const State before = state_;
        if (loop.text != "do") {
            testOf(loop); // For the work of the first test. The others follow their iterations.
        }
        if (course) {
            warnOfMean(loop, course->trips);
            state_.flow = course->iterations;
            state_.values = course->values;
            for (const Piece& piece : state_.isDry ? Region() : course->endless) {
                findings_.endless.emplace_back(piece.guards, loop.place);
            }
        } else {
            noteGuess();
            state_.flow =
                scaled(state_.flow, unknownFor(&loop, loop, Unknown::Kind::Trips, "trips_",
                                               fmt::format("the mean iterations of this '{}', each "
                                                           "time that it is reached",
                                                           loop.text)));
            forget(changedByIterations(loop));
        }
        if (loop.text != "do" && !state_.flow.empty()) {
            state_.values = lookAhead(state_.flow, state_.values, [&] { testOf(loop); }).values;
        }
        if (!state_.isDry) {
            findings_.tallies[block_].counts[Amount::Iterations] = passesOf(state_.flow, loop);
        }
        state_.exits = {};
        ++state_.depth;
        iterate(loop);
        leaveLoop(loop, course, before);
    });
}

Truth Walker::testOf(const Node& loop) {
    const Node& test = loop.parts[LoopTest];
    return test.form == Form::Nothing ? everywhere() : testFor(test);
}

Truth Walker::iterate(const Node& loop) {
    const Values start = state_.values;
    run(loop.parts[LoopBody]);
    if (!state_.exits.continued.empty()) {
        state_.flow = coalesced(added(state_.flow, std::exchange(state_.exits.continued, {})));
        const std::set<std::size_t> changed = changedIn(loop.parts[LoopBody]);
        state_.values = start;
        forget(changed);
    }
    run(loop.parts[LoopStep]);
    return state_.flow.empty() ? Region() : testOf(loop);
}

void Walker::leaveLoop(const Node& loop, const std::optional<Course>& course, const State& before) {
    const State last = std::exchange(state_, before);
    state_.guesses = last.guesses;
    Region returned = last.exits.returned;
    if (!returned.empty()) {
        if (course && last.guesses == before.guesses) {
            state_.flow = coalesced(without(before.flow, shadowOf(returned, course->index)));
            returned = without(before.flow, state_.flow);
        } else {
            returned = course ? sumOver(returned, course->index) : returned;
            state_.flow = added(before.flow, scaled(returned, -1));
        }
        state_.exits.returned = added(state_.exits.returned, returned);
        state_.exits.areResultsKnown = false;
        ++state_.jumps;
    }
    if (!course || !last.exits.broken.empty()) {
        forget(changedByIterations(loop));
        return;
    }
    // A loop for the remainder may go on where this one stops.
    Integer done;
    try {
        done = casesOf(sumOver(course->trips, course->index));
    } catch (const NoClosedForm&) {
        done.reset();
    }
    state_.values = valuesAt(*course, loop, done);
    if (loop.text != "do") {
        state_.values = lookAhead(state_.flow, state_.values, [&] { testOf(loop); }).values;
    }
}

std::map<std::size_t, Polynomial> Walker::stridesOf(const Node& loop) {
    std::map<std::size_t, Polynomial> strides;
    lookAhead(state_.flow, state_.values, [&] {
        const std::set<std::size_t> changed = changedByIterations(loop);
        for (const auto& [variable, changes] : steadyChangesIn(program_, loop)) {
            Integer stride = integerOf(0);
            for (const Node* change : changes) {
                forget(changed);
                const auto [operation, operand] = updateOf(*change);
                stride = operand != nullptr && (operation == "+" || operation == "-")
                             ? calculated(operation, stride, run(*operand), findings_.assumed)
                             : std::nullopt;
            }
            if (const auto steady = onlyCaseOf(stride);
                steady && program_.variables[variable].type != Type::Boolean) {
                strides[variable] = *steady;
            }
        }
    });
    return strides;
}

Walker::Values Walker::valuesAt(const Course& course, const Node& loop, const Integer& done) {
    Values values = state_.values;
    for (const std::size_t variable : changedByIterations(loop)) {
        const auto start = values.extract(variable);
        const auto stride = course.strides.find(variable);
        if (start.empty() || stride == course.strides.end()) {
            continue;
        }
        const Integer gain = calculated("*", integerOf(stride->second), done, findings_.assumed);
        if (Integer value = calculated("+", start.mapped(), gain, findings_.assumed)) {
            values[variable] = std::move(*value);
        }
    }
    return values;
}

// Nothing if the test or a jump depends on data.
std::optional<Region> Walker::stopsOf(const Node& loop, const Course& course,
                                      const Region& started) {
    const Jumps jumps = jumpsOf(program_, loop.parts[LoopBody]);
    const bool isDo = loop.text == "do";
    Truth holds = everywhere();
    Truth holdsAfter = everywhere();
    const State ahead = lookAhead(started, course.values, [&] {
        holds = isDo ? holds : testOf(loop);
        if (holds && (isDo || jumps.breaks || jumps.returns)) {
            state_.flow = within(started, *holds);
            const Truth next = iterate(loop);
            holdsAfter = isDo ? next : holdsAfter;
        }
    });
    Region leaves = added(ahead.exits.broken, ahead.exits.returned);
    if (!holds || !holdsAfter || !isSet(leaves)) {
        return std::nullopt;
    }
    std::ranges::move(without(ahead.flow, *holdsAfter), std::back_inserter(leaves));
    Region stops = sinceEarlier(without(started, *holds), course.index, 0);
    std::ranges::move(sinceEarlier(leaves, course.index, 1), std::back_inserter(stops));
    return stops;
}

// For `v < bound` where v doubles, and `v > bound` where it halves, or by any power of two.
std::optional<Polynomial> Walker::doublingsOf(const Node& loop) {
    const Node& test = loop.parts[LoopTest];
    const Jumps jumps = jumpsOf(program_, loop.parts[LoopBody]);
    const auto changes = steadyChangesIn(program_, loop);
    const auto found = std::ranges::find_if(changes, [&](const auto& entry) {
        return test.form == Form::Binary && isVariable(test.parts[0], entry.first);
    });
    if (found == changes.end() || found->second.size() != 1 || jumps.breaks || jumps.returns ||
        loop.text == "do" || !state_.values.contains(found->first)) {
        return std::nullopt;
    }
    const auto [operation, operand] = updateOf(*found->second.front());
    const auto start = onlyCaseOf(state_.values.at(found->first));
    std::optional<Polynomial> bound;
    std::int64_t by = 0;
    lookAhead(state_.flow, state_.values, [&, factor = operand] {
        forget(changedByIterations(loop));
        bound = onlyCaseOf(run(test.parts[1]));
        by = factor != nullptr ? constantOf(run(*factor)).value_or(0) : 0;
    });
    const bool grows =
        (operation == "*" || operation == "<<") && (test.text == "<" || test.text == "<=");
    const bool shrinks =
        (operation == "/" || operation == ">>") && (test.text == ">" || test.text == ">=");
    const double bits = operation.size() == 2 ? static_cast<double>(by) : std::log2(by);
    if (!start || !bound || !(grows || shrinks) || !(bits >= 1) || bits != std::floor(bits)) {
        return std::nullopt;
    }
    // Both come to: how often can `low` be multiplied, and stay below `high`?
    const int slack = test.text.ends_with('=') ? 1 : 0;
    const Polynomial low = grows ? *start : *bound + 1 - slack;
    const Polynomial high = grows ? *bound + slack : *start + 1;
    if (low.constant().value_or(0) < 1 || high.varies()) {
        return std::nullopt;
    }
    const Expression ratio = Expression::apply(
        Operation::Max, {formulaOf(high.over(*low.constant())), Expression::number(1)});
    const Expression doublings = Expression::apply(Operation::Log2, {ratio});
    const Expression trips = Expression::apply(
        Operation::Ceil, {bits == 1 ? doublings : doublings / Expression::number(bits)});
    return high.constant() ? Polynomial(std::llround(*forerun::evaluate(trips, {})))
                           : Polynomial::ofFormula(trips);
}

std::optional<Walker::Course> Walker::courseOf(const Node& loop) try {
    Course course{indexAt(state_.depth), integerOf(0), stridesOf(loop)};
    // An index that is the loop's own variable keeps the guards as they were written.
    for (const auto& [variable, stride] : course.strides) {
        const auto start = state_.values.find(variable);
        if (start != state_.values.end() && !hasBase(start->second) &&
            std::abs(stride.constant().value_or(0)) == 1) {
            course.first = calculated("*", start->second, integerOf(stride), findings_.assumed);
            break;
        }
    }
    const Integer done =
        calculated("-", integerOf(Polynomial::name(course.index)), course.first, findings_.assumed);
    const Truth started = truthOf(calculated(">=", done, integerOf(0), findings_.assumed));
    if (!started) {
        return std::nullopt;
    }
    course.values = valuesAt(course, loop, done);
    Truth stops = stopsOf(loop, course, *started);
    if (const auto trips = stops ? std::nullopt : doublingsOf(loop)) {
        stops = truthOf(calculated(">=", done, integerOf(*trips), findings_.assumed));
    }
    if (!stops) {
        return std::nullopt;
    }
    const Region running = coalesced(without(*started, *stops));
    const auto goesOn = [&](const Piece& piece) { return isEndless(piece, course.index); };
    std::ranges::remove_copy_if(running, std::back_inserter(course.trips), goesOn);
    course.iterations = coalesced(within(state_.flow, running));
    std::ranges::copy_if(course.iterations, std::back_inserter(course.endless), goesOn);
    std::erase_if(course.iterations, goesOn);
    course.endless = shadowOf(course.endless);
    if ((course.iterations.empty() && !course.endless.empty()) || !hasTotal(course.iterations)) {
        return std::nullopt;
    }
    return course;
} catch (const NoClosedForm&) {
    return std::nullopt;
}

} // namespace forerun::analysis
