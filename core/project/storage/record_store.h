// The tables of a project file that hold its records, and the user's corrections to them.
#pragma once

#include "core/base/cancellation.h"
#include "core/project/project.h"
#include "core/project/storage/database.h"

namespace forerun {

/// Creates the tables and fills them.
void storeRecords(Database& database, const Project& project);
/// `file` is what errors call the database.
void loadRecords(Database& database, const std::string& file, Project& project,
                 const Progress& progress);

} // namespace forerun
