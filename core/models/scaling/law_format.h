// A law as it is kept in a model's payload. docs/formats.md describes it.
#pragma once

#include "core/base/field.h"
#include "core/models/scaling/law.h"

namespace forerun::scaling {

Law readLaw(const Field& field);
Tree toTree(const Law& law);

} // namespace forerun::scaling
