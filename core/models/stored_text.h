// A text inside a model file. It is kept as a list of lines, which reads and compares well.
#pragma once

#include "core/base/field.h"
#include "core/base/text.h"
#include "core/base/tree.h"

#include <algorithm>

namespace forerun {

inline Tree storedText(std::string_view text) {
    return Tree::listOfText(split(text, '\n'));
}

/// What messages call it, as its lines count from its own start.
inline std::string nameOfStoredText(const Field& payload) {
    return "the text in " +
           (payload.location().file.empty() ? "the model" : payload.location().file);
}

inline std::string readStoredText(const Field& field) {
    std::vector<std::string> lines;
    std::ranges::transform(field.items(), std::back_inserter(lines), &Field::text);
    return join(lines, "\n");
}

} // namespace forerun
