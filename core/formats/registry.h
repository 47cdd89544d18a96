// Every format that Forerun reads or writes. A file's format is told from its content.
#pragma once

#include "core/formats/companion_file.h"
#include "core/formats/contents.h"
#include "core/formats/text/source.h"

#include <span>

namespace forerun {

/// Throws `InputError`. Reads only files, and runs nothing.
Contents readContents(const Source& source, Warnings& warnings);

struct Writer {
    enum class Holds : std::uint8_t { Workflow, Model, Anything };

    std::string_view name;
    std::string_view description;
    std::string_view suffix;
    /// `target` is where the text will be saved. Says in `warnings` what the format cannot hold.
    std::string (*write)(const Contents& contents, const std::filesystem::path& target,
                         Warnings& warnings);
    /// Null for a format of one file.
    std::vector<CompanionFile> (*companions)(const Contents& contents,
                                             const std::filesystem::path& target) = nullptr;
    Holds holds = Holds::Workflow;
};

/// Writes `target` and its companions, and returns the paths of those. Throws `InputError`, before
/// anything is written, if a companion would replace a file that this export did not make.
std::vector<std::filesystem::path> saveExport(const Writer& writer, const Contents& contents,
                                              const std::filesystem::path& target,
                                              Warnings& warnings);

std::span<const Writer> writers();
/// Throws `InputError` for an unknown name.
const Writer& findWriter(std::string_view name);

} // namespace forerun
