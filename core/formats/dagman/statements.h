// The text of a DAG file, cut into statements.
#pragma once

#include "core/formats/text/source.h"

#include <memory>

namespace forerun::dagman {

struct DagFile;

struct Statement {
    std::string keyword; ///< In lower case.
    /// What follows the keyword, without the `EXTERNAL` of a sub-DAG.
    std::vector<std::string> words;
    std::string text; ///< The whole line.
    Location location;
    std::optional<std::string> description; ///< A submit description written in place.
    std::shared_ptr<const DagFile> inner;   ///< The file that it includes, splices or runs.

    /// Throws `InputError` if the statement is too short.
    const std::string& word(std::size_t position) const;
    /// Whether NOOP or DONE follows the name and the file.
    bool isSkipped() const;
    /// What follows DIR, if anything.
    std::string folder() const;
};

/// Whether a line among the first declares a node or names another DAG file.
bool declaresNodes(std::string_view text);
/// Throws `InputError` for an unknown keyword, unless it is chatter above the first statement.
std::vector<Statement> statementsOf(const Source& source);

} // namespace forerun::dagman
