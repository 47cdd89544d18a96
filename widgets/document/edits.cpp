#include "widgets/document/edits.h"

#include "core/records/series.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {
namespace {

template <class Value>
void removeEntry(Shelf<Value>& shelf, EntryId id) {
    std::erase_if(shelf.entries, [&](const Entry<Value>& entry) { return entry.id == id; });
    if (shelf.activeId == id) {
        shelf.activeId =
            shelf.entries.empty() ? std::nullopt : std::optional(shelf.entries.back().id);
    }
}

} // namespace

void Edits::chooseWorkflow(std::optional<EntryId> id) {
    project_.workflows.activeId = id;
    commit(tr("Choose workflow"));
}

void Edits::choosePool(std::optional<EntryId> id) {
    project_.pools.activeId = id;
    commit(tr("Choose pool"));
}

void Edits::chooseAlgorithm(const std::string& name) {
    project_.algorithm = name == defaultAlgorithm ? "" : name;
    commit(tr("Choose algorithm"));
}

void Edits::removeWorkflow(EntryId id) {
    removeEntry(project_.workflows, id);
    commit(tr("Remove workflow"));
}

void Edits::removePool(EntryId id) {
    removeEntry(project_.pools, id);
    commit(tr("Remove pool"));
}

void Edits::setParameter(const std::string& name, const QString& text) {
    project_.workflows.replaceActive(
        withParameter(*project_.workflows.active(), name, text.toStdString()));
    commit(tr("Change %1").arg(QString::fromStdString(name)));
}

void Edits::addPool(const QString& description, Pool pool) {
    const Entry<Pool> entry{.value = std::make_shared<const Pool>(std::move(pool))};
    project_ = merged(project_, {.pools = {{entry}, entry.id}});
    commit(description);
}

void Edits::changePool(Pool pool) {
    if (project_.pools.active()) {
        project_.pools.replaceActive(std::move(pool));
        commit(tr("Change pool"));
    } else {
        pool.name = tr("like this computer").toStdString();
        addPool(tr("Change pool"), std::move(pool));
    }
}

void Edits::addSoundings(const std::vector<Sounding>& soundings) {
    if (soundings.empty()) {
        return;
    }
    RecordSet set = seriesSetOf("probes", soundings);
    auto& entries = project_.records.entries;
    const auto own = std::ranges::find_if(entries, [&](const Entry<RecordSet>& entry) {
        return entry.origin.empty() && entry.value->name == set.name &&
               entry.value->format == set.format;
    });
    if (own != entries.end()) {
        set.records.insert(set.records.begin(), own->value->records.begin(),
                           own->value->records.end());
        own->value = std::make_shared<const RecordSet>(std::move(set));
    } else {
        Project more;
        more.records.entries.push_back(
            {.value = std::make_shared<const RecordSet>(std::move(set))});
        project_ = merged(std::move(project_), more);
    }
    commit(tr("Probe the pool"));
}

} // namespace forerun
