#include "app/cli/output.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

std::vector<std::string> modelNames(const Project& project) {
    std::vector<std::string> names;
    for (const auto& [name, stored] : *project.models) {
        names.push_back(name);
    }
    return names;
}

template <class Value>
std::vector<std::string> markedNames(const Shelf<Value>& shelf) {
    std::vector<std::string> names;
    for (const Entry<Value>& entry : shelf.entries) {
        const bool marked = entry.id == shelf.activeId && shelf.entries.size() > 1;
        names.push_back(entry.value->name + (marked ? " (active)" : ""));
    }
    return names;
}

std::vector<std::string> recordNames(const Project& project) {
    std::vector<std::string> names;
    for (const auto& set : project.records.values()) {
        names.push_back(fmt::format("{} ({})", set->name, set->records.size()));
    }
    return names;
}

} // namespace

Table::Table(const std::vector<std::string>& headings) : rows_(1) {
    for (const std::string& heading : headings) {
        toRight_.push_back(heading.starts_with('>'));
        rows_.front().push_back(heading.substr(toRight_.back() ? 1 : 0));
    }
}

void Table::add(std::vector<std::string> cells) {
    for (std::string& cell : cells) {
        cell = printable(cell);
    }
    rows_.push_back(std::move(cells));
}

std::string Table::text() const {
    std::vector<std::size_t> widths(toRight_.size());
    for (const auto& row : rows_) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], characterCount(row[column]));
        }
    }
    std::string result;
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - characterCount(row[column]), ' ');
            line += (toRight_[column] ? padding + row[column] : row[column] + padding) + "  ";
        }
        result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return result;
}

Tree numberTree(std::optional<double> value) {
    return value ? Tree::number(*value) : Tree();
}

Tree countTree(std::size_t count) {
    return Tree::number(static_cast<double>(count));
}

Tree scopeTree(const Scope& scope) {
    Tree map = Tree::map();
    for (const auto& [name, value] : scope.entries()) {
        map.set(name, Tree::number(value));
    }
    return map;
}

Tree rangeTree(const std::optional<Range>& range, double assumedSpread) {
    if (!range) {
        return {};
    }
    Tree map = Tree::map();
    map.set("median", Tree::number(range->median));
    map.set("p05", Tree::number(range->p05));
    map.set("p95", Tree::number(range->p95));
    map.set("assumed_spread", range->spreadAssumed ? Tree::number(assumedSpread) : Tree());
    return map;
}

std::string rangeText(const Range& range, const Metric& metric) {
    return fmt::format("{} (90%: {} to {}{})", metric.format(range.median),
                       metric.format(range.p05), metric.format(range.p95),
                       range.spreadAssumed ? ", with an assumed spread" : "");
}

Tree warningsTree(const Warnings& warnings) {
    Tree list = Tree::list();
    for (const Diagnostic& diagnostic : warnings) {
        list.children.push_back(Tree::text(diagnostic.text()));
    }
    return list;
}

std::string listingOf(const Project& project) {
    const auto line = [](std::string_view label, const std::vector<std::string>& names) {
        return fmt::format("  {:<11}{}\n", label,
                           names.empty() ? "none" : printable(join(names, ", ")));
    };
    return line("Workflows", markedNames(project.workflows)) +
           line("Pools", markedNames(project.pools)) + line("Models", modelNames(project)) +
           line("Records", recordNames(project));
}

void addListing(Tree& json, const Project& project) {
    json.set("workflows", Tree::listOfText(project.workflows.names()));
    json.set("pools", Tree::listOfText(project.pools.names()));
    json.set("models", Tree::listOfText(modelNames(project)));
    json.set("record_sets", Tree::listOfText(project.records.names()));
}

} // namespace forerun::cli
