#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/snakemake/jobs.h"
#include "core/formats/snakemake/snakemake.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// The first line that opens a JSON object with one of the graph's keys, and a list as its value.
std::optional<NumberedLine> d3dagStart(std::string_view text) {
    for (const NumberedLine& line : contentLines(text, longestPreamble)) {
        if (!line.text.starts_with('{')) {
            continue;
        }
        constexpr std::size_t opening = 100;
        const std::string start =
            join(blankSeparated(text.substr(line.text.data() - text.data(), opening)), "");
        if (start.starts_with(R"({"nodes":[)") || start.starts_with(R"({"links":[)") ||
            start.starts_with(R"({"edges":[)")) {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace

bool isD3dag(const Source& source) {
    return d3dagStart(source.text()) && source.text().find("\"rule\"") != std::string::npos;
}

Contents readD3dag(const Source& source, Warnings& warnings) {
    const std::string& text = source.text();
    const Tree tree =
        parseJson(textFromLine(text, d3dagStart(text).value_or(NumberedLine{text, 1})),
                  source.file(), source.progress());
    const Field root(tree, source.file());
    std::vector<snakemake::Job> jobs;
    std::unordered_map<std::string, std::size_t> positions;
    for (const Field& node : root.require("nodes").items()) {
        const std::string& id = node.require("id").name();
        if (!positions.emplace(id, jobs.size()).second) {
            node.fail(fmt::format("the id {} is used twice", inQuotes(id)),
                      "print the graph again");
        }
        jobs.push_back({.number = id,
                        .rule = node.require("value").require("rule").name(),
                        .line = node.tree().line});
    }
    const auto positionOf = [&](const Field& id) {
        const auto found = positions.find(id.name());
        if (found == positions.end()) {
            id.fail(fmt::format("an edge names {}, but no job has that id", inQuotes(id.name())),
                    "print the graph again");
        }
        return found->second;
    };
    const std::vector<Field> edges = root.itemsOf(root.find("links") ? "links" : "edges");
    for (const Field& edge : edges) {
        jobs[positionOf(edge.require("v"))].parents.push_back(positionOf(edge.require("u")));
    }

    WorkflowBuilder builder(source, warnings);
    if (edges.empty() && jobs.size() > 1) {
        builder.warn(root.location(),
                     "the graph has no edges, as Snakemake prints a finished workflow, so its jobs "
                     "are taken as up to date",
                     "print it with --forceall, or use --dag");
        std::ranges::for_each(jobs, [](snakemake::Job& job) { job.costsNothing = true; });
    }
    snakemake::addGraph(builder, std::move(jobs));
    return builder.finish("snakemake-d3dag");
}

} // namespace forerun
