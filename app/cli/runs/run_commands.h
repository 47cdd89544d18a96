// The commands that start runs and look after them. Unlike the others, they print while they wait.
#pragma once

#include "app/cli/commands.h"
#include "app/cli/runs/attach_command.h"

namespace forerun::cli {

struct RunCommandOptions : PlanInputs {
    std::string folder; ///< Empty means a new one below the working folder.
    bool detach = false;
    bool failFast = false;
    bool adoptCommands = false;
    bool dryRun = false;
    bool rehearse = false;
    std::optional<double> speed; ///< Absent means at once.
    std::uint64_t seed = 1;
    double assumedSpread = defaultSpread;
    double sensitivity = 1;
    std::vector<std::string> onViolation;
    std::string violationCommand;
};

struct StatusOptions {
    std::string folder;
    std::string ganttFile;
    bool allTasks = false;
    LogOptions log;
    bool showsJobs = false;
    std::string reportFile;
};

struct WatchOptions {
    std::string folder;
    LogOptions log;
};

struct ResumeOptions {
    std::string folder;
    bool detach = false;
};

struct CancelOptions {
    std::string folder;
    double patience = 60;
};

struct ReplanOptions {
    std::string folder;
    std::vector<std::string> avoid;
    std::vector<std::string> restart;
    bool dryRun = false;
    double patience = 60;
};

struct RunListOptions {
    std::string place = "."; ///< A working folder, or a workflow that has one.
};

Answer runRun(const RunCommandOptions& options, Invocation& invocation);
Answer runWatch(const WatchOptions& options, Invocation& invocation);
Answer runResume(const ResumeOptions& options, Invocation& invocation);
Answer runCancel(const CancelOptions& options, Invocation& invocation);
Answer runReplan(const ReplanOptions& options, Invocation& invocation);
Answer runStatus(const StatusOptions& options, Invocation& invocation);
Answer runRuns(const RunListOptions& options, Invocation& invocation);

} // namespace forerun::cli
