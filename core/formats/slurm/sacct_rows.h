// What one row of sacct's output says about its job or step, after sacct(1).
#pragma once

#include "core/formats/text/table_cells.h"
#include "core/records/record.h"

#include <map>

namespace forerun::slurm {

class SacctRows {
public:
    /// The table must outlive it.
    explicit SacctRows(const Table& table);

    /// Empty where the table has no such field.
    std::string text(const TableRow& row, std::string_view field) const;
    std::optional<double> date(const TableRow& row, std::string_view field) const;
    /// Without a name, a kind or a key. Throws `InputError`.
    Record record(const TableRow& row) const;

private:
    using Fields = std::initializer_list<std::string_view>;

    TableCells::Column columnNamed(std::string_view field) const;
    /// The first of these fields that holds a value in this row.
    TableCells::Column column(const TableRow& row, Fields fields) const;
    std::optional<double> count(const TableRow& row, Fields fields,
                                std::string_view resourceName) const;
    std::optional<double> resource(const TableRow& row, std::string_view name) const;
    std::optional<double> traffic(const TableRow& row, std::string_view mean,
                                  std::string_view most) const;
    std::optional<double> memoryRequest(const TableRow& row, std::optional<double> cpus,
                                        double nodes) const;
    Outcome outcome(const TableRow& row) const;
    void readTimes(const TableRow& row, Record& record) const;

    const Table& table_;
    TableCells cells_;
    mutable std::map<std::string, TableCells::Column, std::less<>> columns_; ///< As looked up.
};

} // namespace forerun::slurm
