#include "core/formats/equations/script.h"

#include "core/base/text.h"
#include <fmt/format.h>

namespace forerun {
namespace {

constexpr std::size_t longestIdentifier = 56; // MATLAB's is 63, and some get a number.

} // namespace

Equations equationsIn(const Contents& contents, Readership readership,
                      const std::filesystem::path& target) {
    if (contents.workflow || contents.pool || contents.models.size() != 1) {
        throw InputError({target.string()}, "this format holds one model, and no workflow or pool",
                         "choose a model");
    }
    const Model& model = *contents.models.begin()->second.model;
    auto equations = model.equations(readership);
    if (!equations) {
        throw InputError({target.string()},
                         fmt::format("a {} model cannot be written as formulas", model.kind()),
                         "export it as yaml or json, or in its own language if it has one");
    }
    return std::move(*equations);
}

Identifiers::Identifiers(std::string_view reserved) {
    const std::vector<std::string> words = split(reserved, ' ');
    taken_.insert(words.begin(), words.end());
}

bool Identifiers::isPlain(std::string_view name) {
    return !name.empty() && isLetter(name.front()) && name.size() <= longestIdentifier &&
           std::ranges::all_of(name, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; });
}

std::string Identifiers::add(const std::string& name) {
    std::string plain = name.empty() || !isLetter(name.front()) ? 'x' + name : name;
    plain.resize(std::min(plain.size(), longestIdentifier));
    std::ranges::replace_if(plain, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    std::string identifier = plain;
    for (int number = 1; !taken_.insert(identifier).second; ++number) {
        identifier = number == 1 ? plain + '_' : fmt::format("{}_{}", plain, number);
    }
    known_.try_emplace(name, identifier);
    return identifier;
}

std::string functionNameFor(const std::filesystem::path& target, Identifiers& identifiers,
                            Warnings& warnings) {
    const std::string stem = target.stem().string();
    const std::string name = Identifiers(identifiers).add(stem);
    identifiers.reserve(name);
    if (name != stem) {
        warnings.push_back(
            warning({target.string()},
                    fmt::format("no function can be called {}, so it is {}", inQuotes(stem),
                                inQuotes(name)),
                    fmt::format("call the file {}{}", name, target.extension().string())));
    }
    return name;
}

} // namespace forerun
