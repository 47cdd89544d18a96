// What the commands on records and models share: their files, `--at` and `--machine`.
#pragma once

#include "core/project/open.h"
#include "core/project/study.h"

namespace forerun::cli {

/// Which records to use, and how to group them.
struct RecordChoice {
    std::vector<std::string> files;
    TableHints hints;
    std::vector<std::string> parameters;
    std::string by;
    std::vector<std::string> kinds;    ///< Empty means all.
    std::vector<std::string> excluded; ///< Line numbers, or names of jobs.
};

/// The files as one project, with the exclusions added. Throws `InputError` if it has no records.
Project projectOfRecords(const RecordChoice& choice, Warnings& warnings);
/// The fits of the chosen groups, which point into `project`. `options` gets the choice's part.
std::vector<GroupFit> fitsOf(const Project& project, const RecordChoice& choice,
                             FitOptions options);

/// "n=500,input_bytes=2GB"
Scope parsePoint(const std::string& text);
/// The same for each, with the names spelled as the project's records spell them.
std::vector<Scope> pointsOf(const std::vector<std::string>& texts, const Project& project);
std::string pointText(const Scope& point);

/// A pool file with one cluster, "FILE:CLUSTER", a cluster of the project, or one of `knownNames`.
Machine chosenMachine(const std::string& text, const Project& project,
                      std::vector<std::string> knownNames, Warnings& warnings);

} // namespace forerun::cli
