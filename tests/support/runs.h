// Real runs in a scratch folder.
#pragma once

#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/run.h"
#include "tests/support/files.h"

#include <functional>

namespace forerun::test {

/// Throws if it does not come true within two minutes.
void waitUntil(const std::function<bool()>& condition);
/// The run once `condition` holds of it.
Run awaitRun(const std::filesystem::path& folder, const std::function<bool(const Run&)>& condition);
/// The run once it has no runner.
Run awaitEnd(const std::filesystem::path& folder);
/// With SIGKILL, if there is one. Returns once it is gone.
void killRunner(const std::filesystem::path& folder);

/// "name state attempts" for each task.
std::vector<std::string> taskStatesIn(const Run& run);

/// Two nodes of one core on this computer.
inline constexpr const char* twoLocalNodes = "clusters: [{name: here, nodes: 2, local: true}]";
/// For those. If the file "data" has 10 kB, `big` takes ten times its 200 s, and holds up two of
/// the four `next`. It ends once the file "go" exists, and `other` once "go-other" does.
inline constexpr const char* heldUpByItsInput = R"(
name: held-up
contracts: [{watch: false}, {task: big, watch: true}]
tasks:
  - id: big
    inputs: [{path: data, size: 1000}]
    time: input_bytes / 5
    spread: 0
    command: until [ -e go ]; do sleep 0.05; done
  - {id: other, time: 200, spread: 0, command: 'until [ -e go-other ]; do sleep 0.05; done'}
  - {id: next, foreach: {i: 1..4}, time: 100, spread: 0, command: 'echo {i} >> ran'}
)";

/// A working folder. Whatever still runs there is cancelled with it.
class RunSite : public Scratch {
public:
    RunSite() = default;
    RunSite(const RunSite&) = delete;
    RunSite& operator=(const RunSite&) = delete;
    ~RunSite();

    /// `workflow` is native YAML, and `cluster` the keys of one local node beyond its name.
    PreparedRun prepare(const std::string& workflow, const std::string& cluster = "cores: 2",
                        const LaunchOptions& options = {}) const;
    /// The same on any pool, which is YAML too.
    PreparedRun prepareOn(const std::string& pool, const std::string& workflow,
                          const LaunchOptions& options = {}) const;
    /// Launches what `prepare` gives in the folder "run".
    std::filesystem::path launch(const std::string& workflow,
                                 const std::string& cluster = "cores: 2",
                                 const LaunchOptions& options = {}) const;

    bool has(std::string_view file) const;
    /// None if there is no such file.
    std::vector<std::string> linesOf(std::string_view file) const;
};

} // namespace forerun::test

/// For a test that cannot run here. Under FORERUN_NO_SKIP, as in CI, that is a failure.
#define SKIP_UNLESS_REQUIRED(reason)                                                               \
    do {                                                                                           \
        if (qEnvironmentVariableIsEmpty("FORERUN_NO_SKIP")) {                                      \
            QSKIP(reason);                                                                         \
        }                                                                                          \
        QFAIL(reason);                                                                             \
    } while (false)
