// Picks a command's workflow and pool out of the files that it was given.
#pragma once

#include "core/project/open.h"
#include "core/records/groups.h"

namespace forerun::cli {

/// The options that several commands share.
struct Choice {
    std::string workflow;                 ///< By name; empty means the active one.
    std::string pool;                     ///< Likewise.
    std::vector<std::string> settings;    ///< "name=value"
    std::vector<std::string> history;     ///< "file" or "cluster=file"
    std::vector<std::string> clusterKeys; ///< "key=value" or "cluster:key=value"
};

/// A log that tells both a workflow and what its jobs took gives them those times, as it does in
/// the window.
OpenedFile openToPlan(const std::string& file, Warnings& warnings);

// Both throw `InputError` if `file` has no such thing.
std::shared_ptr<const Workflow> chosenWorkflow(const OpenedFile& opened, const std::string& file,
                                               const Choice& choice);
std::shared_ptr<const Pool> chosenPool(const OpenedFile& opened, const std::string& file,
                                       const Choice& choice);
/// That of `poolFile` if one is given, else the opened project's, else this computer. It is the
/// active one of a project that has the records of both files, and those of `--history`.
Project poolWithRecords(const OpenedFile& opened, const std::string& file,
                        const std::string& poolFile, const Choice& choice, Warnings& warnings);

/// The same pool, with what those records tell of it.
Pool poolFor(const OpenedFile& opened, const std::string& file, const std::string& poolFile,
             const Choice& choice, Warnings& warnings);

/// All records of these files, each once. Throws `InputError` for a file that has none.
RecordSets recordsIn(const std::vector<std::string>& files, Warnings& warnings);

/// Refuses to write `output` over one of the files that the command reads.
void requireDistinct(const std::string& output, const std::vector<std::string>& inputs);

/// Throws `InputError` unless the command could save a model there.
void requireModelFile(const std::string& output, std::string_view command);

} // namespace forerun::cli
