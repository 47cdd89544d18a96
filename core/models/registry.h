// The kinds of model, and the one envelope that stores them all.
#pragma once

#include "core/base/field.h"
#include "core/prediction/model.h"

#include <span>

namespace forerun {

struct ModelKind {
    std::string_view name;
    ModelPointer (*load)(const Field& payload);
};

std::span<const ModelKind> modelKinds();

bool looksLikeModel(const Tree& tree);
StoredModel readModel(const Field& envelope);
Tree toTree(const StoredModel& stored);

} // namespace forerun
