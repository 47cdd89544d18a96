#include "core/models/registry.h"

#include "core/base/text.h"
#include "core/models/formula/formula_model.h"
#include "core/models/reuse/reuse_model.h"
#include "core/models/scaling/scaling_model.h"

#include <fmt/format.h>

#include "core/models/layered/layered_model.h"
#include "core/models/pepa/pepa_model.h"
#include "core/models/symbolic/symbolic_model.h"
#include <array>

namespace forerun {
namespace {

constexpr auto kinds = std::to_array<ModelKind>({
    {FormulaModel::kindName, FormulaModel::load},
    {LayeredModel::kindName, LayeredModel::load},
    {PepaModel::kindName, PepaModel::load},
    {ReuseModel::kindName, ReuseModel::load},
    {ScalingModel::kindName, ScalingModel::load},
    {SymbolicModel::kindName, SymbolicModel::load},
});

constexpr std::string_view envelopeFormat = "forerun-model";
constexpr int envelopeVersion = 1;

const ModelKind& kindOf(const Field& field) {
    std::vector<std::string> known;
    for (const ModelKind& kind : kinds) {
        if (kind.name == field.text()) {
            return kind;
        }
        known.emplace_back(kind.name);
    }
    field.fail(fmt::format("this version of Forerun has no model kind {}", inQuotes(field.text())),
               closestWord(field.text(), known)
                   ? suggestion(field.text(), known)
                   : suggestion(field.text(), known) + ", or use a newer Forerun");
}

// The list is optional, but if it is there, a name that it lacks is a slip in the payload.
void checkParameters(const Field& list, const Model& model) {
    std::vector<std::string> declared;
    for (const Field& item : list.items()) {
        declared.push_back(item.name());
    }
    for (const std::string& name : model.parameters()) {
        if (std::ranges::find(declared, name) == declared.end()) {
            list.fail(fmt::format("the model uses {}, which 'parameters' lacks", inQuotes(name)),
                      closestWord(name, declared) ? suggestion(name, declared) : "add it");
        }
    }
}

} // namespace

std::span<const ModelKind> modelKinds() {
    return kinds;
}

bool looksLikeModel(const Tree& tree) {
    const Tree* format = tree.find("format");
    return tree.find("payload") != nullptr ||
           (format != nullptr && format->scalar == envelopeFormat);
}

StoredModel readModel(const Field& envelope) {
    checkFormatVersion(envelope, envelopeVersion);
    envelope.allowOnly({"format", "version", "kind", "parameters", "provenance", "payload"});
    if (const auto format = envelope.find("format"); format && format->text() != envelopeFormat) {
        format->fail(fmt::format("the format is {}", inQuotes(format->text())),
                     fmt::format("write '{}'", envelopeFormat));
    }
    StoredModel stored{kindOf(envelope.require("kind")).load(envelope.require("payload"))};
    if (const auto list = envelope.find("parameters")) {
        checkParameters(*list, *stored.model);
    }
    if (const auto provenance = envelope.find("provenance")) {
        stored.provenance = provenance->tree();
    }
    return stored;
}

Tree toTree(const StoredModel& stored) {
    Tree tree = Tree::map();
    tree.set("format", Tree::text(std::string(envelopeFormat)));
    tree.set("version", Tree::number(envelopeVersion));
    tree.set("kind", Tree::text(std::string(stored.model->kind())));
    tree.set("parameters", Tree::listOfText(stored.model->parameters()));
    tree.setIfAny("provenance", stored.provenance);
    tree.set("payload", stored.model->payload());
    return tree;
}

} // namespace forerun
