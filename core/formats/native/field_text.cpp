#include "core/formats/native/field_text.h"

#include "core/base/text.h"
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"

#include <array>

namespace forerun {
namespace {

constexpr std::array fileKeys{"path", "size", "at"};

bool holdsFiles(const std::string& key) {
    return key == "inputs" || key == "outputs";
}

// YAML on one line, with quotes wherever they could matter.
std::string flowText(const Tree& tree, bool withBrackets = true) {
    if (tree.isScalar()) {
        const bool plain = !tree.scalar.empty() && lowerCase(tree.scalar) != "null" &&
                           std::ranges::all_of(tree.scalar, [](char c) {
                               return isNameCharacter(c) || c == '.' || c == '/';
                           });
        return plain ? tree.scalar : std::string(trim(toJson(tree, false)));
    }
    std::vector<std::string> parts;
    for (const Tree& child : tree.children) {
        parts.push_back((tree.isMap() ? flowText(Tree::text(child.key)) + ": " : "") +
                        flowText(child));
    }
    std::string inner = join(parts, ", ");
    if (!withBrackets) {
        return inner;
    }
    return tree.isMap() ? '{' + inner + '}' : '[' + inner + ']';
}

std::string filesText(const Tree& files) {
    std::vector<std::string> lines;
    for (const Tree& file : files.children) {
        std::vector<std::string> parts;
        for (const char* key : fileKeys) {
            parts.push_back(file.find(key) != nullptr ? file.find(key)->scalar : "");
        }
        while (!parts.empty() && parts.back().empty()) {
            parts.pop_back();
        }
        lines.push_back(file.isScalar() ? file.scalar : join(parts, " | "));
    }
    return join(lines, "\n");
}

Tree filesFromText(const std::string& text) {
    Tree files = Tree::list();
    for (const std::string& line : split(text, '\n')) {
        Tree file = Tree::map();
        std::string_view rest = line;
        for (const char* key : fileKeys) {
            const std::size_t bar =
                key == fileKeys.back() ? std::string_view::npos : rest.find(" | ");
            file.setIfAny(key, Tree::text(std::string(trim(rest.substr(0, bar)))));
            rest = bar == std::string_view::npos ? "" : rest.substr(bar + 3);
        }
        if (!file.children.empty()) {
            files.children.push_back(std::move(file));
        }
    }
    return files;
}

Tree treeFromText(const std::string& key, const std::string& text) {
    if (holdsFiles(key)) {
        return filesFromText(text);
    }
    if (key == "clusters") {
        return parseYaml(trim(text).starts_with('[') ? text : '[' + text + ']', {});
    }
    if (key == "foreach" || (key == "time" && text.find(':') != std::string::npos)) {
        return parseYaml(trim(text).starts_with('{') ? text : '{' + text + '}', {});
    }
    return Tree::text(std::string(trim(text)));
}

void replaceAtPath(Tree& map, const std::string& path, const Tree& value) {
    const std::size_t dot = path.find('.');
    const std::string key = path.substr(0, dot);
    Tree inner = value;
    if (dot != std::string::npos) {
        const Tree* old = map.find(key);
        if (old == nullptr && value.isScalar() && value.scalar.empty()) {
            return;
        }
        inner = old != nullptr && old->isMap() ? *old : Tree::map();
        replaceAtPath(inner, path.substr(dot + 1), value);
    }
    std::erase_if(map.children, [&](const Tree& entry) { return entry.key == key; });
    if (!inner.isScalar() || !inner.scalar.empty()) { // An empty `slurm` still says where to run.
        map.set(key, std::move(inner));
    }
}

} // namespace

std::string fieldText(const Step& step, const std::string& key) {
    // A gathering task has thousands of files and parents, which other keys need not pay for.
    const Tree tree =
        toTree(Step{.kind = step.kind,
                    .loops = step.loops,
                    .command = step.command,
                    .inputs = key == "inputs" ? step.inputs : std::vector<FileSpec>(),
                    .outputs = key == "outputs" ? step.outputs : std::vector<FileSpec>(),
                    .timing = step.timing,
                    .cores = step.cores,
                    .nodes = step.nodes,
                    .memory = step.memory,
                    .retries = step.retries,
                    .gpus = step.gpus,
                    .clusters = step.clusters,
                    .isDynamic = step.isDynamic});
    const Tree* value = tree.find(key);
    if (value == nullptr) {
        return {};
    }
    if (holdsFiles(key)) {
        return filesText(*value);
    }
    return value->isScalar() ? value->scalar : flowText(*value, false);
}

Step withField(const Step& step, const std::string& key, const std::string& text) {
    Tree tree = toTree(step);
    const bool replacesModel = key == "time" && !trim(text).empty();
    std::erase_if(tree.children, [&](const Tree& entry) {
        return entry.key == key || (replacesModel && (entry.key == "model" || entry.key == "with"));
    });
    tree.setIfAny(key, treeFromText(key, text));
    const std::string noFile;
    return readStep(Field(tree, noFile));
}

Pool withClusterField(const Pool& pool, const std::vector<ClusterId>& clusters,
                      const std::string& key, const std::string& text) {
    const std::string bare(trim(text));
    const Tree value =
        bare.starts_with('[') || bare.starts_with('{') ? parseYaml(bare, {}) : Tree::text(bare);
    Tree root = toTree(pool);
    Tree& list = *std::ranges::find(root.children, "clusters", &Tree::key);
    for (const ClusterId cluster : clusters) {
        replaceAtPath(list.children[cluster.index()], key, value);
    }
    const std::string noFile;
    return readPool(Field(root, noFile));
}

std::string parametersText(const std::vector<Parameter>& parameters) {
    std::vector<std::string> lines;
    for (const auto& [name, values, isList] : parameters) {
        lines.push_back(name + ": " +
                        flowText(isList ? Tree::listOfText(values) : Tree::text(values.front())));
    }
    return join(lines, "\n");
}

std::vector<Parameter> parseParameters(const std::string& text) {
    const std::string noFile;
    const Tree tree = parseYaml(text, noFile);
    if (!tree.isNull() && !tree.isMap()) {
        throw InputError({}, "this is not a list of parameters",
                         "write a line for each, as in n: 100");
    }
    std::vector<Parameter> parameters;
    for (const Field& entry :
         tree.isNull() ? std::vector<Field>() : Field(tree, noFile).entries()) {
        parameters.push_back(readParameter(entry));
    }
    return parameters;
}

} // namespace forerun
