#include "core/project/project.h"

#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"

#include <fmt/format.h>

namespace forerun {
namespace {

using Renames = std::map<std::string, std::string>;

template <class WorkflowType, class Visit>
void forEachTiming(WorkflowType& workflow, const Visit& visit) {
    for (auto& [kind, timing] : workflow.kinds) {
        visit(timing);
    }
    for (auto& step : workflow.steps) {
        visit(step.timing);
    }
}

// The first of "name", "name-2", "name-3", ... that is usable.
template <class Usable>
std::string usableName(const std::string& wanted, const Usable& isUsable) {
    std::string name = wanted;
    for (int number = 2; !isUsable(name); ++number) {
        name = fmt::format("{}-{}", wanted, number);
    }
    return name;
}

// Equal models from two files stay two, or a change to one file would reach the other's users.
bool isSameSource(const StoredModel& held, const StoredModel& incoming) {
    return held.origin == incoming.origin &&
           (!held.origin.empty() || toJson(toTree(held)) == toJson(toTree(incoming)));
}

Renames mergeModels(ModelLibrary& library, const ModelLibrary& more) {
    Renames renames;
    for (const auto& entry : more) {
        const StoredModel& incoming = entry.second;
        const std::string name = usableName(entry.first, [&](const std::string& candidate) {
            const auto held = library.find(candidate);
            if (candidate != entry.first && more.contains(candidate)) {
                return false;
            }
            return held == library.end() || isSameSource(held->second, incoming);
        });
        library[name] = incoming;
        if (name != entry.first) {
            renames[entry.first] = name;
        }
    }
    return renames;
}

Shelf<Workflow> withModelsRenamed(Shelf<Workflow> shelf, const Renames& renames) {
    if (renames.empty()) {
        return shelf;
    }
    for (Entry<Workflow>& entry : shelf.entries) {
        Workflow workflow = *entry.value;
        forEachTiming(workflow, [&](Timing& timing) {
            if (const auto renamed = renames.find(timing.model); renamed != renames.end()) {
                timing.model = renamed->second;
            }
        });
        entry.value = std::make_shared<const Workflow>(std::move(workflow));
    }
    return shelf;
}

template <class Value>
EntryId shelve(Shelf<Value>& shelf, const Entry<Value>& entry) {
    auto& entries = shelf.entries;
    auto slot = std::ranges::find(entries, entry.origin, &Entry<Value>::origin);
    if (slot == entries.end() || entry.origin.empty()) {
        const EntryId id(entries.empty() ? 0 : entries.back().id.index() + 1);
        slot = entries.insert(entries.end(), {id, entry.origin});
    }
    const std::string name = usableName(entry.value->name, [&](const std::string& candidate) {
        return std::ranges::none_of(entries, [&](const Entry<Value>& other) {
            return other.id != slot->id && other.value->name == candidate;
        });
    });
    slot->value = entry.value;
    if (name != entry.value->name) {
        Value renamed = *entry.value;
        renamed.name = name;
        slot->value = std::make_shared<const Value>(std::move(renamed));
    }
    return slot->id;
}

template <class Value>
void mergeShelf(Shelf<Value>& shelf, const Shelf<Value>& more) {
    for (const Entry<Value>& entry : more.entries) {
        const EntryId id = shelve(shelf, entry);
        if (entry.id == more.activeId) {
            shelf.activeId = id;
        }
    }
}

} // namespace

Pool Project::pool() const {
    const auto active = pools.active();
    return active ? *active : thisComputer();
}

Contents Project::contentsOf(std::shared_ptr<const Workflow> workflow) const {
    Contents contents{.workflow = std::move(workflow)};
    forEachTiming(*contents.workflow, [&](const Timing& timing) {
        if (const auto found = models->find(timing.model); found != models->end()) {
            contents.models.insert(*found);
        }
    });
    return contents;
}

Project merged(Project project, const Project& more) {
    Renames renames;
    if (!more.models->empty()) {
        ModelLibrary library = *project.models;
        renames = mergeModels(library, *more.models);
        project.models = std::make_shared<const ModelLibrary>(std::move(library));
    }
    mergeShelf(project.workflows, withModelsRenamed(more.workflows, renames));
    mergeShelf(project.pools, more.pools);
    if (project.algorithm.empty()) {
        project.algorithm = more.algorithm;
    }
    return project;
}

} // namespace forerun
