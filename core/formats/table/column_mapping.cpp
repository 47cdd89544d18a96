#include "core/formats/table/column_mapping.h"

#include "core/base/text.h"
#include "core/formats/table/column_survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace forerun {
namespace {

bool isAmong(std::string_view word, std::string_view words) {
    return !word.empty() &&
           fmt::format(" {} ", words).find(fmt::format(" {} ", word)) != std::string::npos;
}

Dimension dimensionOf(Role role) {
    switch (infoOf(role).cells) {
    case CellType::Time:
    case CellType::Date:
        return dimension::time;
    case CellType::Size:
        return dimension::size;
    default:
        return dimension::none;
    }
}

bool unitSuits(std::string_view symbol, Role role) {
    const auto unit = cellUnit(symbol);
    return symbol.empty() ||
           (unit && (unit->dimension == dimensionOf(role) || infoOf(role).cells == CellType::Any));
}

// For a numeric column that no role chose.
Role roleOfRest(const Topic& topic) {
    if (topic.key.empty() || isAmong(topic.lastWord, "id index idx seq seed pid uid gid no nr") ||
        isAmong(topic.key,
                "jobid taskid runid nativeid row line unnamed0 hash tag exit signal priority") ||
        isAmong(topic.key, infoOf(Role::Repeat).headings)) {
        return Role::Other;
    }
    const auto unit = cellUnit(topic.unit);
    const bool result =
        (unit && unit->dimension == dimension::time) ||
        isAmong(topic.lastWord,
                "time rss vmem vms uss pss ctxt load stddev std speedup efficiency") ||
        isAmong(topic.key, "%mem syscr syscw load1 loadavg user sys read write") ||
        isAmong(topic.key, infoOf(Role::Time).headings) ||
        isAmong(topic.key, infoOf(Role::PeakMemory).headings);
    return result ? Role::Metric : Role::Parameter;
}

class Mapper {
public:
    explicit Mapper(const Table& table) : table_(table), taken_(table.headings.size()) {
        for (std::size_t column = 0; column < table.headings.size(); ++column) {
            topics_.push_back(topicOf(table, column));
            mapping_.columns.push_back({.unit = topics_.back().unit});
        }
    }

    void followHints() {
        for (const ColumnHint& hint : table_.hints.columns) {
            const Role role = roleNamed(hint.role);
            const std::size_t column = hintedColumn(table_, hint);
            const std::string& unit = hint.unit.empty() ? topics_[column].unit : hint.unit;
            if (!unitSuits(unit, role)) {
                throw InputError(
                    {table_.file, table_.headerLine},
                    fmt::format("{} is not a unit for {}", inQuotes(unit), infoOf(role).name),
                    "give a time in ms, s, min or h, and a size in B, kB, MB, GB, KiB, MiB or GiB");
            }
            assign(column, role, hint.unit);
        }
    }

    // A trial's parameters may be called anything, even "time" or "nodes".
    void takeTrialParameters() {
        const auto& headings = table_.headings;
        const auto repeat = std::ranges::adjacent_find(headings, [](const auto& a, const auto& b) {
            return a.key == "repeat" && b.key == "times";
        });
        if (repeat == headings.end() || headings.front().key != "kind") {
            return;
        }
        offer(0, Role::Kind);
        for (std::size_t column = 1; &headings[column] != &*repeat; ++column) {
            if (!taken_[column]) {
                assign(column, Role::Parameter);
            }
        }
    }

    void followNextflow() {
        mapping_.sizes = SizeBase::Binary;
        constexpr auto fields =
            std::to_array<std::pair<std::string_view, Role>>({{"realtime", Role::Time},
                                                              {"time", Role::TimeLimit},
                                                              {"memory", Role::MemoryRequest},
                                                              {"duration", Role::Metric},
                                                              {"status", Role::Outcome},
                                                              {"disk", Role::Other},
                                                              {"task_id", Role::Other},
                                                              {"native_id", Role::Other}});
        for (const auto& [heading, role] : fields) {
            if (const auto column = table_.find(heading)) {
                offer(*column, role);
                const bool timed = dimensionOf(role) == dimension::time || heading == "duration";
                std::string& unit = mapping_.columns[*column].unit;
                unit = timed && unit.empty() ? "ms" : unit;
            }
        }
    }

    void guessByHeadings() {
        for (const RoleInfo& info : columnRoles()) {
            for (const std::string& key : split(info.headings, ' ')) {
                offerWhere(info, [&](const Topic& topic) { return topic.key == key; });
            }
            offerWhere(info, [&](const Topic& topic) {
                return !topic.unit.empty() && isAmong(topic.key, info.headingsWithUnit);
            });
        }
    }

