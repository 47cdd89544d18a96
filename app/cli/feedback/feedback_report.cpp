#include "app/cli/feedback/feedback_report.h"

#include "app/cli/output.h"
#include "app/cli/runs/run_words.h"
#include "core/base/text.h"
#include "core/contracts/blame.h"
#include "core/execution/feedback/avoidance.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace forerun::cli {
namespace {

const ReplanOffer* openOfferOf(const Run& run) {
    const std::optional<ReplanOffer>& offer = run.history.offer();
    return offer && run.state == RunState::Running ? &*offer : nullptr;
}

} // namespace

std::string offerText(const Run& run) {
    const ReplanOffer* offer = openOfferOf(run);
    return offer == nullptr
               ? ""
               : fmt::format("{} would gain {}: it {}", commandFor("replan", run),
                             formatDuration(offer->gain.value()), printable(offer->text));
}

std::string actionLines(const Run& run) {
    constexpr std::size_t mostListed = 10;
    const std::span<const ActionTaken> all = run.history.actions();
    if (all.empty()) {
        return {};
    }
    std::string text = fmt::format("\n{}{}:\n", counted(all.size(), "action"),
                                   all.size() > mostListed ? ", the latest of them" : "");
    for (const ActionTaken& action : all.last(std::min(all.size(), mostListed))) {
        text +=
            fmt::format("  After {}: {}\n", formatDuration(action.time), printable(action.text));
    }
    return text;
}

std::string breachText(const Breach& breach) {
    std::string text(nameOf(breach.cause));
    if (breach.slowdown) {
        text += fmt::format(", {} times slower", formatNumber(*breach.slowdown));
    }
    return breach.ranks.empty() ? text : text + ", " + describeRanks(breach.ranks);
}

Tree ranksTree(const std::vector<int>& ranks) {
    Tree list = Tree::list();
    for (const int rank : ranks) {
        list.children.push_back(Tree::number(rank));
    }
    return list;
}

std::string placeText(const Pool& pool, const Place& place) {
    const Cluster& cluster = pool.clusters[place.cluster];
    return cluster.local && cluster.nodes > 1
               ? spellingOf({place.cluster, place.nodes.front()}, pool)
               : cluster.name;
}

Tree actionsTree(const Run& run, const std::vector<ActionTaken>& actions) {
    Tree list = Tree::list();
    for (const ActionTaken& action : actions) {
        const auto& attempt = action.attempt;
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("action", Tree::text(std::string(nameOf(action.action))));
        entry.set("at_s", Tree::number(action.time));
        entry.set("task", attempt ? Tree::text(run.plan->tasks[attempt->task].name) : Tree());
        entry.set("done", Tree::truth(action.done));
        entry.set("asked", Tree::truth(!action.request.empty()));
        entry.set("gain_s", numberTree(action.gain));
        entry.set("text", Tree::text(action.text));
    }
    return list;
}

void addFeedback(Tree& json, const Run& run) {
    Tree offer;
    if (const ReplanOffer* open = openOfferOf(run)) {
        offer = Tree::map();
        offer.set("at_s", Tree::number(open->time)).set("gain_s", numberTree(open->gain));
        offer.set("text", Tree::text(open->text));
    }
    std::vector<std::string> avoided;
    for (const Avoidance& place : run.history.avoided()) {
        avoided.push_back(spellingOf(place, run.plan->pool));
    }
    json.set("offer", std::move(offer));
    json.set("actions", actionsTree(run, run.history.actions()));
    json.set("avoided", Tree::listOfText(avoided));
    json.set("replans", Tree::number(run.plan->revision));
}

Tree nodeTree(const Run& run, std::optional<AttemptId> attempt) {
    const AttemptFacts* facts = attempt ? run.history.find(*attempt) : nullptr;
    const auto node = facts != nullptr ? nodeOf(*run.plan, *facts) : std::nullopt;
    return node ? Tree::text(spellingOf(*node, run.plan->pool)) : Tree();
}

} // namespace forerun::cli
