#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/native/contract_format.h"
#include "core/formats/native/native.h"
#include "core/formats/native/plan_wishes.h"
#include "core/math/formula_field.h"

#include <fmt/format.h>

namespace forerun {
namespace {

constexpr int mostRetries = 1'000'000;

const std::string& variableName(const Field& entry) {
    const std::string& name = entry.key();
    if (!isName(name)) {
        entry.fail(fmt::format("{} cannot be used in formulas and commands", inQuotes(name)),
                   "use letters, digits and _, and start with a letter");
    }
    if (name == builtin::inputBytes || name == builtin::cores || name == builtin::nodes) {
        entry.fail(fmt::format("Forerun itself gives {} its value", inQuotes(name)),
                   "choose another name");
    }
    return name;
}

std::vector<std::string> textsOf(const Field& field) {
    std::vector<std::string> values;
    for (const Field& item : field.items()) {
        values.push_back(item.text());
    }
    return values;
}

std::optional<Formula> readSize(const Field& parent, std::string_view key) {
    const auto field = parent.find(key);
    if (!field) {
        return std::nullopt;
    }
    return Formula{readAmountFormula(*field, dimension::size), field->location().line};
}

/// The two halves of "1..8", each readable as a field of its own.
class RangeHalves {
public:
    explicit RangeHalves(const Field& field)
        : file_(field.location().file), first_(field.tree()), last_(field.tree()) {
        const std::size_t dots = field.text().find("..");
        if (dots != std::string::npos) {
            first_.scalar = trim(field.text().substr(0, dots));
            last_.scalar = trim(field.text().substr(dots + 2));
        }
    }

