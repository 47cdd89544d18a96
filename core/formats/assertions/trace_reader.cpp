#include "core/formats/assertions/trace_reader.h"

#include "core/base/text.h"
#include <climits>
#include <fmt/format.h>

namespace forerun {
namespace {

using symbolic::Mark;
using symbolic::RankTrace;

reuse::Site siteIn(const Field& field) {
    const auto line = field.find("line");
    const auto offset = field.find("offset");
    return {.object = field.textOf("object"),
            .offset = offset ? static_cast<std::uint64_t>(offset->whole(0, INT_MAX)) : 0,
            .file = field.textOf("file"),
            .line = line ? line->whole(0, INT_MAX) : 0};
}

Mark markIn(const Field& entry) {
    const Field kind = entry.require("kind");
    const auto* known = std::ranges::find(ma::markerNames, kind.text(), &ma::MarkerName::name);
    const auto value = entry.find("value") ? parseNumber(entry.textOf("value")) : 0;
    if (known == ma::markerNames.end() || !value) {
        entry.fail("this annotation is damaged", "make the trace again");
    }
    return {known->marker,
            entry.textOf("name"),
            {entry.textOf("formula"), entry.textOf("second")},
            siteIn(entry.require("at")),
            *value};
}

std::vector<RankTrace::Node> nodesIn(const Field& list) {
    std::vector<RankTrace::Node> nodes;
    std::vector<std::size_t> depths;
    for (const Field& entry : list.items()) {
        RankTrace::Node node{markIn(entry), siteIn(entry.require("end")),
                             static_cast<std::size_t>(entry.require("parent").whole(
                                 0, std::max(0, static_cast<int>(nodes.size()) - 1))),
                             entry.find("main_loop").has_value()};
        depths.push_back(nodes.empty() ? 0 : depths[node.parent] + 1);
        if (nodes.empty() != (node.start.marker == ma::Marker::Program) ||
            depths.back() == ma::deepestBlock) {
            entry.fail("this block is out of place", "make the trace again");
        }
        for (const demand::Amount amount : demand::allAmounts) {
            if (const auto value = entry.require("measured").find(nameOf(amount))) {
                node.measured[amount] = value->amount();
            }
        }
        nodes.push_back(std::move(node));
    }
    if (nodes.empty()) {
        list.fail("the trace has no program", "make it again");
    }
    return nodes;
}

} // namespace

bool isAssertionTrace(const Source& source) {
    constexpr std::size_t lengthOfHead = 64;
    return source.text().substr(0, lengthOfHead).find(fmt::format("\"{}\"", ma::traceFormat)) !=
           std::string::npos;
}

RankTrace readAssertionTrace(const Source& source) {
    const std::string_view text = trim(source.text());
    const bool isOneLine = text.find('\n') == std::string_view::npos;
    if (!isAssertionTrace(source) && !(isOneLine && text.starts_with('{'))) {
        throw InputError({source.file(), 1}, "this is no trace of modeling assertions",
                         "name the folder that FORERUN_MA was set to");
    }
    if (!text.ends_with('}') || text.rfind("\"complete\"") == std::string_view::npos) {
        throw InputError({source.file(), static_cast<int>(std::ranges::count(text, '\n')) + 1},
                         "the trace is cut off",
                         "see that there is room on the disk, and run the program again");
    }
    const Field root = source.root();
    checkFormatVersion(root, ma::traceVersion);
    RankTrace trace{.file = source.file(),
                    .ranks = root.require("ranks").whole(1, INT_MAX),
                    .folder = root.textOf("folder"),
                    .counters = root.textOf("counters")};
    trace.rank = root.require("rank").whole(0, trace.ranks - 1);
    std::ranges::transform(root.itemsOf("declarations"), std::back_inserter(trace.declarations),
                           markIn);
    trace.nodes = nodesIn(root.require("blocks"));
    for (const Field& entry : root.itemsOf("faults")) {
        trace.faults.push_back(
            {{.site = siteIn(entry.require("at"))},
             {.severity = entry.require("harmless").truth() ? Severity::Warning : Severity::Error,
              .problem = printable(entry.textOf("problem")),
              .remedy = printable(entry.textOf("remedy"))}});
    }
    return trace;
}

Contents refuseAssertionTrace(const Source& source, Warnings& /*warnings*/) {
    throw InputError({source.file(), 1},
                     "this is what one rank of an annotated program has recorded",
                     "give its folder to `forerun validate`, or to Check Assertions in the "
                     "workbench's File menu");
}

} // namespace forerun
