// A validation in a model's payload.
#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/math/formula_field.h"
#include "core/models/symbolic/validation.h"
#include <climits>

namespace forerun::symbolic {
namespace {

double signedNumberIn(const Field& field) {
    const auto value = parseNumber(field.text());
    if (!value) {
        field.fail(fmt::format("{} is no number", inQuotes(field.text())), "make the model again");
    }
    return *value;
}

std::size_t placeAmong(const Field& field, std::size_t count) {
    if (count == 0) {
        field.fail(fmt::format("{} refers to nothing", field.label()), "make the model again");
    }
    return field.whole(0, static_cast<int>(count) - 1);
}

template <class Choices, class Name>
auto choiceIn(const Field& field, const Choices& choices, const Name& nameOfChoice) {
    const auto found = std::ranges::find(choices, field.text(), nameOfChoice);
    if (found == choices.end()) {
        field.fail(fmt::format("{} is {}", field.label(), inQuotes(field.text())),
                   "make the model again");
    }
    return *found;
}

demand::Amount amountIn(const Field& field) {
    return choiceIn(field, demand::allAmounts,
                    [](demand::Amount amount) { return nameOf(amount); });
}

Check readCheck(const Field& entry, const demand::Outline& outline, std::size_t runs) {
    entry.allowOnly({"block", "derived", "of", "tolerance", "suggestion", "runs"});
    Check check{.tolerance = entry.require("tolerance").amount()};
    if (const auto derived = entry.find("derived")) {
        check.subject = placeAmong(*derived, outline.derived.size());
    } else {
        check.subject = placeAmong(entry.require("block"), outline.blocks.size());
        check.amount = amountIn(entry.require("of"));
    }
    if (const auto suggestion = entry.find("suggestion")) {
        check.suggestion = readFormula(*suggestion);
    }
    for (const Field& row : entry.itemsOf("runs")) {
        const std::vector<Field> cells = row.items();
        if (cells.size() != 5) {
            row.fail("a comparison needs its run, rank, asserted and measured values, and error",
                     "make the model again");
        }
        check.comparisons.push_back({placeAmong(cells[0], runs), cells[1].whole(0, INT_MAX),
                                     signedNumberIn(cells[2]), signedNumberIn(cells[3]),
                                     signedNumberIn(cells[4])});
    }
    return check;
}

Focus readFocus(const Field& entry, const demand::Outline& outline) {
    using enum Focus::Reason;
    entry.allowOnly({"reason", "subject", "of", "share"});
    const Focus::Reason reason =
        choiceIn(entry.require("reason"), std::array{Parameter, Wrong, Unclaimed, Largest},
                 [](Focus::Reason one) { return nameOf(one); });
    return {reason,
            placeAmong(entry.require("subject"),
                       reason == Parameter ? outline.derived.size() : outline.blocks.size()),
            amountIn(entry.require("of")), entry.require("share").amount()};
}

Tree placeNumber(std::size_t place) {
    return Tree::number(static_cast<double>(place));
}

Tree checkTree(const Check& check) {
    constexpr int digits = 10;
    Tree rows = Tree::list();
    for (const auto& [run, rank, asserted, measured, error] : check.comparisons) {
        rows.children.push_back(Tree::list(
            {placeNumber(run), Tree::number(rank), Tree::number(toDigits(asserted, digits)),
             Tree::number(toDigits(measured, digits)), Tree::number(error)}));
    }
    Tree map = Tree::map();
    map.set(check.amount ? "block" : "derived", placeNumber(check.subject));
    map.setIfAny("of", check.amount ? Tree::text(std::string(nameOf(*check.amount))) : Tree());
    map.set("tolerance", Tree::number(check.tolerance));
    map.setIfAny("suggestion", check.suggestion ? toTree(*check.suggestion) : Tree());
    map.setIfAny("runs", std::move(rows));
    return map;
}

} // namespace

Validation readValidation(const Field& field, const demand::Outline& outline) {
    field.allowOnly({"counters", "runs", "focus", "checks"});
    Validation validation{.counters = field.textOf("counters")};
    for (const Field& run : field.itemsOf("runs")) {
        Scope& inputs = validation.runs.emplace_back();
        for (const std::string& input : outline.inputs) {
            inputs.set(input, signedNumberIn(run.require(input)));
        }
    }
    for (const Field& entry : field.itemsOf("checks")) {
        validation.checks.push_back(readCheck(entry, outline, validation.runs.size()));
    }
    if (const auto focus = field.find("focus")) {
        validation.focus = readFocus(*focus, outline);
    }
    return validation;
}

Tree toTree(const Validation& validation) {
    Tree runs = Tree::list();
    for (const Scope& run : validation.runs) {
        Tree& inputs = runs.children.emplace_back(Tree::map());
        for (const auto& [name, value] : run.entries()) {
            inputs.set(name, Tree::number(value));
        }
    }
    Tree map = Tree::map();
    map.setIfAny("counters", Tree::text(validation.counters));
    map.setIfAny("runs", std::move(runs));
    if (const auto& focus = validation.focus) {
        Tree entry = Tree::map();
        entry.set("reason", Tree::text(std::string(nameOf(focus->reason))));
        entry.set("subject", placeNumber(focus->subject));
        entry.set("of", Tree::text(std::string(nameOf(focus->amount))));
        entry.set("share", Tree::number(toDigits(focus->share, 3)));
        map.set("focus", std::move(entry));
    }
    Tree checks = Tree::list();
    std::ranges::transform(validation.checks, std::back_inserter(checks.children), checkTree);
    map.setIfAny("checks", std::move(checks));
    return map;
}

} // namespace forerun::symbolic
