#include "core/project/project.h"

#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/assignment.h"
#include "core/models/registry.h"
#include "core/records/groups.h"

namespace forerun {
namespace {

using Renames = std::map<std::string, std::string>;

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
        renameModels(workflow, renames);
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

// Records are never replaced: next week's trace may well have the name of this week's. What is new
// in a file that has only grown joins the records from it.
void mergeRecords(Shelf<RecordSet>& shelf, const Entry<RecordSet>& more) {
    RecordSets sets = shelf.values();
    const auto fresh = absorb(sets, more.value);
    for (std::size_t i = 0; i < sets.size(); ++i) {
        shelf.entries[i].value = sets[i];
    }
    if (!fresh) {
        return;
    }
    const auto sameFile = std::ranges::find(shelf.entries.rbegin(), shelf.entries.rend(),
                                            more.origin, &Entry<RecordSet>::origin);
    if (fresh != more.value && !more.origin.empty() && sameFile != shelf.entries.rend()) {
        RecordSet grown = *fresh;
        grown.name = sameFile->value->name;
        grown.records.insert(grown.records.begin(), sameFile->value->records.begin(),
                             sameFile->value->records.end());
        sameFile->value = std::make_shared<const RecordSet>(std::move(grown));
        return;
    }
    shelve(shelf, {.value = fresh});
    shelf.entries.back().origin = more.origin;
}

Corrections mergedCorrections(Corrections held, const Corrections& more) {
    held.matches.insert(more.matches.begin(), more.matches.end());
    held.excluded.insert(more.excluded.begin(), more.excluded.end());
    return held;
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
    for (const Entry<RecordSet>& entry : more.records.entries) {
        mergeRecords(project.records, entry);
    }
    if (*more.corrections != Corrections()) {
        project.corrections = std::make_shared<const Corrections>(
            mergedCorrections(*project.corrections, *more.corrections));
    }
    if (project.algorithm.empty()) {
        project.algorithm = more.algorithm;
    }
    return project;
}

} // namespace forerun
