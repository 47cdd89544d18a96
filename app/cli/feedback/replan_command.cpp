// `replan`: shows what a new plan would gain, or has the runner take one up.
#include "app/cli/feedback/feedback_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/run_commands.h"
#include "app/cli/runs/run_words.h"
#include "core/base/text.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/replan.h"
#include "core/execution/feedback/requests.h"
#include "core/execution/outlook/remaining.h"
#include "core/execution/run/follow.h"

#include <fmt/format.h>

#include <chrono>

namespace forerun::cli {
namespace {

Wishes wishesOf(const ReplanOptions& options, const Run& run) {
    Wishes wishes;
    for (const std::string& spelling : options.avoid) {
        wishes.avoid.push_back(findPlace(run, spelling));
    }
    for (const std::string& name : options.restart) {
        wishes.restart.push_back(findOpenAttempt(run, name));
    }
    return wishes;
}

void addMoves(Answer& answer, const RunPlan& before, const RunPlan& after) {
    constexpr std::size_t mostListed = 30;
    Table table({"Task", "From", "To"});
    Tree moves = Tree::list();
    for (const TaskId task : after.itinerary.order) {
        const std::string from = placeText(before.pool, before.itinerary.legs[task].place);
        const std::string to = placeText(after.pool, after.itinerary.legs[task].place);
        if (from == to) {
            continue;
        }
        if (moves.children.size() < mostListed) {
            table.add({after.tasks[task].name, from, to});
        }
        Tree& move = moves.children.emplace_back(Tree::map());
        move.set("id", Tree::text(after.tasks[task].name));
        move.set("from", Tree::text(from)).set("to", Tree::text(to));
    }
    const std::size_t count = moves.children.size();
    answer.text += count > 0 ? '\n' + table.text() : "";
    answer.text +=
        count > mostListed ? "and " + counted(count - mostListed, "more task") + '\n' : "";
    answer.json.set("moves", std::move(moves));
}

Answer dryRunOf(const Run& run, const Wishes& wishes) {
    const Proposal proposal = proposeReplan(run, RunCosts(run), wishes);
    const bool isPointless = wishes.empty() && !proposal.gains();
    Answer answer{
        isPointless && proposal.gain
            ? "No other plan would end sooner.\n"
            : fmt::format("A new plan {}. It {}.\n", changesOf(proposal), effectOf(proposal))};
    if (proposal.remaining && !isPointless) {
        answer.text +=
            fmt::format("With it: {}.\n", remainingText(run, Outlook{*proposal.remaining}));
    }
    answer.json.set("replanned", Tree::truth(false));
    answer.json.set("gain_s", numberTree(proposal.gain));
    answer.json.set("remaining_s", rangeTree(proposal.remaining, run.plan->options.assumedSpread));
    addMoves(answer, *run.plan, isPointless ? *run.plan : proposal.plan);
    answer.text += isPointless ? "" : "\nNothing was changed.\n";
    answer.status = isPointless ? 1 : 0;
    return answer;
}

std::vector<ActionTaken> awaitAnswer(Run& run, const std::string& request, double patience) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::duration<double>(patience);
    followRun(run, [&](bool) {
        return answerTo(request, run.history).empty() && std::chrono::steady_clock::now() < limit;
    });
    return answerTo(request, run.history);
}

} // namespace

Answer runReplan(const ReplanOptions& options, Invocation& /*invocation*/) {
    Run run = openRun(options.folder);
    requireReplannable(run);
    const Wishes wishes = wishesOf(options, run);
    if (options.dryRun) {
        return dryRunOf(run, wishes);
    }
    const std::shared_ptr<const RunPlan> before = run.plan;
    const std::vector<ActionTaken> actions =
        awaitAnswer(run, requestReplan(run, wishes), options.patience);
    Answer answer;
    for (const ActionTaken& action : actions) {
        answer.text += printable(action.text) + '\n';
    }
    if (actions.empty()) {
        answer.text = run.state == RunState::Running
                          ? fmt::format("The runner has been asked, and has not answered yet. {} "
                                        "will show what it did.\n",
                                        commandFor("status", run))
                          : "The plan stays: the runner left before it answered.\n";
    }
    const bool isDone = !actions.empty() && actions.back().done;
    const std::optional<Outlook> outlook = remainingOf(run);
    answer.text += isDone ? remainingText(run, outlook) + ".\n" : "";
    answer.json.set("replanned", Tree::truth(isDone));
    answer.json.set("gain_s", isDone ? numberTree(actions.back().gain) : Tree());
    answer.json.set("remaining_s",
                    outlook ? rangeTree(outlook->finish, run.plan->options.assumedSpread) : Tree());
    answer.json.set("actions", actionsTree(run, actions));
    addMoves(answer, *before, *run.plan);
    answer.status = isDone ? 0 : 1;
    return answer;
}

} // namespace forerun::cli
