// `status` and `watch` for the log of another engine.
#pragma once

#include "app/cli/commands.h"
#include "core/execution/run/run.h"

namespace forerun::cli {

struct LogOptions {
    std::vector<std::string> expected; ///< Projects, workflows, models and earlier logs.
    std::optional<std::size_t> total;
    std::optional<double> sensitivity;

    bool isGiven() const { return !expected.empty() || total || sensitivity; }
};

/// The run of a log or of one of our folders. Throws `InputError`, also if one of ours is given
/// options.
Run runAt(const std::string& place, const LogOptions& options, Warnings& warnings);

/// Gives an engine that was started a moment ago the time to make its log, if `place` is plainly
/// meant to be one.
void awaitLog(const std::string& place, const LogOptions& options);

/// Follows a run that has an attachment until it ends, and any run that takes over its log.
Answer watchAttached(Run run, Invocation& invocation);

/// The caveats, and what to pass to be rid of them.
std::vector<std::string> attachmentLines(const Run& run);
void addAttachmentFields(Tree& json, const Run& run);

} // namespace forerun::cli
