#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/records_report.h"
#include "app/cli/runs/run_picture.h"
#include "core/base/text.h"
#include "core/models/binding.h"
#include "core/prediction/kind_summary.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

std::string timeOfKind(const KindSummary& kind, const Workload& workload) {
    if (kind.timedTasks == 0) {
        const Demand& demand = workload.demandOf(kind.example);
        return demand.model ? shortened(demand.model->summary(), 40) : "unknown";
    }
    const std::size_t unknown = kind.tasks - kind.timedTasks;
    return formatDurationRange(kind.shortest, kind.longest) +
           (unknown > 0 ? fmt::format(" ({} unknown)", unknown) : "");
}

std::string workflowText(const Workload& workload) {
    const TaskGraph& graph = *workload.graph;
    std::string text =
        fmt::format("Workflow {}: {} of {}, {}\n", printable(graph.workflow->name),
                    counted(graph.tasks.size(), "task"), counted(graph.kinds.size(), "kind"),
                    counted(graph.sources.size(), "edge"));
    for (const Parameter& parameter : graph.workflow->parameters) {
        text += fmt::format("  {} = {}\n", parameter.name,
                            printable(shortened(join(parameter.values, ", "), 100)));
    }
    Table table({"Kind", ">Tasks", ">Time at speed 1", ">Work", ">Memory"});
    const auto kinds = summariseKinds(workload);
    for (const KindId id : kinds.ids()) {
        const KindSummary& kind = kinds[id];
        table.add({graph.kinds[id], std::to_string(kind.tasks), timeOfKind(kind, workload),
                   kind.timedTasks == kind.tasks ? formatCoreTime(kind.coreSeconds) : "unknown",
                   formatOrUnknown(kind.mostMemory, formatMemory)});
    }
    return text + '\n' + table.text();
}

void addWorkflow(Tree& json, const Workload& workload) {
    const TaskGraph& graph = *workload.graph;
    Tree tasks = Tree::list();
    for (const TaskId id : graph.tasks.ids()) {
        Tree& task = tasks.children.emplace_back(Tree::map());
        task.set("id", Tree::text(graph.tasks[id].name));
        task.set("kind", Tree::text(graph.kinds[graph.tasks[id].kind]));
        task.set("time_s", numberTree(workload.referenceSeconds(id)));
        task.set("cores", Tree::number(workload.demandOf(id).cores));
        task.set("memory_bytes", numberTree(workload.demandOf(id).memory));
        task.set("input_bytes", numberTree(workload.sizes[id].inputBytes.bytes()));
    }
    Tree edges = Tree::list();
    for (const EdgeId id : graph.sources.ids()) {
        Tree& edge = edges.children.emplace_back(Tree::map());
        edge.set("from", Tree::text(graph.tasks[graph.dag.arcs()[id].from].name));
        edge.set("to", Tree::text(graph.tasks[graph.dag.arcs()[id].to].name));
        edge.set("bytes", numberTree(workload.volumes[id].bytes()));
    }
    json.set("tasks", std::move(tasks));
    json.set("edges", std::move(edges));
}

std::string channelText(const Channel& channel) {
    return fmt::format("{}, latency {}",
                       channel.bandwidth ? formatRate(*channel.bandwidth) : "unlimited bandwidth",
                       formatDuration(channel.latency.value_or(0)));
}

std::string coresText(const std::string& count, CoreCount certainty) {
    if (certainty == CoreCount::Unknown) {
        return "unknown";
    }
    return certainty == CoreCount::AtLeast ? "at least " + count : count;
}

std::string notesOn(const Pool& pool, ClusterId id) {
    const Cluster& cluster = pool.clusters[id];
    std::vector<std::string> notes;
    if (!cluster.available) {
        notes.emplace_back("unavailable");
    }
    if (cluster.load > 0) {
        notes.push_back("load " + formatPercent(cluster.load));
    }
    if (cluster.gpus > 0) {
        notes.push_back(counted(cluster.gpus, "GPU") + " each");
    }
    if (const auto limit = pool.timeLimit(id)) {
        notes.push_back("jobs up to " + formatDuration(*limit));
    }
    return notes.empty() ? "" : fmt::format("{}: {}\n", printable(cluster.name), join(notes, ", "));
}

std::string poolText(const Pool& pool) {
    Table table({"Cluster", ">Nodes", ">Cores each", ">Speed", ">Memory each", ">Price"});
    for (const Cluster& cluster : pool.clusters) {
        table.add({cluster.name, std::to_string(cluster.nodes),
                   coresText(std::to_string(cluster.cores), cluster.coreCount),
                   formatNumber(cluster.speed),
                   cluster.memory ? formatMemory(*cluster.memory) : "unlimited",
                   formatOrUnknown(cluster.price, formatNumber)});
    }
    std::string text =
        fmt::format("Pool {}: {}, {}\n\n{}\nNetwork: {}\n", printable(pool.name),
                    counted(pool.totalNodes(), "node"),
                    pool.coreCount() == CoreCount::Unknown
                        ? "cores unknown"
                        : coresText(counted(pool.totalCores(), "core"), pool.coreCount()),
                    table.text(), channelText(pool.network));
    for (const ClusterId id : pool.clusters.ids()) {
        text += notesOn(pool, id);
    }
    constexpr std::size_t mostLinks = 30;
    if (pool.links.size() > mostLinks) {
        return text + fmt::format("{}, which `forerun export --to yaml` lists\n",
                                  counted(pool.links.size(), "link"));
    }
    for (const Link& link : pool.links) {
        text += fmt::format("Between {} and {}: {}\n", printable(pool.clusters[link.first].name),
                            printable(pool.clusters[link.second].name),
                            channelText(pool.channel(link.first, link.second)));
    }
    return text;
}

