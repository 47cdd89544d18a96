#include "core/base/text.h"
#include "core/formats/native/contract_format.h"
#include "core/formats/native/native.h"
#include "core/formats/native/plan_wishes.h"
#include "core/math/formula_field.h"

#include <fmt/format.h>

namespace forerun {
namespace {

Tree valuesTree(const std::vector<std::string>& values) {
    Tree list = Tree::list();
    for (const std::string& value : values) {
        list.children.push_back(Tree::numberOrText(value));
    }
    return list;
}

Tree sizeTree(const std::optional<Formula>& size) {
    return size ? toTree(size->expression) : Tree();
}

Tree spreadTree(std::optional<double> spread) {
    return spread ? Tree::number(*spread) : Tree();
}

Tree loopTree(const Loop& loop) {
    if (loop.bounds) {
        return Tree::text(toString(loop.bounds->first) + ".." + toString(loop.bounds->last));
    }
    return loop.parameter.empty() ? valuesTree(loop.values) : Tree::text(loop.parameter);
}

// A file or a dependency is its bare name where it has nothing more to say.
Tree shortForm(Tree map) {
    return map.children.size() == 1 ? Tree::text(map.children.front().scalar) : std::move(map);
}

Tree filesTree(const std::vector<FileSpec>& files) {
    Tree list = Tree::list();
    for (const FileSpec& file : files) {
        Tree map = Tree::map();
        map.set("path", Tree::text(file.path));
        map.setIfAny("size", sizeTree(file.size));
        map.setIfAny("at", Tree::text(file.site));
        list.children.push_back(shortForm(std::move(map)));
    }
    return list;
}

Tree afterTree(const std::vector<Dependency>& dependencies) {
    Tree list = Tree::list();
    for (const Dependency& dependency : dependencies) {
        Tree map = Tree::map();
        map.set("task", Tree::text(dependency.task));
        map.setIfAny("data", sizeTree(dependency.data));
        map.setIfAny("spread", spreadTree(dependency.spread));
        list.children.push_back(shortForm(std::move(map)));
    }
    return list;
}

void addTiming(Tree& map, const Timing& timing) {
    Tree arguments = Tree::map();
    for (const auto& [name, formula] : timing.arguments) {
        arguments.set(name, toTree(formula));
    }
    map.setIfAny("time", toTree(timing.time));
    map.setIfAny("model", Tree::text(timing.model));
    map.setIfAny("with", std::move(arguments));
    map.setIfAny("spread", spreadTree(timing.spread));
    map.setIfAny("doubt", spreadTree(timing.doubt));
}

Tree unlessUsual(int value, int usual) {
    return value == usual ? Tree() : Tree::number(value);
}

Tree countsTree(CountRange counts) {
    return counts.isOpen() ? Tree::text(fmt::format("{}..{}", counts.least, counts.most))
                           : unlessUsual(counts.least, 1);
}

Tree pointsTree(const std::map<std::string, Point>& points) {
    Tree map = Tree::map();
    for (const auto& [name, point] : points) {
        map.set(name, Tree::list({Tree::number(point.x), Tree::number(point.y)}));
    }
    return map;
}

// Relative, so that a file and its data can move together. ".." leads out of a linked folder's
// target rather than back to the link, so both ends are resolved first.
Tree workdirTree(const Workflow& workflow, const std::filesystem::path& folder) {
    if (workflow.workdir.empty()) {
        return {};
    }
    std::error_code error;
    const std::filesystem::path relative =
        std::filesystem::relative(workflow.workdir, folder, error);
    if (relative == ".") {
        return {};
    }
    return Tree::text((error || relative.empty() ? workflow.workdir : relative).string());
}

Tree durationTree(std::optional<double> seconds) {
    return seconds ? Tree::text(exactQuantity(*seconds, dimension::time)) : Tree();
}

} // namespace

Tree toTree(const Step& step) {
    Tree loops = Tree::map();
    for (const Loop& loop : step.loops) {
        loops.set(loop.variable, loopTree(loop));
    }
    Tree map = Tree::map();
    map.set("id", Tree::text(step.id));
    map.setIfAny("kind", Tree::text(step.kind));
    map.setIfAny("foreach", std::move(loops));
    map.setIfAny("command", Tree::text(step.command));
    addTiming(map, step.timing);
    Tree ways = Tree::map();
    for (const auto& [name, command, timing] : step.implementations) {
        Tree& way = ways.set(name, Tree::map()).children.back();
        addTiming(way.setIfAny("command", Tree::text(command)), timing);
    }
    map.setIfAny("implementations", std::move(ways));
    map.setIfAny("cores", countsTree(step.cores));
    map.setIfAny("nodes", countsTree(step.nodes));
    map.setIfAny("memory", sizeTree(step.memory));
    map.setIfAny("gpus", unlessUsual(step.gpus, 0));
    map.setIfAny("clusters", Tree::listOfText(step.clusters));
    map.setIfAny("dispatch", step.isDynamic ? Tree::text("dynamic") : Tree());
    map.setIfAny("retries", unlessUsual(step.retries, 0));
    map.setIfAny("time_limit", durationTree(step.timeLimit));
    map.setIfAny("after", afterTree(step.after));
    map.setIfAny("inputs", filesTree(step.inputs));
    map.setIfAny("outputs", filesTree(step.outputs));
    return map;
}

Tree toTree(const Workflow& workflow, const std::filesystem::path& folder) {
    Tree parameters = Tree::map();
    for (const auto& [name, values, isList] : workflow.parameters) {
        parameters.set(name, isList ? valuesTree(values) : Tree::numberOrText(values.front()));
    }
    Tree kinds = Tree::map();
    for (const auto& [kind, timing] : workflow.kinds) {
        addTiming(kinds.set(kind, Tree::map()).children.back(), timing);
    }
    Tree tasks = Tree::list();
    for (const Step& step : workflow.steps) {
        tasks.children.push_back(toTree(step));
    }
    Tree root = Tree::map();
    root.set("version", Tree::number(workflowFormatVersion));
    root.set("name", Tree::text(workflow.name));
    root.setIfAny("workdir", workflow.recorded ? Tree() : workdirTree(workflow, folder));
    root.setIfAny("deadline", durationTree(workflow.deadline));
    root.setIfAny("recorded", workflow.recorded ? Tree::truth(true) : Tree());
    root.setIfAny("edges", workflow.filesMakeEdges ? Tree() : Tree::text("declared"));
    root.setIfAny("parameters", std::move(parameters));
    root.setIfAny("kinds", std::move(kinds));
    root.set("tasks", std::move(tasks));
    addPlanWishes(root, workflow);
    root.setIfAny("contracts", workflow.contracts ? toTree(*workflow.contracts) : Tree());
    Tree positions = Tree::map();
    positions.setIfAny("tasks", pointsTree(workflow.positions.tasks));
    positions.setIfAny("kinds", pointsTree(workflow.positions.kinds));
    root.setIfAny("positions", std::move(positions));
    return root;
}

} // namespace forerun
