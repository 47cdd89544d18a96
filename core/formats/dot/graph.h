// A DOT file as nodes and edges with their attributes, before any meaning is given to them.
#pragma once

#include "core/formats/imported/text_scan.h"
#include "core/formats/text/source.h"

#include <map>

namespace forerun::dot {

using Attributes = std::map<std::string, std::string>;

/// Empty where the attribute is absent.
std::string valueOf(const Attributes& attributes, const std::string& name);

struct Node {
    std::string id;
    Attributes attributes;
    int line = 0;
};

struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    Attributes attributes;
    int line = 0;
};

struct Graph {
    std::string name;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// The line that opens the graph, below any chatter.
std::optional<NumberedLine> openingLine(std::string_view text);
/// Throws `InputError`. Subgraphs are flattened.
Graph parseGraph(const Source& source);

} // namespace forerun::dot
