// Each tool means something else by a node: a job, a process or an operator, or a task.
#include "core/base/text.h"
#include "core/formats/dot/dot.h"
#include "core/formats/dot/graph.h"
#include "core/formats/snakemake/jobs.h"
#include "core/formats/wfformat/task_kind.h"

#include <algorithm>
#include <utility>

namespace forerun {
namespace {

using dot::valueOf;

/// Speed 1, for graphs that give work in floating-point operations.
constexpr double flopsAtSpeedOne = 1e9;

// The label's first line, or else the id.
std::string titleOf(const dot::Node& node) {
    const std::string label(trim(valueOf(node.attributes, "label")));
    return label.empty() || label == "\\N" ? node.id
                                           : std::string(trim(label.substr(0, label.find('\n'))));
}

void addSnakemakeGraph(WorkflowBuilder& builder, const dot::Graph& graph) {
    std::vector<snakemake::Job> jobs;
    for (const dot::Node& node : graph.nodes) {
        const bool upToDate = valueOf(node.attributes, "style").find("dashed") != std::string::npos;
        snakemake::Job job{
            .number = node.id, .rule = titleOf(node), .costsNothing = upToDate, .line = node.line};
        for (const std::string& line : split(valueOf(node.attributes, "label"), '\n')) {
            if (const std::size_t colon = line.find(": "); colon != std::string::npos) {
                job.wildcards.emplace(line.substr(0, colon), line.substr(colon + 2));
            }
        }
        if (upToDate) {
            builder.warn(builder.at(node.line), "a job is up to date, so it takes no time",
                         "to plan a whole run, print the graph with --forceall");
        }
        jobs.push_back(std::move(job));
    }
    for (const dot::Edge& edge : graph.edges) {
        jobs[edge.to].parents.push_back(edge.from);
    }
    snakemake::addGraph(builder, std::move(jobs));
}

// Nextflow draws channels as points, and operators as tiny circles without a label.
bool isChannelOrOperator(const dot::Node& node) {
    const std::string shape = valueOf(node.attributes, "shape");
    return valueOf(node.attributes, "label").empty() &&
           (shape == "point" || (shape == "circle" && node.attributes.contains("xlabel")));
}

void addNextflowGraph(WorkflowBuilder& builder, const dot::Graph& graph) {
    std::vector<std::vector<std::size_t>> parents(graph.nodes.size());
    for (const dot::Edge& edge : graph.edges) {
        parents[edge.to].push_back(edge.from);
    }
    std::map<std::size_t, StepId> processes;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        if (const dot::Node& node = graph.nodes[i]; !isChannelOrOperator(node)) {
            processes.emplace(
                i, builder.addDistinct(titleOf(node), node.id, titleOf(node), node.line));
        }
    }
    std::vector<std::size_t> reachedFrom(graph.nodes.size(), graph.nodes.size());
    for (const auto& [start, step] : processes) {
        for (std::vector<std::size_t> open = parents[start]; !open.empty();) {
            const std::size_t node = open.back();
            open.pop_back();
            if (const auto parent = processes.find(node); parent != processes.end()) {
                builder.link(parent->second, step, graph.nodes[start].line);
            } else if (std::exchange(reachedFrom[node], start) != start) {
                open.insert(open.end(), parents[node].begin(), parents[node].end());
            }
        }
    }
    builder.warn(builder.at(graph.nodes.front().line),
                 "this is a graph of Nextflow's processes, so each is read as one task, however "
                 "often it runs",
                 "export it to YAML, and give such processes a 'foreach'");
}

StepId addPlainNode(WorkflowBuilder& builder, const dot::Node& node, bool givesWork) {
    const Location where = builder.at(node.line);
    const auto number = [&](const std::string& name) {
        return builder.amount(valueOf(node.attributes, name), name, where);
    };
    std::string kind =
        valueOf(node.attributes, node.attributes.contains("kind") ? "kind" : "category");
    kind = kindOfRecordedTask(kind, "", titleOf(node));
    const StepId step =
        builder.add(node.id, std::ranges::all_of(kind, isDigit) ? "task" : kind, node.line);
    if (const auto flops = number("size")) {
        builder.setTime(step, *flops / flopsAtSpeedOne);
    } else if (givesWork && !node.attributes.contains("size") &&
               (node.id == "root" || node.id == "end")) {
        builder.setTime(step, 0); // SimGrid's dummies need no declaration.
    }
    if (node.attributes.contains("alpha")) {
        builder.warn(where, "daggen's serial share 'alpha' is left out, so a task uses one core",
                     "give the task a time in terms of 'cores'");
    }
    builder.setTime(step, number("seconds"));
    builder.setCores(step, number("cores"));
    builder.setNodes(step, number("nodes"));
    builder.setMemory(step, number("memory"));
    builder.setRetries(step, number("retries"));
    return step;
}

void addPlainGraph(WorkflowBuilder& builder, const dot::Graph& graph) {
    const auto sized = std::ranges::find_if(
        graph.nodes, [](const dot::Node& node) { return node.attributes.contains("size"); });
    if (sized != graph.nodes.end()) {
        builder.warn(builder.at(sized->line),
                     "'size' is work in flops, and is read as a time at 1 Gflop/s",
                     "give each cluster its Gflop/s per core as its speed");
    }
    std::vector<StepId> steps;
    steps.reserve(graph.nodes.size());
    for (const dot::Node& node : graph.nodes) {
        steps.push_back(addPlainNode(builder, node, sized != graph.nodes.end()));
    }
    for (const dot::Edge& edge : graph.edges) {
        const std::string key = edge.attributes.contains("bytes") ? "bytes" : "size";
        const std::string text = valueOf(edge.attributes, key);
        const auto bytes =
            builder.amount(text == "unknown" ? "" : text, key, builder.at(edge.line));
        if (bytes || text.empty()) {
            builder.link(steps[edge.from], steps[edge.to], edge.line, bytes);
        } else {
            builder.linkUnsized(steps[edge.from], steps[edge.to], edge.line);
        }
    }
}

} // namespace

bool isDot(const Source& source) {
    return dot::openingLine(source.text()) && !hasNativeKey(source.text());
}

Contents readDot(const Source& source, Warnings& warnings) {
    const dot::Graph graph = dot::parseGraph(source);
    WorkflowBuilder builder(source, warnings);
    const bool isOurs = !graph.nodes.empty() && graph.nodes.front().attributes.contains("kind");
    if (graph.name == "snakemake_dag" && !isOurs) {
        addSnakemakeGraph(builder, graph);
    } else if (std::ranges::any_of(graph.nodes, isChannelOrOperator)) {
        addNextflowGraph(builder, graph);
    } else {
        addPlainGraph(builder, graph);
    }
    return builder.finish("dot", isOurs ? graph.name : "");
}

} // namespace forerun
