// Recursive descent over the grammar at graphviz.org/doc/info/lang.html.
#include "core/formats/dot/graph.h"

#include "core/base/text.h"
#include "core/formats/dot/lexer.h"
#include "core/formats/text/tree_syntax.h"
#include "core/workflow/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace forerun::dot {
namespace {

using NodeSet = std::set<std::size_t>;

/// What holds inside one pair of braces.
struct Defaults {
    Attributes node;
    Attributes edge;
    std::size_t depth = 0;
};

class GraphParser {
public:
    GraphParser(const Source& source, const NumberedLine& start)
        : source_(source),
          lexer_(std::string_view(source.text()).substr(start.text.data() - source.text().data()),
                 {source.file(), start.number}),
          token_(lexer_.next()) {}

    Graph parse() {
        if (token_.isKeyword("strict")) {
            advance();
        }
        if (!token_.isKeyword("digraph")) {
            fail("the graph is undirected, so it gives no order of tasks",
                 "write 'digraph', and '->' for its edges");
        }
        advance();
        graph_.name = token_.isName() ? name() : "";
        statements({}); // The closing brace is not passed: chatter may follow it.
        return std::move(graph_);
    }

private:
    Token advance() { return std::exchange(token_, lexer_.next()); }

    bool accept(std::string_view sign) {
        const bool found = token_.isSign(sign);
        if (found) {
            advance();
        }
        return found;
    }

    [[noreturn]] void fail(std::string problem, std::string remedy) const {
        throw InputError({source_.file(), token_.line}, std::move(problem), std::move(remedy));
    }

    [[noreturn]] void failExpecting(std::string_view wanted) const {
        if (token_.type == Token::Type::End) {
            fail("the graph ends before its closing brace",
                 "if the file is cut off, copy it again");
        }
        fail(fmt::format("DOT needs {} here, not {}", wanted, inQuotes(token_.text)),
             "put names that hold other signs than letters and digits in double quotes");
    }

    std::string name() {
        if (!token_.isName()) {
            failExpecting("a name");
        }
        std::string text = advance().text;
        while (accept("+") && token_.isName()) {
            text += advance().text;
        }
        return text;
    }

    void readAttributes(Attributes& attributes) {
        while (accept("[")) {
            while (!accept("]")) {
                const std::string key = name();
                attributes[key] = accept("=") ? name() : "true";
                if (!accept(",")) {
                    accept(";");
                }
            }
        }
    }

    NodeSet statements(Defaults defaults) {
        if (++defaults.depth > deepestNesting) {
            fail(fmt::format("subgraphs are nested more than {} deep", deepestNesting),
                 "check that it is the right file");
        }
        if (!accept("{")) {
            failExpecting("'{'");
        }
        NodeSet members;
        while (!token_.isSign("}")) {
            source_.progress().check();
            if (token_.isKeyword("node") || token_.isKeyword("edge")) {
                readAttributes(advance().isKeyword("node") ? defaults.node : defaults.edge);
            } else if (token_.isKeyword("graph")) {
                advance();
                Attributes ofDrawing;
                readAttributes(ofDrawing);
            } else if (!accept(";")) {
                chain(defaults, members);
            }
        }
        return members;
    }

    // A subgraph, or nodes with commas between them. An assignment gives no node.
    NodeSet operand(const Defaults& defaults) {
        if (token_.isKeyword("subgraph") || token_.isSign("{")) {
            if (token_.isKeyword("subgraph")) {
                advance();
            }
            if (token_.isName()) {
                name();
            }
            NodeSet members = statements(defaults);
            advance();
            return members;
        }
        NodeSet nodes;
        while (nodes.empty() || accept(",")) {
            const int line = token_.line;
            const std::string id = name();
            if (accept("=")) {
                name();
                break;
            }
            while (accept(":")) {
                name(); // A port only says where an arrow touches.
            }
            const auto [entry, isNew] = positions_.emplace(id, graph_.nodes.size());
            if (isNew) {
                graph_.nodes.push_back({id, defaults.node, line});
            }
            nodes.insert(entry->second);
        }
        return nodes;
    }

    void chain(const Defaults& defaults, NodeSet& members) {
        const int line = token_.line;
        std::vector<NodeSet> operands{operand(defaults)};
        while (accept("->")) {
            operands.push_back(operand(defaults));
        }
        Attributes attributes = operands.size() > 1 ? defaults.edge : Attributes();
        readAttributes(attributes);
        for (std::size_t i = 0; i < operands.size(); ++i) {
            members.insert(operands[i].begin(), operands[i].end());
            if (i > 0) {
                connect(operands[i - 1], operands[i], {.attributes = attributes, .line = line});
            }
        }
        if (operands.size() == 1) {
            for (const std::size_t node : operands.front()) {
                for (const auto& [key, value] : attributes) {
                    graph_.nodes[node].attributes[key] = value;
                }
            }
        }
    }

    void connect(const NodeSet& parents, const NodeSet& children, const Edge& pattern) {
        if (graph_.edges.size() + (parents.size() * children.size()) > mostEdges) {
            fail(fmt::format("the graph has more than {}", counted(mostEdges, "edge")),
                 "put one gathering task between two wide steps");
        }
        for (const std::size_t parent : parents) {
            for (const std::size_t child : children) {
                graph_.edges.push_back({parent, child, pattern.attributes, pattern.line});
            }
        }
    }

    const Source& source_;
    Lexer lexer_;
    Token token_;
    Graph graph_;
    std::unordered_map<std::string, std::size_t> positions_;
};

// "[strict] (graph | digraph) [NAME] {", which a sentence that starts with the same word is not.
bool opensGraph(std::string_view text) {
    Lexer lexer(text, {});
    try {
        Token token = lexer.next();
        token = token.isKeyword("strict") ? lexer.next() : token;
        if (!token.isKeyword("digraph") && !token.isKeyword("graph")) {
            return false;
        }
        token = lexer.next();
        return (token.isName() ? lexer.next() : token).isSign("{");
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::string valueOf(const Attributes& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::string() : found->second;
}

std::optional<NumberedLine> openingLine(std::string_view text) {
    for (const NumberedLine& line : contentLines(text, longestPreamble)) {
        const char first = trim(line.text).front();
        if ((isLetter(first) || first == '/') &&
            opensGraph(text.substr(line.text.data() - text.data()))) {
            return line;
        }
    }
    return std::nullopt;
}

Graph parseGraph(const Source& source) {
    const std::string& text = source.text();
    return GraphParser(source, openingLine(text).value_or(NumberedLine{text, 1})).parse();
}

} // namespace forerun::dot
