#include "core/workflow/editing.h"

#include "core/base/text.h"
#include "core/workflow/contract_terms.h"
#include "core/workflow/name_stock.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace forerun {
namespace {

using NewNames = std::map<std::string, std::string>;

std::string_view withoutBrackets(std::string_view task) {
    return task.substr(0, task.find('['));
}

/// Tells whether "align" or "align[A]" refers to one of some steps. An id may itself have brackets.
class ChosenSteps {
public:
    ChosenSteps(const Workflow& workflow, const StepIds& ids) : chosen_(ids.begin(), ids.end()) {
        for (const Step& step : workflow.steps) {
            if (step.id.find('[') != std::string::npos &&
                chosen_.contains(withoutBrackets(step.id))) {
                lookalikes_.insert(step.id);
            }
        }
    }

    /// Its id, or null.
    const std::string* behind(std::string_view task) const {
        auto found = chosen_.find(task);
        if (found == chosen_.end() && task.find('[') != std::string::npos &&
            !lookalikes_.contains(task)) {
            found = chosen_.find(withoutBrackets(task));
        }
        return found == chosen_.end() ? nullptr : &*found;
    }
    bool cover(std::string_view task) const { return behind(task) != nullptr; }
    bool areAwaitedBy(const Step& step) const {
        return std::ranges::any_of(step.after,
                                   [&](const Dependency& entry) { return cover(entry.task); });
    }

private:
    std::set<std::string, std::less<>> chosen_;
    std::set<std::string, std::less<>> lookalikes_;
};

void changeContracts(Workflow& workflow,
                     const std::function<void(std::vector<ContractTerms>&)>& change) {
    if (workflow.contracts) {
        ContractBook book = *workflow.contracts;
        change(book.terms);
        workflow.contracts =
            book.terms.empty() ? nullptr : std::make_shared<const ContractBook>(std::move(book));
    }
}

void renameSteps(Workflow& workflow, const NewNames& newIds) {
    const auto oldIds = std::views::keys(newIds);
    const ChosenSteps chosen(workflow, {oldIds.begin(), oldIds.end()});
    const auto renamed = [&](const std::string& task) {
        const std::string* step = chosen.behind(task);
        return step == nullptr ? task : newIds.at(*step) + task.substr(step->size());
    };
    workflow.steps.editIf(
        [&](const Step& step) { return chosen.cover(step.id) || chosen.areAwaitedBy(step); },
        [&](Step& step) {
            step.id = renamed(step.id);
            for (Dependency& dependency : step.after) {
                dependency.task = renamed(dependency.task);
            }
        });
    for (const auto& [name, point] : std::exchange(workflow.positions.tasks, {})) {
        workflow.positions.tasks[renamed(name)] = point;
    }
    for (Pin& pin : workflow.pins) {
        pin.task = renamed(pin.task);
    }
    changeContracts(workflow, [&](std::vector<ContractTerms>& all) {
        for (ContractTerms& terms : all) {
            terms.task = renamed(terms.task);
        }
    });
}

void forgetUnusedKinds(Workflow& workflow) {
    if (workflow.kinds.empty() && workflow.positions.kinds.empty()) {
        return;
    }
    std::unordered_set<std::string_view> used;
    for (const Step& step : workflow.steps) {
        used.insert(step.kindName());
    }
    const auto unused = [&](const auto& entry) { return !used.contains(entry.first); };
    std::erase_if(workflow.kinds, unused);
    std::erase_if(workflow.positions.kinds, unused);
}

void dropSteps(Workflow& workflow, const std::function<bool(const std::string&)>& isDropped) {
    workflow.steps.eraseIf([&](const Step& step) { return isDropped(step.id); });
    std::erase_if(workflow.positions.tasks,
                  [&](const auto& entry) { return isDropped(entry.first); });
    std::erase_if(workflow.pins, [&](const Pin& pin) { return isDropped(pin.task); });
    changeContracts(workflow, [&](std::vector<ContractTerms>& all) {
        std::erase_if(all, [&](const ContractTerms& terms) {
            return !terms.task.empty() && isDropped(terms.task);
        });
    });
    forgetUnusedKinds(workflow);
}

// Only where the path stands whole, so that "a.txt" leaves "data.txt" and "old/a.txt" alone.
void replacePath(std::string& command, const std::string& path, const std::string& newPath) {
    const auto continues = [&](std::size_t at) {
        return at < command.size() &&
               (isNameCharacter(command[at]) || command[at] == '.' || command[at] == '-');
    };
    for (std::size_t at = command.find(path); at != std::string::npos;
         at = command.find(path, at + 1)) {
        const bool isInFolder =
            at >= 2 && command[at - 1] == '/' && (command[at - 2] != '.' || continues(at - 3));
        if (!isInFolder && !continues(at - 1) && !continues(at + path.size())) {
            command.replace(at, path.size(), newPath);
        }
    }
}

NewNames freeOutputPaths(const Workflow& workflow, const Workflow& copied) {
    NameStock stock = NameStock::ofOutputs(workflow);
    NewNames paths;
    for (const Step& step : copied.steps) {
        for (const auto& [path, size, site] : step.outputs) {
            const std::size_t dot = std::min(path.find('.', path.rfind('/') + 2), path.size());
            if (stock.isTaken(path) && !paths.contains(path)) {
                paths[path] = stock.take(path.substr(0, dot), path.substr(dot));
            }
        }
    }
    return paths;
}

void renameFiles(Step& step, const NewNames& paths) {
    for (auto* files : {&step.inputs, &step.outputs}) {
        for (FileSpec& file : *files) {
            if (const auto found = paths.find(file.path); found != paths.end()) {
                replacePath(step.command, file.path, found->second);
                file.path = found->second;
            }
        }
    }
}

StepId stepNamed(const Workflow& workflow, const std::string& id) {
    for (const StepId step : workflow.steps.ids()) {
        if (workflow.steps[step].id == id) {
            return step;
        }
    }
    throw InputError({}, fmt::format("there is no task {}", inQuotes(id)),
                     "name one of the workflow's");
}

} // namespace

