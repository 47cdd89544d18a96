// The FuzzyLite Language. fuzzylite reads it, and this finds the place of what it objects to.
#pragma once

#include <memory>
#include <string>

namespace fl {
class Engine;
}

namespace forerun {

bool isFll(std::string_view text);
/// Operators that the text leaves out are minimum, maximum and centroid. Throws `InputError`.
std::unique_ptr<fl::Engine> importFll(std::string_view text, const std::string& file);

} // namespace forerun
