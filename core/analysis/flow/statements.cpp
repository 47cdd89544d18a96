// How the walker follows sequences, branches and jumps.
#include "core/analysis/flow/library.h"
#include "core/analysis/flow/walker.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

constexpr std::size_t mostWalkingSteps = 500'000;

/// The labels and statements of a switch, in a row.
void addSwitchItems(const Node& node, std::vector<const Node*>& items) {
    if (node.form == Form::Sequence) {
        for (const Node& part : node.parts) {
            addSwitchItems(part, items);
        }
        return;
    }
    items.push_back(&node);
    if (node.form == Form::Case) {
        addSwitchItems(node.parts.back(), items);
    }
}

std::vector<const Node*> itemsOfSwitch(const Node& node) {
    std::vector<const Node*> items;
    addSwitchItems(node.parts.back(), items);
    return items;
}

} // namespace

Integer Walker::run(const Node& node) try {
    progress_.check();
    if (++steps_ > mostWalkingSteps) {
        throw InputError(
            stack_.front()->place,
            fmt::format("{} has too many paths of calls to follow", inQuotes(stack_.front()->name)),
            "analyze the functions that it calls one by one");
    }
    if (state_.flow.empty()) {
        return std::nullopt;
    }
    Integer last;
    switch (node.form) {
    case Form::Sequence:
        for (const Node& part : node.parts) {
            last = run(part);
        }
        return last;
    case Form::Declaration:
        assign(node.id(), node.parts.empty() ? Integer() : run(node.parts.front()));
        break;
    case Form::If:
        runIf(node);
        break;
    case Form::Loop:
        runLoop(node);
        break;
    case Form::Switch:
        runSwitch(node);
        break;
    case Form::Break:
    case Form::Continue:
        jump(node.form == Form::Break ? state_.exits.broken : state_.exits.continued);
        break;
    case Form::Return:
        runReturn(node);
        break;
    case Form::Goto:
    case Form::Case:
        throw InputError(
            node.place,
            node.form == Form::Goto
                ? "the flow of a 'goto' cannot be followed"
                : "a 'case' inside another statement is a goto, which cannot be followed",
            "write it with loops, 'if', 'break', 'continue' or 'return'");
    default:
        return evaluate(node);
    }
    return std::nullopt;
} catch (const NoClosedForm&) {
    throw InputError(node.place, "the conditions that lead here are too intricate to count",
                     "analyze a smaller function, or state its counts in assertions");
}

void Walker::jump(Region& target) {
    target = added(target, std::exchange(state_.flow, {}));
    ++state_.jumps;
}

void Walker::runReturn(const Node& node) {
    const Integer result = node.parts.empty() ? Integer() : run(node.parts.front());
    Exits& exits = state_.exits;
    exits.areResultsKnown = exits.areResultsKnown && state_.isDry && result && isSet(state_.flow);
    if (exits.areResultsKnown) {
        std::ranges::move(within(*result, state_.flow), std::back_inserter(exits.results));
    }
    jump(exits.returned);
}

void Walker::runIf(const Node& node) {
    Truth truth = testFor(node.parts[0]);
    // The model is of runs that succeed.
    if (const bool thenGivesUp = givesUp(program_, node.parts[1]);
        thenGivesUp != givesUp(program_, node.parts[2])) {
        truth = thenGivesUp ? Region() : everywhere();
    }
    warnOfMean(node, truth.value_or(Region()));
    const auto arm = [&](const std::string& name, const Node& statement) {
        if (statement.form != Form::Nothing) {
            inBlock(demand::Block::Kind::Branch, name, statement, [&] { run(statement); });
        }
        return Integer();
    };
    fork(
        node, truth, [&] { return arm("if", node.parts[1]); },
        [&] { return arm("else", node.parts[2]); });
}

Polynomial Walker::shareOf(const Node& node) {
    noteGuess();
    if (node.form == Form::If) {
        return unknownFor(&node, node, Unknown::Kind::Share, "taken_",
                          "the share of passes in which this 'if' holds");
    }
    if (node.form == Form::Case) {
        return unknownFor(&node, node, Unknown::Kind::Share, "case_",
                          "the share of passes through the 'switch' that jump to this case");
    }
    return unknownFor(&node, node, Unknown::Kind::Share, "holds_",
                      fmt::format("the share of passes in which what is before this '{}' holds",
                                  node.form == Form::Choice ? "?" : node.text));
}

