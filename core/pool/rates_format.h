// A machine's rates as pools and models keep them.
#pragma once

#include "core/base/field.h"
#include "core/pool/pool.h"

namespace forerun {

Rates readRates(const Field& field);
Tree toTree(const Rates& rates);

} // namespace forerun
