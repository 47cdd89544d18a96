// Shapes for what commands print: tables for people, and JSON values for scripts.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tree.h"
#include "core/project/project.h"
#include "core/records/metric.h"

namespace forerun::cli {

class Table {
public:
    /// A heading that starts with '>' marks a column that is set to the right.
    explicit Table(const std::vector<std::string>& headings);

    void add(std::vector<std::string> cells);
    std::string text() const;

private:
    std::vector<bool> toRight_;
    std::vector<std::vector<std::string>> rows_;
};

/// Null for unknown.
Tree numberTree(std::optional<double> value);
Tree countTree(std::size_t count);
Tree scopeTree(const Scope& scope);
Tree rangeTree(const std::optional<Range>& range, double assumedSpread);
/// "14 min (90%: 12 min to 17 min)"
std::string rangeText(const Range& range, const Metric& metric);
Tree warningsTree(const Warnings& warnings);

/// The names of a project's workflows, pools, models and records, as lines and as JSON fields.
std::string listingOf(const Project& project);
void addListing(Tree& json, const Project& project);

} // namespace forerun::cli
