// The structure that YAML and JSON share, with the line that each value came from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace forerun {

struct Tree {
    /// `Plain` is a scalar without quotes: a number, a truth value, or in YAML a word.
    enum class Type : std::uint8_t { Null, Plain, Text, List, Map };

    Type type = Type::Null;
    int line = 0;
    std::string key;            ///< Its name in the map that holds it.
    std::string scalar;         ///< Exactly as written, so that "007" stays "007".
    std::vector<Tree> children; ///< In the order written.

    static Tree text(std::string value);
    static Tree number(double value);
    static Tree truth(bool value);
    /// A number where `value` is the usual way to write one, and otherwise text.
    static Tree numberOrText(std::string value);
    static Tree list(std::vector<Tree> items = {});
    static Tree listOfText(const std::vector<std::string>& items);
    static Tree listOfNumbers(const std::vector<double>& items);
    static Tree map();

    bool isNull() const { return type == Type::Null; }
    bool isScalar() const { return type == Type::Plain || type == Type::Text; }
    bool isList() const { return type == Type::List; }
    bool isMap() const { return type == Type::Map; }

    /// The value of a map's key, unless it is absent or null.
    const Tree* find(std::string_view name) const;

    /// Appends to a map.
    Tree& set(std::string name, Tree value);
    /// The same, but leaves out null, empty text and empty collections.
    Tree& setIfAny(std::string name, Tree value);
};

} // namespace forerun
