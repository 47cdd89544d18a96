// The refusal of a table that a user can put right without changing the file.
#pragma once

#include "core/base/diagnostic.h"

namespace forerun {

/// The table can be read once `TableHints` say what its columns are, or how its numbers or dates
/// are written.
class MappingNeeded : public InputError {
public:
    using InputError::InputError;
};

} // namespace forerun
