// The project file: SQLite, with the native documents in its rows. docs/formats.md has the schema.
#pragma once

#include "core/base/cancellation.h"
#include "core/project/project.h"

namespace forerun {

inline constexpr int projectSchemaVersion = 2;

/// Whether the file is an SQLite database, as projects are.
bool isDatabase(const std::filesystem::path& path);

/// Throws `InputError` if writing to `output` would replace a project.
void requireNoProjectAt(const std::filesystem::path& output);

/// Throws `InputError` for a newer version, another program's database or a damaged file. It never
/// changes the file.
Project loadProject(const std::filesystem::path& path, const Progress& progress = {});

/// Writes the whole project beside `path`, then puts it there in one step. Refuses to replace a
/// database that it could not have opened.
void saveProject(const Project& project, const std::filesystem::path& path);

} // namespace forerun
