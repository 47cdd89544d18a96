// Picks a command's workflow and pool out of the files that it was given.
#pragma once

#include "core/project/open.h"

namespace forerun::cli {

/// The options that several commands share.
struct Choice {
    std::string workflow;              ///< By name; empty means the active one.
    std::string pool;                  ///< Likewise.
    std::vector<std::string> settings; ///< "name=value"
};

// Both throw `InputError` if `file` has no such thing.
std::shared_ptr<const Workflow> chosenWorkflow(const OpenedFile& opened, const std::string& file,
                                               const Choice& choice);
std::shared_ptr<const Pool> chosenPool(const OpenedFile& opened, const std::string& file,
                                       const Choice& choice);
/// That of `poolFile` if one is given, else the opened project's, else this computer.
Pool poolFor(const OpenedFile& opened, const std::string& file, const std::string& poolFile,
             const Choice& choice, Warnings& warnings);

/// Refuses to write `output` over one of the files that the command reads.
void requireDistinct(const std::string& output, const std::vector<std::string>& inputs);

} // namespace forerun::cli