std::string addStep(Workflow& workflow, Point position) {
    std::string id = NameStock::ofIds(workflow).take("task");
    workflow.steps.add({.id = id});
    workflow.positions.tasks[id] = position;
    return id;
}

void removeSteps(Workflow& workflow, const StepIds& ids) {
    const ChosenSteps gone(workflow, ids);
    dropSteps(workflow, [&](const std::string& task) { return gone.cover(task); });
    workflow.steps.editIf([&](const Step& step) { return gone.areAwaitedBy(step); },
                          [&](Step& step) {
                              std::erase_if(step.after, [&](const Dependency& entry) {
                                  return gone.cover(entry.task);
                              });
                          });
}

void renameStep(Workflow& workflow, const std::string& id, const std::string& newId) {
    if (trim(newId).empty() || (newId != id && workflow.findStep(newId) != nullptr)) {
        throw InputError({},
                         trim(newId).empty() ? "the id is empty"
                                             : fmt::format("the id {} is taken", inQuotes(newId)),
                         "give each task its own id");
    }
    // Its kind would follow its id, away from the model and the contract that the kind has.
    const bool isKindNamed =
        workflow.kinds.contains(id) ||
        (workflow.contracts &&
         std::ranges::count(workflow.contracts->terms, id, &ContractTerms::kind) > 0);
    if (Step& step = workflow.steps.edit(stepNamed(workflow, id));
        step.kind.empty() && isKindNamed) {
        step.kind = id;
    }
    renameSteps(workflow, {{id, newId}});
    forgetUnusedKinds(workflow);
}

void changeSteps(Workflow& workflow, const StepIds& ids, const std::function<void(Step&)>& change) {
    workflow.steps.editIf([&](const Step& step) { return ids.contains(step.id); }, change);
    forgetUnusedKinds(workflow);
}

Dependency& connectSteps(Workflow& workflow, const std::string& parent, const std::string& child) {
    std::vector<Dependency>& after = workflow.steps.edit(stepNamed(workflow, child)).after;
    const auto found =
        std::ranges::find(after, workflow.steps[stepNamed(workflow, parent)].id, &Dependency::task);
    return found != after.end() ? *found : after.emplace_back(Dependency{parent});
}

