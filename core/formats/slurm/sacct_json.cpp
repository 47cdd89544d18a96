#include "core/base/text.h"
#include "core/formats/slurm/sacct_shapes.h"

namespace forerun::slurm {
namespace {

const Tree* treeAt(const Tree& root, std::string_view path) {
    const Tree* tree = &root;
    for (const std::string& key : split(path, '.')) {
        tree = tree == nullptr ? nullptr : tree->find(key);
    }
    return tree;
}

// Newer versions wrap a number as {set, infinite, number}, and give a state as a list.
std::string scalarAt(const Tree& root, std::string_view path) {
    const Tree* tree = treeAt(root, path);
    if (tree != nullptr && tree->isMap()) {
        const Tree* set = tree->find("set");
        tree = set != nullptr && set->scalar == "true" ? tree->find("number") : nullptr;
    }
    if (tree != nullptr && tree->isList()) {
        tree = tree->children.empty() ? nullptr : &tree->children.front();
    }
    return tree == nullptr ? "" : tree->scalar;
}

std::string nonZeroAt(const Tree& root, std::string_view path) {
    const std::string text = scalarAt(root, path);
    return text == "0" ? "" : text;
}

std::string resourceAt(const Tree& root, std::string_view path, std::string_view type) {
    if (const Tree* list = treeAt(root, path)) {
        for (const Tree& resource : list->children) {
            if (scalarAt(resource, "type") == type) {
                return scalarAt(resource, "count");
            }
        }
    }
    return {};
}

std::string cpuSecondsOf(const Tree& tree) {
    const auto seconds = parseNumber(scalarAt(tree, "time.total.seconds"));
    const double micro = parseNumber(scalarAt(tree, "time.total.microseconds")).value_or(0);
    return seconds ? exactNumber(*seconds + (micro / 1e6)) : "";
}

using NamedCells = std::vector<std::pair<std::string_view, std::string>>;

NamedCells cellsOfJob(const Tree& job) {
    const std::string array = nonZeroAt(job, "array.job_id");
    const std::string task = scalarAt(job, "array.task_id");
    const std::string memory = resourceAt(job, "tres.requested", "mem");
    return {{"JobID", array.empty() || task.empty() ? scalarAt(job, "job_id") : array + '_' + task},
            {"JobName", scalarAt(job, "name")},
            {"Cluster", scalarAt(job, "cluster")},
            {"Partition", scalarAt(job, "partition")},
            {"Account", scalarAt(job, "account")},
            {"User", scalarAt(job, "user")},
            {"QOS", scalarAt(job, "qos")},
            {"State", scalarAt(job, "state.current")},
            {"Submit", nonZeroAt(job, "time.submission")},
            {"Start", nonZeroAt(job, "time.start")},
            {"Elapsed", scalarAt(job, "time.elapsed")},
            {"Timelimit", scalarAt(job, "time.limit")},
            {"TotalCPU", cpuSecondsOf(job)},
            {"AllocCPUS", resourceAt(job, "tres.allocated", "cpu")},
            {"NNodes", scalarAt(job, "allocation_nodes")},
            {"NodeList", scalarAt(job, "nodes")},
            {"ReqMem", memory.empty() ? "" : memory + 'M'},
            {"NTasks", ""},
            {"MaxRSS", ""}};
}

// Slurm files what a step used under "requested".
NamedCells cellsOfStep(const Tree& step, const std::string& jobId) {
    return {{"JobID", jobId + ".step"},
            {"State", scalarAt(step, "state")},
            {"TotalCPU", cpuSecondsOf(step)},
            {"NTasks", scalarAt(step, "tasks.count")},
            {"MaxRSS", resourceAt(step, "tres.requested.max", "mem")}};
}

void addNamedCells(Table& table, int line, const NamedCells& cells) {
    TableRow row{line, std::vector<std::string>(table.headings.size())};
    for (const auto& [name, text] : cells) {
        row.cells[table.find(name).value_or(0)] = text;
    }
    table.rows.push_back(std::move(row));
}

} // namespace

bool isJsonSacct(const Source& source) {
    const std::string_view text = source.text();
    if (!source.isJson() || text.substr(0, 8192).find("\"jobs\"") == std::string_view::npos ||
        text.find("\"submission\"") == std::string_view::npos) {
        return false;
    }
    const Tree* jobs = source.root().tree().find("jobs");
    return jobs != nullptr && !jobs->children.empty() &&
           treeAt(jobs->children.front(), "time.submission") != nullptr;
}

Table jsonSacctTable(const Source& source) {
    Table table{.file = source.file(), .headerLine = 1, .hints = source.hints()};
    for (const auto& [name, nothing] : cellsOfJob(Tree())) {
        table.headings.push_back(headingOf(name));
    }
    const Field root = source.root();
    for (const Field& job : root.itemsOf("jobs")) {
        source.progress().check();
        const NamedCells cells = cellsOfJob(job.tree());
        addNamedCells(table, job.tree().line, cells);
        for (const Field& step : job.itemsOf("steps")) {
            addNamedCells(table, step.tree().line, cellsOfStep(step.tree(), cells.front().second));
        }
    }
    return table;
}

} // namespace forerun::slurm