    Field first() const { return {first_, file_}; }
    Field last() const { return {last_, file_}; }

private:
    std::string file_;
    Tree first_;
    Tree last_;
};

Loop readLoop(const Field& entry) {
    Loop loop{.variable = variableName(entry), .line = entry.location().line};
    if (entry.tree().isList()) {
        loop.values = textsOf(entry);
    } else if (entry.name().find("..") == std::string::npos) {
        loop.parameter = entry.text();
    } else {
        const RangeHalves halves(entry);
        loop.bounds = {readFormula(halves.first()), readFormula(halves.last())};
    }
    return loop;
}

CountRange readCounts(const Field& field, int most) {
    const RangeHalves halves(field);
    const int least = halves.first().whole(1, most);
    return {least, halves.last().whole(least, most)};
}

std::optional<double> spreadIn(const Field& parent, std::string_view key) {
    const auto field = parent.find(key);
    return field ? std::optional(readSpread(*field)) : std::nullopt;
}

// Whether the field holds the first of its two possible words.
bool isFirstOf(const Field& field, const std::string& first, const std::string& second) {
    if (field.text() != first && field.text() != second) {
        field.fail(fmt::format("{} is {}", field.label(), inQuotes(field.text())),
                   suggestion(field.text(), {first, second}));
    }
    return field.text() == first;
}

std::vector<FileSpec> readFiles(const Field& task, std::string_view key) {
    std::vector<FileSpec> files;
    for (const Field& item : task.itemsOf(key)) {
        if (item.tree().isMap()) {
            item.allowOnly({"path", "size", "at"});
            files.push_back(
                {item.require("path").name(), readSize(item, "size"), item.textOf("at")});
        } else {
            files.push_back({item.name()});
        }
    }
    return files;
}

Dependency readDependency(const Field& item) {
    if (!item.tree().isMap()) {
        return {.task = item.name(), .line = item.location().line};
    }
    item.allowOnly({"task", "data", "spread"});
    return {item.require("task").name(), readSize(item, "data"), item.location().line,
            spreadIn(item, "spread")};
}

Timing readTiming(const Field& field) {
    const auto time = field.find("time");
    const auto model = field.find("model");
    Timing timing{.line = field.location().line};
    if (time && model) {
        model->fail("both 'time' and 'model' are given", "keep one of the two");
    }
    if (time) {
        timing.time = readTimeLaw(*time);
        timing.line = time->location().line;
    }
    if (model) {
        timing.model = model->name();
        timing.line = model->location().line;
    }
    for (const Field& entry : field.entriesOf("with")) {
        timing.arguments.push_back({entry.key(), readFormula(entry)});
    }
    timing.spread = spreadIn(field, "spread");
    timing.doubt = spreadIn(field, "doubt");
    return timing;
}

std::vector<Implementation> readImplementations(const Field& task) {
    std::vector<Implementation> ways;
    for (const Field& entry : task.entriesOf("implementations")) {
        entry.allowOnly({"command", "time", "model", "with", "spread"});
        ways.push_back({entry.key(), entry.textOf("command"), readTiming(entry)});
        if (!ways.back().timing.isGiven() || task.find("time") || task.find("model")) {
            entry.fail(fmt::format("the implementation {} needs a time or a model of its own",
                                   inQuotes(entry.key())),
                       "give each implementation one, and the task none");
        }
    }
    return ways;
}

void readKinds(const Field& root, Workflow& workflow) {
    const std::vector<Field> entries = root.entriesOf("kinds");
    std::vector<std::string> known;
    if (!entries.empty()) {
        for (const Step& step : workflow.steps) {
            known.push_back(step.kindName());
        }
        std::ranges::sort(known);
        known.erase(std::ranges::unique(known).begin(), known.end());
    }
    for (const Field& entry : entries) {
        if (!std::ranges::binary_search(known, entry.key())) {
            entry.fail(fmt::format("no task is of the kind {}", inQuotes(entry.key())),
                       suggestion(entry.key(), known));
        }
        entry.allowOnly({"time", "model", "with", "spread", "doubt"});
        workflow.kinds[entry.key()] = readTiming(entry);
    }
}

// Resolved as the system would, since ".." after a symbolic link does not lead back to the link.
std::filesystem::path workdirOf(const Field& root, const std::filesystem::path& folder) {
    const std::filesystem::path written = folder / root.textOf("workdir");
    std::error_code error;
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(written, error);
    return absolutePath(error ? written : resolved);
}

std::map<std::string, Point> readPoints(const Field& positions, std::string_view key) {
    constexpr double farthest = 1e8;
    std::map<std::string, Point> points;
    for (const Field& entry : positions.entriesOf(key)) {
        const std::vector<std::string> pair = textsOf(entry);
        const auto x = pair.size() == 2 ? parseNumber(pair[0]) : std::nullopt;
        const auto y = pair.size() == 2 ? parseNumber(pair[1]) : std::nullopt;
        if (!x || !y || std::abs(*x) + std::abs(*y) > farthest) {
            entry.fail(fmt::format("{} is not a position", entry.label()), "write it as [120, 40]");
        }
        points[entry.key()] = {*x, *y};
    }
    return points;
}

} // namespace

Parameter readParameter(const Field& entry) {
    return {variableName(entry), textsOf(entry), entry.tree().isList()};
}

Step readStep(const Field& task) {
    task.allowOnly({"id",      "kind",       "foreach",        "command", "inputs",   "outputs",
                    "after",   "time",       "model",          "with",    "spread",   "doubt",
                    "cores",   "nodes",      "memory",         "gpus",    "clusters", "dispatch",
                    "retries", "time_limit", "implementations"});
    Step step{.id = task.require("id").name(),
              .kind = task.textOf("kind"),
              .line = task.location().line,
              .command = task.textOf("command"),
              .inputs = readFiles(task, "inputs"),
              .outputs = readFiles(task, "outputs"),
              .timing = readTiming(task),
              .memory = readSize(task, "memory"),
              .implementations = readImplementations(task)};
    for (const Field& entry : task.entriesOf("foreach")) {
        step.loops.push_back(readLoop(entry));
    }
    for (const Field& item : task.itemsOf("after")) {
        step.after.push_back(readDependency(item));
    }
    if (const auto cores = task.find("cores")) {
        step.cores = readCounts(*cores, mostCores);
    }
    if (const auto nodes = task.find("nodes")) {
        step.nodes = readCounts(*nodes, mostNodesOfTask);
    }
    if (const auto gpus = task.find("gpus")) {
        step.gpus = gpus->whole(0, mostCores);
    }
    for (const Field& item : task.itemsOf("clusters")) {
        addOnce(step.clusters, item.name());
    }
    if (const auto dispatch = task.find("dispatch")) {
        step.isDynamic = isFirstOf(*dispatch, "dynamic", "planned");
    }
    if (const auto retries = task.find("retries")) {
        step.retries = retries->whole(0, mostRetries);
    }
    if (const auto limit = task.find("time_limit")) {
        step.timeLimit = limit->positiveAmount(dimension::time);
    }
    return step;
}

Workflow readWorkflow(const Field& root, const std::filesystem::path& folder) {
    checkFormatVersion(root, workflowFormatVersion);
    root.allowOnly({"version", "name", "workdir", "deadline", "recorded", "edges", "parameters",
                    "kinds", "tasks", "contracts", "models", "positions", "pins", "quality",
                    "planning"});
    Workflow workflow{.name = root.textOf("name"),
                      .file = root.location().file,
                      .workdir = workdirOf(root, folder)};
    if (const auto deadline = root.find("deadline")) {
        workflow.deadline = deadline->positiveAmount(dimension::time);
    }
    if (const auto contracts = root.find("contracts")) {
        workflow.contracts = std::make_shared<const ContractBook>(readContractBook(*contracts));
    }
    if (const auto recorded = root.find("recorded")) {
        workflow.recorded = recorded->truth();
    }
    if (const auto edges = root.find("edges")) {
        workflow.filesMakeEdges = isFirstOf(*edges, "files", "declared");
    }
    for (const Field& entry : root.entriesOf("parameters")) {
        workflow.parameters.push_back(readParameter(entry));
    }
    for (const Field& task : root.itemsOf("tasks")) {
        workflow.steps.add(readStep(task));
    }
    if (const auto positions = root.find("positions")) {
        positions->allowOnly({"tasks", "kinds"});
        workflow.positions = {readPoints(*positions, "tasks"), readPoints(*positions, "kinds")};
    }
    readKinds(root, workflow);
    readPlanWishes(root, workflow);
    return workflow;
}

} // namespace forerun