Integer Walker::fork(const Node& node, Truth truth, const std::function<Integer()>& ifSo,
                     const std::function<Integer()>& ifNot) {
    const Region entry = state_.flow;
    const int jumps = state_.jumps;
    Region yes = truth ? within(entry, *truth) : Region();
    // Expressions need no total unless they do work.
    truth = truth && (node.form != Form::If || hasTotal(yes)) ? truth : std::nullopt;
    const Polynomial share = truth ? 0 : shareOf(node);
    Region no = truth ? without(entry, *truth) : scaled(entry, 1 - share);
    yes = truth ? yes : scaled(entry, share);
    if (yes.empty() || no.empty()) {
        return yes.empty() ? ifNot() : ifSo();
    }

    Values values = state_.values;
    state_.flow = std::move(yes);
    const Integer first = ifSo();
    yes = std::exchange(state_.flow, std::move(no));
    std::swap(values, state_.values);
    const Integer second = ifNot();

    if (state_.flow.empty()) {
        state_.values = std::move(values);
    } else if (!yes.empty()) {
        for (const auto& [variable, other] : std::exchange(state_.values, {})) {
            if (const auto found = values.find(variable); found != values.end()) {
                assign(variable, chosen(truth, found->second, other));
            }
        }
    }
    state_.flow = state_.jumps == jumps ? entry : coalesced(added(yes, state_.flow));
    return chosen(truth, first, second);
}

Truth Walker::matchOf(const Node& label, const Integer& value) {
    const Truth above = truthOf(calculated(">=", value, run(label.parts[0]), findings_.assumed));
    const Truth below = truthOf(calculated("<=", value, run(label.parts[1]), findings_.assumed));
    return above && below ? Truth(within(*above, *below)) : std::nullopt;
}

// The flow that jumps to each label. That of the default, or past the end, is under null.
std::map<const Node*, Region> Walker::entriesOf(const Node& node, const Integer& value) {
    std::map<const Node*, Region> entries;
    Region rest = state_.flow;
    for (const Node* item : itemsOfSwitch(node)) {
        if (item->form != Form::Case || item->parts[0].form == Form::Nothing) {
            continue;
        }
        const Truth match = matchOf(*item, value);
        Region& entry = entries[item];
        entry = match ? within(state_.flow, *match) : scaled(state_.flow, shareOf(*item));
        rest = match ? without(rest, *match) : added(rest, scaled(entry, -1));
    }
    entries[nullptr] = coalesced(rest);
    return entries;
}

void Walker::runSwitch(const Node& node) {
    std::map<const Node*, Region> entries = entriesOf(node, run(node.parts.front()));
    const Region entry = std::exchange(state_.flow, {});
    Region outerBreaks = std::exchange(state_.exits.broken, {});
    const std::set<std::size_t> changed = changedIn(node.parts.back());
    const std::vector<const Node*> items = itemsOfSwitch(node);
    const auto isLabel = [](const Node* item) { return item->form == Form::Case; };
    for (auto label = std::ranges::find_if(items, isLabel); label != items.end();) {
        const auto next = std::find_if(label + 1, items.end(), isLabel);
        const bool isDefault = (*label)->parts[0].form == Form::Nothing;
        state_.flow = added(state_.flow, std::exchange(entries[isDefault ? nullptr : *label], {}));
        forget(changed);
        inBlock(demand::Block::Kind::Branch, isDefault ? "default" : "case", **label,
                [&] { std::for_each(label + 1, next, [&](const Node* item) { run(*item); }); });
        label = next;
    }
    const Region breaks = std::exchange(state_.exits.broken, std::move(outerBreaks));
    state_.flow = jumpsOf(program_, node).any()
                      ? coalesced(added(added(state_.flow, breaks), entries[nullptr]))
                      : entry;
    forget(changed);
}

} // namespace forerun::analysis
