#include "core/project/storage/record_store.h"

#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

namespace forerun {
namespace {

constexpr auto recordSchema = std::to_array<std::string_view>({
    "CREATE TABLE record_sets (id INTEGER PRIMARY KEY, origin TEXT NOT NULL, document TEXT NOT "
    "NULL)",
    "CREATE TABLE records (record_set INTEGER NOT NULL REFERENCES record_sets, document TEXT NOT "
    "NULL)",
    "CREATE TABLE matches (record_kind TEXT PRIMARY KEY, task_kind TEXT NOT NULL)",
    "CREATE TABLE exclusions (key TEXT PRIMARY KEY)",
});

template <class Value>
using Member = std::pair<std::string_view, Value Record::*>;

constexpr auto textMembers = std::to_array<Member<std::string>>({
    {"key", &Record::key},
    {"name", &Record::name},
    {"kind", &Record::kind},
    {"machine", &Record::machine},
    {"host", &Record::host},
});

constexpr auto flagMembers =
    std::to_array<Member<bool>>({{"cached", &Record::cached}, {"disturbed", &Record::disturbed}});

constexpr auto amountMembers = std::to_array<Member<std::optional<double>>>({
    {"wait_s", &Record::wait},
    {"time_s", &Record::time},
    {"cpu_time_s", &Record::cpuTime},
    {"peak_memory_bytes", &Record::peakMemory},
    {"output_bytes", &Record::outputBytes},
    {"read_bytes", &Record::readBytes},
    {"written_bytes", &Record::writtenBytes},
    {"time_limit_s", &Record::timeLimit},
    {"memory_request_bytes", &Record::memoryRequest},
});

Tree recordTree(const Record& record) {
    Tree tree = Tree::map();
    for (const auto& [name, member] : textMembers) {
        tree.setIfAny(std::string(name), Tree::text(record.*member));
    }
    tree.set("outcome", Tree::text(std::string(nameOf(record.outcome))));
    tree.set("attempt", Tree::number(record.attempt));
    tree.set("line", Tree::number(record.line));
    for (const auto& [name, member] : flagMembers) {
        tree.setIfAny(std::string(name), record.*member ? Tree::truth(true) : Tree());
    }
    tree.setIfAny("start_s", record.start ? Tree::number(*record.start) : Tree());
    for (const auto& [name, member] : amountMembers) {
        if (const auto& amount = record.*member) {
            tree.set(std::string(name), Tree::number(*amount));
        }
    }
    Tree values = Tree::map();
    for (const auto& [name, value] : record.values.entries()) {
        values.set(name, Tree::number(value));
    }
    Tree labels = Tree::map();
    for (const Label& label : record.labels) {
        labels.set(label.name, Tree::text(label.text));
    }
    tree.setIfAny("values", std::move(values));
    tree.setIfAny("labels", std::move(labels));
    return tree;
}

[[noreturn]] void failAsDamaged(const std::string& file, const std::string& problem) {
    throw InputError({file}, "the project is damaged: " + problem, "restore it from a copy");
}

// Not `Field::amount`, whose limits are for what people write: what was stored must come back.
double storedNumber(const Field& field, double least = -HUGE_VAL) {
    const auto value = parseNumber(field.text());
    if (!value || *value < least) {
        failAsDamaged(field.location().file,
                      fmt::format("a record's {} is {}", field.label(), inQuotes(field.text())));
    }
    return *value;
}

Record recordFrom(const Field& field) {
    Record record;
    for (const auto& [name, member] : textMembers) {
        record.*member = field.textOf(name);
    }
    const auto outcome = outcomeNamed(field.textOf("outcome"));
    if (!outcome) {
        failAsDamaged(field.location().file, "a record has no outcome");
    }
    record.outcome = *outcome;
    record.attempt = field.require("attempt").whole(0, std::numeric_limits<int>::max());
    record.line = field.require("line").whole(0, std::numeric_limits<int>::max());
    for (const auto& [name, member] : flagMembers) {
        record.*member = field.find(name).has_value();
    }
    if (const auto start = field.find("start_s")) {
        record.start = storedNumber(*start);
    }
    for (const auto& [name, member] : amountMembers) {
        if (const auto amount = field.find(name)) {
            record.*member = storedNumber(*amount, 0);
        }
    }
    for (const Field& value : field.entriesOf("values")) {
        record.values.set(value.key(), storedNumber(value));
    }
    for (const Field& label : field.entriesOf("labels")) {
        record.labels.push_back({label.key(), label.text()});
    }
    return record;
}

Tree headerTree(const RecordSet& set) {
    Tree tree = Tree::map();
    tree.set("name", Tree::text(set.name));
    tree.set("format", Tree::text(set.format));
    tree.set("parameters", Tree::listOfText(set.parameters));
    tree.set("metrics", Tree::listOfText(set.metrics));
    return tree;
}

RecordSet headerFrom(const Field& field) {
    RecordSet set{field.textOf("name"), field.textOf("format")};
    for (const Field& name : field.itemsOf("parameters")) {
        set.parameters.push_back(name.text());
    }
    for (const Field& name : field.itemsOf("metrics")) {
        set.metrics.push_back(name.text());
    }
    return set;
}

} // namespace

void storeRecords(Database& database, const Project& project) {
    for (const std::string_view table : recordSchema) {
        database.run(table);
    }
    for (const auto& [entryId, origin, set] : project.records.entries) {
        const auto id = static_cast<long long>(entryId.index());
        database.run("INSERT INTO record_sets VALUES (?, ?, ?)",
                     {id, origin, toJson(headerTree(*set), false)});
        for (const Record& record : set->records) {
            database.run("INSERT INTO records VALUES (?, ?)",
                         {id, toJson(recordTree(record), false)});
        }
    }
    for (const auto& [recordKind, taskKind] : project.corrections->matches) {
        database.run("INSERT INTO matches VALUES (?, ?)", {recordKind, taskKind});
    }
    for (const std::string& key : project.corrections->excluded) {
        database.run("INSERT INTO exclusions VALUES (?)", {key});
    }
}

void loadRecords(Database& database, const std::string& file, Project& project,
                 const Progress& progress) {
    for (const auto& row :
         database.run("SELECT id, origin, document FROM record_sets ORDER BY id")) {
        const int id =
            Field(Tree::numberOrText(row[0]), file).whole(0, std::numeric_limits<int>::max());
        RecordSet set = headerFrom(Field(parseJson(row[2], file), file));
        for (const auto& stored :
             database.run("SELECT document FROM records WHERE record_set = ? ORDER BY rowid",
                          {static_cast<long long>(id)})) {
            progress.check();
            set.records.push_back(recordFrom(Field(parseJson(stored[0], file), file)));
        }
        project.records.entries.push_back(
            {EntryId(id), row[1], std::make_shared<const RecordSet>(std::move(set))});
    }
    Corrections corrections;
    for (const auto& row : database.run("SELECT record_kind, task_kind FROM matches")) {
        corrections.matches[row[0]] = row[1];
    }
    for (const auto& row : database.run("SELECT key FROM exclusions")) {
        corrections.excluded.insert(row[0]);
    }
    project.corrections = std::make_shared<const Corrections>(std::move(corrections));
}

} // namespace forerun
