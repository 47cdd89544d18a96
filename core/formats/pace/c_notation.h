// Formulas and subtasks in C.
#pragma once

#include "core/formats/equations/script.h"
#include "core/models/layered/steering.h"

namespace forerun {

/// Keywords, and what the headers and the compiled model's own code use.
Identifiers identifiersOfC();
std::string numberInC(double value);
std::string textInC(std::string_view text);
std::string formulaInC(const Expression& formula, const Identifiers& identifiers);

/// Statements that leave the subtask's seconds in the state `s`. `names` has the model's own, and
/// `@` stands for its name. Throws `InputError` if the subtask has no formulas.
std::string subtaskInC(const layered::Objects& objects, const layered::Subtask& subtask,
                       const Identifiers& names);

} // namespace forerun
