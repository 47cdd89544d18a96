// The outward shape of the PACE-style language: statements, some with a block of more.
#pragma once

#include "core/base/diagnostic.h"
#include "core/math/expression.h"

namespace forerun::layered {

/// A word and what follows it, up to the end of the line, a `;` or a brace.
struct Statement {
    std::string word;
    std::string rest;
    Location place;
    bool hasBlock = false;
    std::vector<Statement> block;

    // All of these throw `InputError`, at the statement's line.
    [[noreturn]] void fail(std::string problem, std::string remedy) const;
    /// For a word that is none of `allowed`.
    [[noreturn]] void refuse(const std::vector<std::string>& allowed) const;
    void requireBlock(bool wanted) const;
    std::string nameIn(std::string_view text) const;
    Expression formulaIn(std::string_view text) const;
    /// Both sides of a word such as "to", which `form` shows in use.
    std::pair<std::string, std::string> around(std::string_view text, std::string_view separator,
                                               std::string_view form) const;
};

/// "name", or "name = formula", or among arguments a formula alone.
struct Item {
    std::string name;
    std::optional<Expression> formula;
};

/// "halo(8 * n, sides = 2)", "halo" or "\"cg.model\"(na = n)"
struct Call {
    std::string name;
    std::vector<Item> arguments;
    Location place;
};

std::vector<Statement> parseStatements(std::string_view text, const std::string& file);
/// With `declares`, a bare word is a name and no formula.
std::vector<Item> itemsIn(const Statement& statement, std::string_view text, bool declares);
Call callIn(const Statement& statement, std::string_view text, bool declares = false);

} // namespace forerun::layered