Tree coresTree(std::size_t count, CoreCount certainty) {
    return certainty == CoreCount::Unknown ? numberTree(std::nullopt) : countTree(count);
}

Tree partitionsJson(const Pool& pool) {
    Tree list = Tree::list();
    for (const Partition& partition : pool.partitions) {
        std::size_t nodes = 0;
        for (const Cluster& cluster : pool.clusters) {
            const auto names = split(cluster.slurm ? cluster.slurm->partition : "", ',');
            nodes += std::ranges::count(names, partition.name) * cluster.nodes;
        }
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(partition.name));
        entry.set("nodes", countTree(nodes));
        entry.set("time_limit_s", numberTree(partition.timeLimit));
        entry.set("default", Tree::truth(partition.isDefault));
    }
    return list;
}

void addPool(Tree& json, const Pool& pool) {
    Tree clusters = Tree::list();
    std::size_t physicalCores = 0;
    std::size_t gpus = 0;
    for (const Cluster& cluster : pool.clusters) {
        physicalCores += cluster.totalCores() / cluster.threads;
        gpus += static_cast<std::size_t>(cluster.nodes) * cluster.gpus;
        Tree& entry = clusters.children.emplace_back(Tree::map());
        entry.set("name", Tree::text(cluster.name));
        entry.set("nodes", Tree::number(cluster.nodes));
        entry.set("cores", coresTree(cluster.cores, cluster.coreCount));
        entry.set("speed", Tree::number(cluster.speed));
        entry.set("memory_bytes", numberTree(cluster.memory));
        entry.set("price", numberTree(cluster.price));
        entry.set("load", Tree::number(cluster.load));
        entry.set("gpus", Tree::number(cluster.gpus));
        entry.set("available", Tree::truth(cluster.available));
    }
    json.set("nodes", countTree(pool.totalNodes()));
    json.set("cores", coresTree(pool.totalCores(), pool.coreCount()));
    json.set("cores_at_least", Tree::truth(pool.coreCount() == CoreCount::AtLeast));
    json.set("physical_cores", coresTree(physicalCores, pool.coreCount()));
    json.set("gpus", countTree(gpus));
    json.set("partitions", partitionsJson(pool));
    json.set("clusters", std::move(clusters));
}

void addModel(Answer& answer, const Model& model) {
    const std::vector<std::string> parameters = model.parameters();
    answer.text = fmt::format("Model of kind {}: {}\nParameters: {}\n", model.kind(),
                              printable(model.summary()),
                              parameters.empty() ? "none" : join(parameters, ", "));
    answer.json.set("model_kind", Tree::text(std::string(model.kind())));
    answer.json.set("parameters", Tree::listOfText(parameters));
    answer.json.set("summary", Tree::text(model.summary()));
}

} // namespace

// A project is shown as its listing, followed by its active workflow and pool.
Answer runInspect(const InspectOptions& options, Invocation& invocation) {
    const OpenedFile opened = openFile(options.file, invocation.warnings, {}, options.hints);
    const Project& project = opened.project;
    const std::string drawn =
        options.ganttFile.empty() ? "" : drawPastRun(options, project, invocation.warnings);
    Answer answer;
    answer.json.set("kind", Tree::text(std::string(nameOf(opened.kind))));
    answer.json.set("format", Tree::text(opened.format));
    if (opened.kind == FileKind::Model) {
        addModel(answer, *project.models->begin()->second.model);
        return answer;
    }
    std::vector<std::string> sections;
    if (opened.kind == FileKind::Project) {
        sections.push_back(
            fmt::format("Project {}\n{}", printable(options.file), listingOf(project)));
        addListing(answer.json, project);
    }
    if (!project.workflows.entries.empty()) {
        const Workload workload = workloadOf(chosenWorkflow(opened, options.file, options.choice),
                                             *project.models, invocation.warnings);
        sections.push_back(workflowText(workload));
        if (invocation.json) {
            addWorkflow(answer.json, workload);
        }
    }
    if (!project.pools.entries.empty()) {
        const auto pool = chosenPool(opened, options.file, options.choice);
        sections.push_back(poolText(*pool));
        addPool(answer.json, *pool);
    }
    if (opened.kind == FileKind::Records || !project.records.entries.empty()) {
        Tree records = Tree::list();
        for (const Entry<RecordSet>& entry : project.records.entries) {
            if (opened.kind == FileKind::Records) {
                sections.push_back(recordsText(*entry.value));
            }
            if (invocation.json) {
                appendRecords(records, *entry.value);
            }
        }
        answer.json.set("records", std::move(records));
    }
    answer.text = join(sections, "\n") + (drawn.empty() ? "" : '\n' + drawn);
    return answer;
}

} // namespace forerun::cli
