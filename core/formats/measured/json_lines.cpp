#include "core/formats/measured/json_lines.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"

#include <algorithm>

namespace forerun {
namespace {

void placeOnLine(Tree& tree, int line) {
    tree.line = line;
    for (Tree& child : tree.children) {
        placeOnLine(child, line);
    }
}

} // namespace

Tree parseJsonLine(const NumberedLine& line, const std::string& file) {
    try {
        Tree tree = parseJson(line.text, file);
        placeOnLine(tree, line.number);
        return tree;
    } catch (const InputError& error) {
        throw InputError({file, line.number}, error.diagnostic().problem,
                         "write one whole object on each line, or remove this line");
    }
}

std::string_view firstObjectLine(std::string_view text) {
    constexpr std::size_t longestRecord = 200'000;
    const std::vector<NumberedLine> lines = contentLines(text, 1);
    const std::string_view line = lines.empty() ? "" : trim(lines.front().text);
    return line.starts_with('{') && line.ends_with('}') && line.size() <= longestRecord ? line : "";
}

bool isObjectWith(std::string_view line, std::initializer_list<std::string_view> keys) {
    const auto mentioned = [&](std::string_view key) { return line.find(key) != line.npos; };
    if (!std::ranges::all_of(keys, mentioned)) {
        return false;
    }
    try {
        const Tree tree = parseJson(line, {});
        return std::ranges::all_of(keys,
                                   [&](std::string_view key) { return tree.find(key) != nullptr; });
    } catch (const InputError&) {
        return false; // The reader of JSON documents will say what is wrong.
    }
}

} // namespace forerun