    // "time1", "time2", ... are repeats. Failing those, one column such as "solve_time" will do.
    void guessTime() {
        if (mapping_.find(Role::Time)) {
            return;
        }
        const RoleInfo& time = infoOf(Role::Time);
        std::vector<std::size_t> numbered;
        std::vector<std::size_t> timed;
        for (std::size_t column = 0; column < topics_.size(); ++column) {
            const Topic& topic = topics_[column];
            const std::string stem =
                topic.key.substr(0, topic.key.find_last_not_of("0123456789") + 1);
            if (!suits(column, time)) {
                continue;
            }
            if (isAmong(stem, time.headings) && stem != "s") {
                numbered.push_back(column);
            } else if (isAmong(topic.lastWord, "time runtime duration") || !topic.unit.empty()) {
                timed.push_back(column);
            }
        }
        for (const std::size_t column : numbered.empty() && timed.size() == 1 ? timed : numbered) {
            assign(column, Role::Time);
        }
    }

    ColumnMapping finish(Warnings& warnings) {
        Warnings unwanted;
        for (std::size_t column = 0; column < topics_.size(); ++column) {
            ColumnUse& use = mapping_.columns[column];
            const Role role = taken_[column] ? use.role : roleOfRest(topics_[column]);
            const CellType cells = infoOf(role).cells;
            const bool modelled = role == Role::Parameter || role == Role::Metric;
            use.numeric = cells == CellType::Number || cells == CellType::Time ||
                          cells == CellType::Size ||
                          holdsAmounts(table_, column, modelled ? warnings : unwanted);
            use.role = taken_[column] || use.numeric ? role : Role::Other;
        }
        return mapping_;
    }

private:
    void assign(std::size_t column, Role role, const std::string& unit = {}) {
        taken_[column] = true;
        mapping_.columns[column].role = role;
        if (!unit.empty()) {
            mapping_.columns[column].unit = unit;
        }
    }

    void offer(std::size_t column, Role role) {
        if (!taken_[column] && (role >= Role::Parameter || !mapping_.find(role))) {
            assign(column, role);
        }
    }

    bool suits(std::size_t column, const RoleInfo& info) const {
        const Topic& topic = topics_[column];
        return !taken_[column] && !topic.key.empty() && unitSuits(topic.unit, info.role) &&
               (topic.key == "kind" || mostlyHolds(table_, column, info.cells));
    }

    template <class Test>
    void offerWhere(const RoleInfo& info, Test test) {
        for (std::size_t column = 0; column < topics_.size(); ++column) {
            if (test(topics_[column]) && suits(column, info)) {
                offer(column, info.role);
            }
        }
    }

    const Table& table_;
    std::vector<Topic> topics_;
    std::vector<bool> taken_;
    ColumnMapping mapping_;
};

} // namespace

std::optional<std::size_t> ColumnMapping::find(Role role) const {
    const auto found = std::ranges::find(columns, role, &ColumnUse::role);
    return found == columns.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - columns.begin());
}

double ColumnMapping::worth(std::optional<std::size_t> column) const {
    const auto unit = column ? cellUnit(columns[*column].unit, sizes) : std::nullopt;
    return unit ? unit->value : 1;
}

Dialect dialectOf(const Table& table) {
    return table.find("realtime") && table.find({"%cpu", "peak_rss", "rchar", "native_id"})
               ? Dialect::Nextflow
               : Dialect::Plain;
}

ColumnMapping mapColumns(const Table& table, Dialect dialect, Warnings& warnings) {
    Mapper mapper(table);
    mapper.followHints();
    mapper.takeTrialParameters();
    if (dialect == Dialect::Nextflow) {
        mapper.followNextflow();
    }
    mapper.guessByHeadings();
    mapper.guessTime();
    return mapper.finish(warnings);
}

std::size_t hintedColumn(const Table& table, const ColumnHint& hint) {
    if (const auto column = table.find(hint.heading)) {
        return *column;
    }
    const auto number = parseNumber(hint.heading);
    if (number && *number >= 1 && *number <= static_cast<double>(table.headings.size()) &&
        *number == std::floor(*number)) {
        return static_cast<std::size_t>(*number) - 1;
    }
    std::vector<std::string> known(table.headings.size());
    std::ranges::transform(table.headings, known.begin(), &Heading::text);
    throw InputError({table.file, table.headerLine},
                     fmt::format("the table has no column {}", inQuotes(hint.heading)),
                     suggestion(hint.heading, known));
}

} // namespace forerun
