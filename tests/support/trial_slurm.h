// A real Slurm and sshd for a test, from packaging/try-slurm, and runs on them.
#pragma once

#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"

namespace forerun::test {

/// Gives an environment variable a value for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value);
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable();

private:
    const char* name_;
    std::optional<QByteArray> before_;
};

/// A script that stands in for a program, or in front of it as "$real", for as long as it lives.
class StandIn {
public:
    StandIn(const std::string& program, const std::string& script);

    /// Also "$here" to the script.
    std::filesystem::path folder() const { return scratch_.path(); }

private:
    Scratch scratch_;
    std::optional<ScopedVariable> path_;
};

/// While it lives, Slurm's commands and the ssh on the PATH reach it.
class TrialSlurm {
public:
    /// As `try-slurm start` takes them.
    explicit TrialSlurm(const Texts& options = {});
    TrialSlurm(const TrialSlurm&) = delete;
    TrialSlurm& operator=(const TrialSlurm&) = delete;
    ~TrialSlurm();

    /// Why it did not start; empty if it did.
    const std::string& failure() const { return failure_; }
    std::filesystem::path path(std::string_view relative = {}) const;
    /// "drop-ssh", "restart-controller", ...
    void order(const std::string& command) const;
    /// The output of a bash command that finds this Slurm.
    std::string ask(const std::string& command) const;
    /// The lines of Slurm's own log of ended jobs, once the queue is empty.
    Texts endedJobsOf(const Run& run) const;

private:
    Scratch scratch_;
    std::string failure_;
    std::optional<ScopedVariable> configuration_;
    std::optional<ScopedVariable> path_;
};

/// A working folder. A run that is still going at the end is cancelled.
class Bench {
public:
    Bench() = default;
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench();

    std::filesystem::path path(std::string_view relative = {}) const;
    void write(std::string_view relative, std::string_view content) const;
    /// Empty if there is no such file.
    std::string read(std::string_view relative) const;

    /// Both are YAML.
    void launch(const std::string& workflow, const std::string& pool);
    void await(const std::function<bool(const Run&)>& condition);
    /// Waits until no runner lives, and returns "finished", "failed", ... and any failures.
    std::string end();
    void killRunner() const { test::killRunner(run_.folder.root); }

    const Run& run() const { return run_; }
    TaskId task(std::string_view name) const;
    std::vector<AttemptFacts> attemptsOf(std::string_view name) const;
    std::string logOf(std::string_view name) const;

    std::string folderName = "work";

private:
    Scratch scratch_;
    Run run_;
};

/// One cluster like try-slurm's, with these further keys under `slurm`.
std::string trialPool(const std::string& keys = {});

} // namespace forerun::test

#define SKIP_IF_ANY(reason)                                                                        \
    if (const std::string& why = (reason); !why.empty()) {                                         \
        SKIP_UNLESS_REQUIRED(why.c_str());                                                         \
    }
