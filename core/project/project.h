// Everything that a user works on, as an immutable value. Copies share their parts, so an edit
// makes a new project cheaply, and background work can keep the old one.
#pragma once

#include "core/formats/contents.h"
#include "core/records/corrections.h"

namespace forerun {

/// Stays the same through edits and saves.
using EntryId = Id<struct EntryTag>;

template <class Value>
struct Entry {
    EntryId id;
    std::string origin; ///< The absolute path of the file that it was imported from.
    std::shared_ptr<const Value> value;

    bool operator==(const Entry&) const = default;
};

/// The workflows, pools or sets of records of a project, one of which may be active.
template <class Value>
struct Shelf {
    std::vector<Entry<Value>> entries;
    std::optional<EntryId> activeId;

    /// Null if none is active.
    std::shared_ptr<const Value> active() const {
        const auto found = std::ranges::find(entries, activeId, &Entry<Value>::id);
        return found == entries.end() ? nullptr : found->value;
    }

    void replaceActive(Value value) {
        const auto found = std::ranges::find(entries, activeId, &Entry<Value>::id);
        if (found != entries.end()) {
            found->value = std::make_shared<const Value>(std::move(value));
        }
    }

    std::vector<std::shared_ptr<const Value>> values() const {
        std::vector<std::shared_ptr<const Value>> result;
        for (const Entry<Value>& entry : entries) {
            result.push_back(entry.value);
        }
        return result;
    }

    std::vector<std::string> names() const {
        std::vector<std::string> result;
        for (const Entry<Value>& entry : entries) {
            result.push_back(entry.value->name);
        }
        return result;
    }

    bool operator==(const Shelf&) const = default;
};

struct Project {
    Shelf<Workflow> workflows;
    Shelf<Pool> pools;
    std::shared_ptr<const ModelLibrary> models = std::make_shared<const ModelLibrary>();
    Shelf<RecordSet> records; ///< None of them is active.
    std::shared_ptr<const Corrections> corrections = std::make_shared<const Corrections>();
    std::string algorithm; ///< Empty means the default.

    /// The active pool, or else this computer.
    Pool pool() const;
    /// The workflow together with the models that it names.
    Contents contentsOf(std::shared_ptr<const Workflow> workflow) const;

    /// Parts count as equal only if they are the same part, which is what undo needs.
    bool operator==(const Project&) const = default;
};

/// Adds all of `more`, and makes what is active there active here. What came from the same file
/// is replaced. Other names that clash get a number, so nothing is lost. Records are only
/// ever added, each attempt once.
Project merged(Project project, const Project& more);

} // namespace forerun
