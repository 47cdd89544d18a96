// What the writers of equations share: the model's equations, and names that a language allows.
#pragma once

#include "core/formats/contents.h"
#include "core/math/notation.h"
#include <set>

namespace forerun {

/// Throws an `InputError` unless `contents` is one model that has them.
Equations equationsIn(const Contents& contents, Readership readership,
                      const std::filesystem::path& target);

/// Gives each name an identifier of its own, of ASCII letters, digits and `_`.
class Identifiers {
public:
    /// The words are apart by spaces.
    explicit Identifiers(std::string_view reserved);

    std::string add(const std::string& name);
    void reserve(const std::string& identifier) { taken_.insert(identifier); }
    /// For a scope that has names of its own, and must not hide these.
    Identifiers inner() const {
        Identifiers copy = *this;
        copy.known_.clear();
        return copy;
    }
    /// That of the first with this name.
    const std::string& of(const std::string& name) const { return known_.at(name); }

    static bool isPlain(std::string_view name);

private:
    std::set<std::string> taken_;
    std::map<std::string, std::string> known_;
};

/// The function is called as the file is. Warns if that had to be changed.
std::string functionNameFor(const std::filesystem::path& target, Identifiers& identifiers,
                            Warnings& warnings);

} // namespace forerun