void disconnectSteps(Workflow& workflow, const TaskGraph& graph, const std::string& parent,
                     const std::string& child) {
    std::set<std::string> handedOver;
    for (const EdgeId edge : graph.sources.ids()) {
        const auto [from, to] = graph.dag.arcs()[edge];
        if (workflow.filesMakeEdges && graph.stepOf(from).id == parent &&
            graph.stepOf(to).id == child) {
            for (const auto& file : graph.sources[edge].files) {
                handedOver.insert(graph.tasks[to].inputs[file.input].spec->path);
            }
        }
    }
    const ChosenSteps chosen(workflow, {parent});
    Step& step = workflow.steps.edit(stepNamed(workflow, child));
    std::erase_if(step.after, [&](const Dependency& entry) { return chosen.cover(entry.task); });
    std::erase_if(step.inputs,
                  [&](const FileSpec& input) { return handedOver.contains(input.path); });
}

Workflow copySteps(const Workflow& workflow, const StepIds& ids) {
    Workflow copied = workflow;
    copied.workdir.clear();
    copied.positions.kinds.clear();
    const ChosenSteps kept(workflow, ids);
    dropSteps(copied, [&](const std::string& task) { return !kept.cover(task); });
    return copied;
}

StepIds pasteSteps(Workflow& workflow, Workflow copied, Point shift) {
    NameStock ids = NameStock::ofIds(workflow);
    const NewNames paths = freeOutputPaths(workflow, copied);
    NewNames newIds;
    for (const StepId id : copied.steps.ids()) {
        Step& step = copied.steps.edit(id);
        step.kind = step.kindName();
        step.line = 0;
        newIds[step.id] = ids.take(step.id);
        renameFiles(step, paths);
    }
    renameSteps(copied, newIds);
    StepIds added;
    for (Step step : copied.steps) {
        std::erase_if(step.after, [&](const Dependency& entry) {
            return !ids.isTaken(entry.task) && !ids.isTaken(withoutBrackets(entry.task));
        });
        added.insert(step.id);
        workflow.steps.add(std::move(step));
    }
    workflow.kinds.merge(copied.kinds);
    std::ranges::copy_if(copied.parameters, std::back_inserter(workflow.parameters),
                         [&](const Parameter& parameter) {
                             return workflow.findParameter(parameter.name) == nullptr;
                         });
    for (const auto& [name, point] : copied.positions.tasks) {
        workflow.positions.tasks[name] = {point.x + shift.x, point.y + shift.y};
    }
    return added;
}

Reach::Reach(const TaskGraph& graph, StepId start, Direction direction)
    : direction_(direction), reachedFrom_(graph.tasks.size()),
      firstReached_(graph.workflow->steps.size()) {
    std::vector<TaskId> queue;
    const auto visit = [&](TaskId task, TaskId from) {
        if (!reachedFrom_[task]) {
            reachedFrom_[task] = from;
            auto& first = firstReached_[graph.tasks[task].step];
            first = first.value_or(task);
            queue.push_back(task);
        }
    };
    for (const TaskId task : graph.tasks.ids()) {
        if (graph.tasks[task].step == start) {
            visit(task, task);
        }
    }
    const bool upstream = direction == Direction::Upstream;
    for (std::size_t next = 0; next != queue.size();) {
        const TaskId task = queue[next++];
        for (const EdgeId edge : upstream ? graph.dag.incoming(task) : graph.dag.outgoing(task)) {
            visit(upstream ? graph.dag.arcs()[edge].from : graph.dag.arcs()[edge].to, task);
        }
    }
}

std::vector<TaskId> Reach::pathTo(StepId step) const {
    std::vector<TaskId> path;
    for (auto task = firstReached_[step]; task && (path.empty() || task != path.back());
         task = reachedFrom_[*task]) {
        path.push_back(*task);
    }
    if (direction_ == Direction::Downstream) {
        std::ranges::reverse(path);
    }
    return path;
}

} // namespace forerun
