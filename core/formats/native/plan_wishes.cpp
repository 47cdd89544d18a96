#include "core/formats/native/plan_wishes.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/pool/pool.h"

#include <fmt/format.h>

namespace forerun {
namespace {

Pin readPin(const Field& item) {
    item.allowOnly({"task", "cluster", "node"});
    Pin pin{item.require("task").name(), item.require("cluster").name(), {}, item.location().line};
    if (const auto node = item.find("node")) {
        pin.node = node->whole(0, mostNodes - 1);
    }
    return pin;
}

double readSignedNumber(const Field& field) {
    const auto number = parseNumber(field.text());
    if (!number) {
        field.fail(fmt::format("{} is {}", field.label(), inQuotes(field.text())), "give a number");
    }
    return *number;
}

void requireSingleParameter(const Field& field, const Workflow& workflow) {
    std::vector<std::string> known;
    for (const Parameter& parameter : workflow.parameters) {
        if (!parameter.isList) {
            known.push_back(parameter.name);
        }
    }
    if (std::ranges::count(known, field.name()) == 0) {
        field.fail(fmt::format("no parameter {} holds one value", inQuotes(field.name())),
                   known.empty() ? "declare it under 'parameters'"
                                 : suggestion(field.name(), known));
    }
}

Quality readQuality(const Field& field, const Workflow& workflow) {
    field.allowOnly({"parameter", "worst", "best", "step"});
    requireSingleParameter(field.require("parameter"), workflow);
    Quality quality{field.require("parameter").name(),
                    readSignedNumber(field.require("worst")),
                    readSignedNumber(field.require("best")),
                    {},
                    field.location().line};
    if (quality.worst == quality.best) {
        field.fail("the worst and the best quality are the same", "give two different values");
    }
    if (const auto step = field.find("step")) {
        quality.step = step->positiveAmount();
    }
    return quality;
}

// "true", or the notice to give.
std::optional<double> readReserve(const Field& field) {
    if (parseQuantity(field.text())) {
        return field.amount(dimension::time);
    }
    return field.truth() ? std::optional(0.0) : std::nullopt;
}

Planning readPlanning(const Field& field) {
    field.allowOnly({"percentile", "contention", "hybrid", "pack", "ahead", "reserve", "cost_limit",
                     "cheapest", "select", "recovery"});
    const auto isSet = [&](std::string_view key, bool usual = false) {
        const auto value = field.find(key);
        return value ? value->truth() : usual;
    };
    const auto percentile = field.find("percentile");
    const auto reserve = field.find("reserve");
    const auto costLimit = field.find("cost_limit");
    const auto recovery = field.find("recovery");
    return {.percentile = percentile ? readPercentile(*percentile) : std::nullopt,
            .contention = isSet("contention"),
            .hybrid = isSet("hybrid"),
            .pack = isSet("pack", true),
            .ahead = isSet("ahead"),
            .reserve = reserve ? readReserve(*reserve) : std::nullopt,
            .costLimit = costLimit ? std::optional(costLimit->amount()) : std::nullopt,
            .cheapest = isSet("cheapest"),
            .select = field.textOf("select"),
            .recovery = recovery ? readRecovery(*recovery) : FailureRecovery()};
}

Tree numberIfAny(std::optional<double> value) {
    return value ? Tree::number(*value) : Tree();
}

Tree pinsTree(const std::vector<Pin>& pins) {
    Tree list = Tree::list();
    for (const Pin& pin : pins) {
        Tree& map = list.children.emplace_back(Tree::map());
        map.set("task", Tree::text(pin.task));
        map.set("cluster", Tree::text(pin.cluster));
        map.setIfAny("node", numberIfAny(pin.node));
    }
    return list;
}

Tree qualityTree(const Quality& quality) {
    Tree map = Tree::map();
    map.set("parameter", Tree::text(quality.parameter));
    map.set("worst", Tree::number(quality.worst));
    map.set("best", Tree::number(quality.best));
    map.setIfAny("step", numberIfAny(quality.step));
    return map;
}

Tree planningTree(const Planning& planning) {
    Tree map = Tree::map();
    map.setIfAny("percentile", numberIfAny(planning.percentile));
    map.setIfAny("contention", planning.contention ? Tree::truth(true) : Tree());
    map.setIfAny("hybrid", planning.hybrid ? Tree::truth(true) : Tree());
    map.setIfAny("pack", planning.pack ? Tree() : Tree::truth(false));
    map.setIfAny("ahead", planning.ahead ? Tree::truth(true) : Tree());
    if (planning.reserve) {
        map.set("reserve",
                planning.reserve > 0
                    ? Tree::numberOrText(exactQuantity(*planning.reserve, dimension::time))
                    : Tree::truth(true));
    }
    map.setIfAny("cost_limit", numberIfAny(planning.costLimit));
    map.setIfAny("cheapest", planning.cheapest ? Tree::truth(true) : Tree());
    map.setIfAny("select", Tree::text(planning.select));
    map.setIfAny("recovery", planning.recovery == FailureRecovery()
                                 ? Tree()
                                 : Tree::text(toString(planning.recovery)));
    return map;
}

} // namespace

std::optional<double> readPercentile(const Field& field) {
    std::string_view text = trim(field.text());
    if (text == "mean") {
        return std::nullopt;
    }
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    const auto percentile = parseNumber(text);
    if (!percentile || *percentile < 1 || *percentile > 99.9) {
        field.fail(fmt::format("the percentile is {}", inQuotes(field.text())),
                   "give one from 1 to 99.9, such as 90, or 'mean'");
    }
    return percentile;
}

FailureRecovery readRecovery(const Field& field) {
    std::vector<std::string> words = split(field.text(), ' ');
    std::erase(words, "");
    const auto* name = std::ranges::find(recoveryNames, words.empty() ? "" : words.front());
    FailureRecovery recovery{static_cast<FailureRecovery::Kind>(name - recoveryNames.begin())};
    const auto secondsAt = [&](std::size_t index) {
        return index < words.size() ? parseQuantity(words[index], dimension::time).value_or(0) : 0;
    };
    bool isSound = name != recoveryNames.end() && words.size() == 1;
    if (recovery.kind == FailureRecovery::Kind::Checkpoint) {
        recovery.cost = secondsAt(1);
        recovery.every = words.size() > 2 ? std::optional(secondsAt(3)) : std::nullopt;
        isSound =
            recovery.cost > 0 && isSoundAmount(recovery.cost) &&
            (words.size() == 2 || (words.size() == 4 && words[2] == "every" && recovery.every > 0));
    }
    if (!isSound) {
        field.fail(fmt::format("the recovery is {}", inQuotes(field.text())),
                   "write 'redo', 'restart', or what a checkpoint takes, as in 'checkpoint 30s' or "
                   "'checkpoint 30s every 20min'");
    }
    return recovery;
}

std::string toString(const FailureRecovery& recovery) {
    std::string text(recoveryNames.at(static_cast<std::size_t>(recovery.kind)));
    if (recovery.kind == FailureRecovery::Kind::Checkpoint) {
        text += ' ' + exactQuantity(recovery.cost, dimension::time);
        text += recovery.every ? " every " + exactQuantity(*recovery.every, dimension::time) : "";
    }
    return text;
}

void readPlanWishes(const Field& root, Workflow& workflow) {
    for (const Field& item : root.itemsOf("pins")) {
        workflow.pins.push_back(readPin(item));
    }
    if (const auto quality = root.find("quality")) {
        workflow.quality = readQuality(*quality, workflow);
    }
    if (const auto planning = root.find("planning")) {
        workflow.planning = readPlanning(*planning);
    }
}

void addPlanWishes(Tree& root, const Workflow& workflow) {
    root.setIfAny("pins", pinsTree(workflow.pins));
    root.setIfAny("quality", workflow.quality ? qualityTree(*workflow.quality) : Tree());
    root.setIfAny("planning", planningTree(workflow.planning));
}

} // namespace forerun
