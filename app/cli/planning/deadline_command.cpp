#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planning/plan_report.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/native/native.h"
#include "core/project/deadline_advice.h"

#include <fmt/format.h>

#include <array>

namespace forerun::cli {
namespace {

using Obstacle = DeadlineAnswer::Obstacle;

double confidenceOf(const std::string& text) {
    const bool isPercent = text.ends_with('%');
    const auto number = parseNumber(text.substr(0, text.size() - (isPercent ? 1 : 0)));
    if (!text.empty() && !number) {
        throw InputError({}, fmt::format("the confidence is {}", inQuotes(text)),
                         "give a probability above 0 and below 1, such as 0.95");
    }
    return number ? *number / (isPercent ? 100 : 1) : defaultConfidence;
}

std::string nodesText(const Pool& pool, const NodeCounts& nodes) {
    std::vector<std::string> parts;
    for (const ClusterId id : nodes.ids()) {
        if (nodes[id] > 0) {
            parts.push_back(counted(nodes[id], "node") + " of " +
                            printable(pool.clusters[id].name));
        }
    }
    return join(parts, ", ");
}

std::string obstacleText(const DeadlineAnswer& answer) {
    if (answer.obstacle == Obstacle::Chain) {
        return fmt::format("Tasks that must follow each other take {} even on the fastest nodes, "
                           "most of it in {}.",
                           formatDuration(answer.chainSeconds), inQuotes(answer.heaviestKind));
    }
    return fmt::format(fmt::runtime(answer.obstacle == Obstacle::Capacity
                                        ? "The pool has too few nodes, or too slow a network: the "
                                          "best plan found takes {}."
                                        : "The plan takes {}, but task times vary too much."),
                       formatDuration(answer.tender.makespan));
}

std::string verdictText(const DeadlineAdvice& advice) {
    const Tender& tender = advice.answer.tender;
    const std::string aim =
        fmt::format("within {} with {}% confidence", formatDuration(advice.question.deadline),
                    fmt::format("{:.6g}", 100 * advice.question.confidence));
    const std::string nodes = nodesText(advice.pool, tender.nodes);
    if (advice.answer.isReachable()) {
        return fmt::format("To finish {}, take {}.\n", aim, nodes);
    }
    return fmt::format("It cannot finish {}.\n{}\nThe earliest is {}, with {}.\n", aim,
                       obstacleText(advice.answer), formatDuration(tender.odds->sureBy), nodes);
}

std::string waitsText(const DeadlineAdvice& advice) {
    std::vector<std::string> known;
    std::vector<std::string> unknown;
    for (const ClusterId id : advice.pool.clusters.ids()) {
        const Cluster& cluster = advice.pool.clusters[id];
        if (advice.answer.tender.nodes[id] > 0 && (cluster.hasWaits() || cluster.slurm)) {
            (cluster.hasWaits() ? known : unknown).push_back(cluster.name);
        }
    }
    return (known.empty()
                ? ""
                : fmt::format("That counts the waits in the queue of {}.\n", listOf(known))) +
           (unknown.empty()
                ? ""
                : fmt::format("It counts no waits in the queue of {}; --history can tell them.\n",
                              listOf(unknown)));
}

std::string adviceText(const DeadlineAdvice& advice) {
    const Tender& tender = advice.answer.tender;
    const Range& finish = tender.odds->finish;
    std::string text = verdictText(advice);
    if (const auto& quality = advice.quality) {
        text += fmt::format("That is with --set {}={}, {}.\n", printable(quality->name),
                            quality->values.front(),
                            !advice.answer.isReachable() ? "the worst quality allowed"
                            : advice.isBestQuality       ? "the best quality"
                                                         : "the best quality that fits");
    }
    if (tender.percentile) {
        text += fmt::format("Plan with --percentile {}, which favours the tasks that vary most.\n",
                            *tender.percentile);
    }
    text += fmt::format("Of {}, {} were in time, and 90% took {}.\n",
                        counted(tender.odds->samples, "fresh rehearsal"),
                        formatChance(tender.odds->probability),
                        finishText(finish, advice.question.sampling));
    text += waitsText(advice);
    return text + fmt::format("Holding those nodes for the plan's {} is {}{}.\n",
                              formatDuration(tender.makespan), formatCoreTime(tender.coreSeconds),
                              tender.cost ? ", at a cost of " + formatNumber(*tender.cost) : "");
}

std::string curveText(const DeadlineAdvice& advice) {
    Table table({">Nodes", ">Plan", ">Sure by", ">Core time", ">Cost", ""});
    const DeadlineAnswer& answer = advice.answer;
    for (std::size_t index = 0; index < answer.curve.size(); ++index) {
        const Tender& point = answer.curve[index];
        table.add(
            {std::to_string(point.totalNodes()), formatDuration(point.makespan),
             formatDuration(point.odds->sureBy), formatCoreTime(point.coreSeconds),
             formatOrUnknown(point.cost, formatNumber),
             nodesText(advice.pool, point.nodes) + (index == answer.knee ? " (the knee)" : "")});
    }
    return '\n' + table.text();
}

Tree tenderJson(const Pool& pool, const Tender& tender) {
    Tree nodes = Tree::map();
    for (const ClusterId id : tender.nodes.ids()) {
        if (tender.nodes[id] > 0) {
            nodes.set(pool.clusters[id].name, Tree::number(tender.nodes[id]));
        }
    }
    Tree json = Tree::map();
    json.set("nodes", std::move(nodes));
    json.set("probability", Tree::number(tender.odds->probability));
    json.set("cost", numberTree(tender.cost));
    json.set("core_seconds", Tree::number(tender.coreSeconds));
    json.set("makespan_s", Tree::number(tender.makespan));
    json.set("sure_by_s", Tree::number(tender.odds->sureBy));
    return json;
}

Tree adviceJson(const DeadlineAdvice& advice) {
    constexpr std::array obstacles{"", "chain", "capacity", "spread"};
    const DeadlineAnswer& answer = advice.answer;
    const Tender::Odds& odds = *answer.tender.odds;
    Tree json = tenderJson(advice.pool, answer.tender);
    json.set("reachable", Tree::truth(answer.isReachable()));
    json.set("deadline_s", Tree::number(advice.question.deadline));
    json.set("confidence", Tree::number(advice.question.confidence));
    json.set("finish_s", rangeTree(odds.finish, advice.question.sampling.assumedSpread));
    json.set("samples", countTree(odds.samples));
    json.set("percentile", numberTree(answer.tender.percentile));
    const bool fails = !answer.isReachable();
    json.set("earliest_s", fails ? Tree::number(odds.sureBy) : Tree());
    json.set("obstacle",
             fails ? Tree::text(obstacles.at(static_cast<std::size_t>(answer.obstacle))) : Tree());
    json.set("reason", fails ? Tree::text(obstacleText(answer)) : Tree());
    Tree quality;
    if (advice.quality) {
        quality = Tree::map();
        quality.set("parameter", Tree::text(advice.quality->name));
        quality.set("value", numberTree(parseNumber(advice.quality->values.front())));
    }
    json.set("quality", std::move(quality));
    Tree curve = Tree::list();
    for (const Tender& point : answer.curve) {
        curve.children.push_back(tenderJson(advice.pool, point));
    }
    json.set("curve", std::move(curve));
    json.set("knee_nodes",
             answer.knee ? Tree::number(answer.curve[*answer.knee].totalNodes()) : Tree());
    return json;
}

} // namespace

Answer runDeadline(const DeadlineOptions& options, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    requireDistinct(options.output, {options.file, options.poolFile});
    const auto [opened, workflow, pool, algorithm] = readPlanInputs(options, warnings);
    if (!workflow->deadline) {
        throw InputError({options.file}, "there is no deadline",
                         "give one with --by, as in --by 2h, or as the workflow's 'deadline'");
    }
    DeadlineQuestion question{*workflow->deadline, confidenceOf(options.confidence), algorithm,
                              options.sampling, options.effort};
    question.sampling.threads = options.effort.threads;
    const DeadlineAdvice advice =
        adviseOnDeadline(workflow, *opened.project.models, pool, question, warnings);

    Answer answer{adviceText(advice) + (options.showsCurve ? curveText(advice) : ""),
                  adviceJson(advice), advice.answer.isReachable() ? 0 : 1};
    if (!options.output.empty() && advice.answer.isReachable()) {
        const Contents contents{.pool = std::make_shared<const Pool>(advice.heldPool())};
        writeFile(options.output, writeNativeYaml(contents, options.output, warnings));
        answer.text += fmt::format(
            "\nThose nodes are a pool in {}\nGive it to `run` as --pool{}.\n",
            printable(options.output), options.deadline.empty() ? "" : ", and give --by again");
    }
    return answer;
}

} // namespace forerun::cli
