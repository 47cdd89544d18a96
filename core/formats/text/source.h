// A user's file on its way in: decoded once, and parsed as a tree once if a reader asks.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/field.h"
#include "core/formats/text/table_hints.h"

#include <filesystem>

namespace forerun {

class Source {
public:
    /// Throws `InputError` for a file that is empty or is not text.
    Source(const std::filesystem::path& path, std::string bytes, Progress progress = {},
           TableHints hints = {});

    const std::string& file() const { return file_; }
    /// The absolute folder that paths in the file start from.
    std::filesystem::path folder() const;
    /// The file's name without folder and ending, for content that has no name of its own.
    std::string stem() const;
    const std::string& text() const { return text_; }
    const Progress& progress() const { return progress_; }
    const TableHints& hints() const { return hints_; }

    /// The text as JSON if it starts like JSON, and otherwise as YAML. Throws `InputError`.
    Field root() const;
    bool isJson() const;

private:
    std::string file_;
    std::string text_;
    Progress progress_;
    TableHints hints_;
    mutable std::optional<Tree> tree_;
};

} // namespace forerun
