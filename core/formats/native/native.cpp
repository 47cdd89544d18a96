#include "core/formats/native/native.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"

#include "core/formats/pace/pace_reader.h"
#include "core/formats/pepa/pepa_file.h"
#include <fmt/format.h>

namespace forerun {
namespace {

// A slip in the one key that tells the kind should still lead to "did you mean".
bool hasKeyLike(const Tree& root, const std::vector<std::string>& keys) {
    return root.isMap() && std::ranges::any_of(root.children, [&](const Tree& entry) {
               return closestWord(entry.key, keys).has_value();
           });
}

bool holdsWorkflow(const Tree& root) {
    return hasKeyLike(root, {"tasks"});
}

bool holdsPool(const Tree& root) {
    return hasKeyLike(root, {"clusters"});
}

StoredModel modelFrom(const Field& envelope, const Source& source) {
    StoredModel stored = readModel(envelope);
    stored.origin = absolutePath(source.file()).string();
    return stored;
}

StoredModel modelFromFile(const Source& workflowSource, const Timing& timing) {
    const auto path = std::filesystem::path(workflowSource.file()).parent_path() / timing.model;
    const Location place{workflowSource.file(), timing.line};
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        throw InputError(place, fmt::format("there is no model file {}", inQuotes(path.string())),
                         "give its path from this file's folder, or define it under 'models'");
    }
    const Source source(path, readFile(path));
    if (isPace(source)) {
        return paceModelIn(source);
    }
    if (isPepa(source)) {
        return pepaModelIn(source);
    }
    if (!looksLikeModel(source.root().tree())) {
        throw InputError(place, fmt::format("{} is not a model file", inQuotes(path.string())),
                         "name a file with 'kind' and 'payload'");
    }
    return modelFrom(source.root(), source);
}

ModelLibrary modelsOf(const Workflow& workflow, const Source& source) {
    ModelLibrary models;
    for (const Field& entry : source.root().entriesOf("models")) {
        models[entry.key()] = modelFrom(entry, source);
    }
    const auto load = [&](const Timing& timing) {
        if (!timing.model.empty() && !models.contains(timing.model)) {
            models[timing.model] = modelFromFile(source, timing);
        }
    };
    forEachTiming(workflow, load);
    return models;
}

// An exported workflow carries its models, so that it can be sent on as one file.
Tree treeOf(const Contents& contents, const std::filesystem::path& target) {
    if (contents.pool) {
        return toTree(*contents.pool);
    }
    if (!contents.workflow) {
        return toTree(contents.models.begin()->second);
    }
    Tree models = Tree::map();
    for (const auto& [name, stored] : contents.models) {
        models.set(name, toTree(stored));
    }
    Tree tree = toTree(*contents.workflow, absolutePath(target).parent_path());
    tree.setIfAny("models", std::move(models));
    return tree;
}

} // namespace

bool isNative(const Source& source) {
    const Tree& root = source.root().tree();
    return holdsWorkflow(root) || holdsPool(root) || looksLikeModel(root);
}

Contents readNative(const Source& source, Warnings& /*warnings*/) {
    const Field root = source.root();
    Contents contents{.format = source.isJson() ? "json" : "yaml"};
    const auto named = [&](auto value) {
        value.name = value.name.empty() ? source.stem() : value.name;
        return std::make_shared<const decltype(value)>(std::move(value));
    };
    if (holdsWorkflow(root.tree())) {
        contents.workflow = named(readWorkflow(root, source.folder()));
        // A project may hold a workflow that is yet to be drawn, but such a file has been cut off.
        if (contents.workflow->steps.empty()) {
            root.fail("the workflow has no tasks",
                      "list them under 'tasks', or copy the file again if it is cut off");
        }
        contents.models = modelsOf(*contents.workflow, source);
    } else if (holdsPool(root.tree())) {
        contents.pool = named(readPool(root));
    } else {
        contents.models[std::filesystem::path(source.file()).filename()] = modelFrom(root, source);
    }
    return contents;
}

std::string writeNativeYaml(const Contents& contents, const std::filesystem::path& target,
                            Warnings& /*warnings*/) {
    return toYaml(treeOf(contents, target));
}

std::string writeNativeJson(const Contents& contents, const std::filesystem::path& target,
                            Warnings& /*warnings*/) {
    return toJson(treeOf(contents, target));
}

} // namespace forerun
