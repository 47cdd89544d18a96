#include "core/records/groups.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/records/merge.h"
#include "core/records/metric.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace forerun {
namespace {

void addDeclared(RecordGroup& group, const RecordSet& set, std::span<const Record* const> records) {
    const auto countWith = [&](const std::string& name) -> std::size_t {
        return std::ranges::count_if(
            records, [&](const Record* record) { return record->values.find(name).has_value(); });
    };
    for (const std::string& name : set.parameters) {
        if (2 * countWith(name) >= records.size()) {
            addOnce(group.parameters, name);
        }
    }
    for (const std::string& name : set.metrics) {
        if (countWith(name) > 0) {
            addOnce(group.metrics, name);
        }
    }
}

std::string cellOf(const Record& record, const std::string& column) {
    if (const std::string* text = record.label(column)) {
        return *text;
    }
    if (const auto value = record.values.find(column)) {
        return exactNumber(*value);
    }
    for (const auto& [name, field] : {std::pair{"kind", &Record::kind},
                                      {"name", &Record::name},
                                      {"machine", &Record::machine},
                                      {"host", &Record::host}}) {
        if (column == name) {
            return record.*field;
        }
    }
    return "unknown";
}

std::vector<std::string> columnsOf(const RecordSets& sets) {
    std::set<std::string> names{"kind", "name", "machine", "host"};
    for (const auto& set : sets) {
        for (const Record& record : set->records) {
            for (const Label& label : record.labels) {
                names.insert(label.name);
            }
            for (const auto& [name, value] : record.values.entries()) {
                names.insert(name);
            }
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

std::vector<RecordGroup> groupRecords(const RecordSets& sets,
                                      const std::function<std::string(const Record&)>& nameOf) {
    std::vector<RecordGroup> groups;
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& set : sets) {
        if (!set->tellsOfTasks()) {
            continue;
        }
        std::map<std::size_t, std::size_t> sizesBefore;
        for (const Record& record : set->records) {
            const auto [place, isNew] = places.try_emplace(nameOf(record), groups.size());
            RecordGroup& group = isNew ? groups.emplace_back(place->first) : groups[place->second];
            sizesBefore.try_emplace(place->second, group.records.size());
            group.records.push_back(&record);
        }
        for (const auto& [place, size] : sizesBefore) {
            addDeclared(groups[place], *set, std::span(groups[place].records).subspan(size));
        }
    }
    return groups;
}

std::vector<RecordGroup> groupRecordsBy(const RecordSets& sets, const std::string& column) {
    const std::string known = spelledAsIn(column, columnsOf(sets), "column");
    return groupRecords(sets, [&](const Record& record) { return cellOf(record, known); });
}

std::vector<std::string> valueNamesOf(const std::vector<RecordGroup>& groups) {
    std::set<std::string> names;
    for (const RecordGroup& group : groups) {
        for (const Record* record : group.records) {
            for (const auto& [name, value] : record->values.entries()) {
                names.insert(name);
            }
        }
    }
    return {names.begin(), names.end()};
}

std::shared_ptr<const RecordSet> absorb(RecordSets& sets, std::shared_ptr<const RecordSet> more) {
    std::unordered_map<std::string_view, const Record*> incoming;
    for (const Record& record : sets.empty() ? std::span<const Record>() : more->records) {
        incoming.emplace(record.key, &record);
    }
    std::set<std::string_view> known;
    for (auto& set : sets) {
        std::shared_ptr<RecordSet> changed;
        for (std::size_t i = 0; i < set->records.size(); ++i) {
            const auto twin = incoming.find(set->records[i].key);
            if (twin == incoming.end()) {
                continue;
            }
            known.insert(twin->first);
            Record completed = set->records[i];
            complete(completed, *twin->second);
            if (completed != set->records[i]) {
                changed = changed ? changed : std::make_shared<RecordSet>(*set);
                changed->records[i] = std::move(completed);
            }
        }
        if (changed) {
            for (const std::string& name : more->parameters) {
                addOnce(changed->parameters, name);
            }
            set = std::move(changed);
        }
    }
    if (known.empty()) {
        return more;
    }
    RecordSet fresh = *more;
    std::erase_if(fresh.records, [&](const Record& record) { return known.contains(record.key); });
    return fresh.records.empty() ? nullptr : std::make_shared<const RecordSet>(std::move(fresh));
}

} // namespace forerun
