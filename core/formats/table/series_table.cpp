#include "core/formats/table/series_table.h"

#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/text/csv.h"
#include "core/formats/text/table.h"
#include "core/formats/text/table_cells.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

class SeriesReader {
public:
    explicit SeriesReader(const Table& table) : table_(table), cells_(table) {}

    // Rows without dates are in order of time.
    Sounding soundingOf(const TableRow& row) const {
        const auto place = table_.find({"from", "cluster"});
        const auto time = table_.find({"time", "date", "timestamp"});
        Sounding sounding{time ? timeOf(row, time) : row.line, TableCells::text(row, place),
                          TableCells::text(row, table_.find("to"))};
        if (sounding.from.empty()) {
            throw InputError({table_.file, row.line}, "this row names no cluster",
                             "name one of the pool, or write 'here' for this computer");
        }
        sounding[Gauge::Bandwidth] = bandwidthOf(row);
        sounding[Gauge::Latency] = cells_.seconds(row, table_.find("latency"));
        sounding[Gauge::Load] = loadOf(row);
        return sounding;
    }

private:
    double timeOf(const TableRow& row, TableCells::Column column) const {
        const auto number = parseNumber(row.cell(column));
        const auto time = number ? number : cells_.date(row, column);
        if (!(time >= 0)) {
            throw cells_.error(row, column, "is no time", "give a date and a time, or seconds");
        }
        return *time;
    }

    // A link that was down tells nothing of its bandwidth.
    std::optional<double> bandwidthOf(const TableRow& row) const {
        const auto column = table_.find("bandwidth");
        const std::string cell = TableCells::text(row, column);
        if (cell.empty() || cell.starts_with('-')) {
            return std::nullopt;
        }
        auto rate = parseQuantity(cell);
        if (!rate || rate->dimension == dimension::none) {
            const std::string& symbol = table_.headings[*column].unit;
            const auto unit = findUnit(symbol.empty() ? "B/s" : symbol);
            const auto number = unit ? cells_.number(row, column) : std::nullopt;
            rate = number ? std::optional(Quantity{*number * unit->value, unit->dimension})
                          : std::nullopt;
        }
        if (!rate || rate->dimension != dimension::rate) {
            throw cells_.error(row, column, "is not a rate",
                               std::string(howToWrite(dimension::rate)));
        }
        return rate->value > 0 ? std::optional(rate->value) : std::nullopt;
    }

    std::optional<double> loadOf(const TableRow& row) const {
        const auto column = table_.find("load");
        const auto number = cells_.number(row, column);
        if (!(number >= 0)) {
            return std::nullopt;
        }
        const double load = *number / (row.cell(column).ends_with('%') ? 100 : 1);
        if (load > 1) {
            throw cells_.error(row, column, "is more than all of the cores",
                               "give the share that others take, as in 0.25 or 25%");
        }
        return load;
    }

    const Table& table_;
    TableCells cells_;
};

} // namespace

bool isSeriesTable(const Source& source) {
    return std::ranges::any_of(allGauges, [&](Gauge gauge) {
        const std::string name(nameOf(gauge));
        return hasColumns(source, {"from", name}) ||
               (hasColumns(source, {"cluster", name}) && !hasColumns(source, {"kind"}));
    });
}

Contents readSeriesTable(const Source& source, Warnings& warnings) {
    const Table table = readTable(source, warnings);
    const SeriesReader reader(table);
    std::vector<Sounding> soundings;
    for (const TableRow& row : table.rows) {
        source.progress().advance(soundings.size(), table.rows.size());
        soundings.push_back(reader.soundingOf(row));
    }
    return contentsOfRecords(source, "series", seriesSetOf({}, soundings));
}

std::string seriesRow(const Sounding& sounding) {
    std::string row =
        fmt::format("{:.3f},{},{}", sounding.time, csvText(sounding.from), csvText(sounding.to));
    for (const auto& value : sounding.values) {
        row += value ? fmt::format(",{:.6g}", *value) : ",";
    }
    return row + '\n';
}

} // namespace forerun
