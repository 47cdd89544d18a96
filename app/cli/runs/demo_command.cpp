// `demo`: a real MPI program under a load that comes and goes.
#include "app/cli/feedback/feedback_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/contract_commands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/demo/examples.h"
#include "core/execution/demo/experiment.h"
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/follow.h"

#include <fmt/format.h>

#include <iostream>

namespace forerun::cli {
namespace {

constexpr int loadedRank = 1;

std::filesystem::path demoFolderOf(const DemoOptions& options) {
    const char* home = std::getenv("HOME");
    return !options.folder.empty()
               ? std::filesystem::path(options.folder)
               : std::filesystem::path(home != nullptr ? home : ".") / "forerun-examples/contracts";
}

/// A run that ends with this, so that no demonstration is left spinning.
class DemoRun {
public:
    DemoRun(const DemoOptions& options, Warnings& warnings) {
        const std::filesystem::path folder = demoFolderOf(options);
        copyExample(examplesFolder() / "contracts", folder);
        const std::string file = folder / (options.farm ? "farm.yaml" : "workflow.yaml");
        const OpenedFile opened = openFile(file, warnings);
        const Pool pool = poolFor(opened, file, folder / "pool.yaml", {}, warnings);
        run = openRun(launchRun(prepareRun(chosenWorkflow(opened, file, {}), *opened.project.models,
                                           pool, {}, warnings)));
    }
    DemoRun(const DemoRun&) = delete;
    DemoRun& operator=(const DemoRun&) = delete;
    ~DemoRun() {
        constexpr double patience = 20;
        try {
            cancelRun(run.folder.root);
            awaitRunEnd(run, patience);
        } catch (const InputError& error) {
            std::cerr << error.what() << '\n';
        }
    }

    Run run;
};

std::string verdictOf(const Findings& findings) {
    if (findings.alarmsBeforeLoad > 0) {
        return "The contract was violated even before the load, so this computer is busy. Try "
               "again when it is idle.";
    }
    if (!findings.namesAndRecovers(loadedRank)) {
        return "The loaded rank was not singled out, or did not recover. Other load may be in the "
               "way.";
    }
    return fmt::format("Rank {} was named {} after its core was loaded, and the contract recovered "
                       "{} after the load was lifted.",
                       loadedRank, formatDuration(findings.secondsToViolation),
                       formatDuration(*findings.secondsToRecovery));
}

Tree findingsTree(const Findings& findings, const Run& run) {
    Tree json = Tree::map();
    json.set("run", Tree::text(run.folder.root.string()));
    json.set("loaded_rank", Tree::number(loadedRank));
    json.set("alarms_before_load", Tree::number(findings.alarmsBeforeLoad));
    json.set("cause",
             findings.breach ? Tree::text(std::string(nameOf(findings.breach->cause))) : Tree());
    json.set("ranks", ranksTree(findings.breach.value_or(Breach()).ranks));
    json.set("violation_s", findings.breach ? Tree::number(findings.secondsToViolation) : Tree());
    json.set("recovery_s", numberTree(findings.secondsToRecovery));
    return json;
}

} // namespace

Answer runDemo(const DemoOptions& options, Invocation& invocation) {
    const Interruption interruption;
    DemoRun demo(options, invocation.warnings);
    const Narrator narrate = [&](double time, const std::string& sentence) {
        if (!invocation.json) {
            std::cout << fmt::format("{:5.1f} s  {}\n", time, sentence) << std::flush;
        }
    };
    narrate(0, fmt::format("An MPI program is compiled and started in {}.",
                           printable(demo.run.plan->workdir.string())));
    try {
        const Findings findings =
            loadAndLift(demo.run, loadedRank, narrate, Progress(interruption.token()));
        return {fmt::format("\n{}\nTo replay it, open this folder in the workbench: {}\n",
                            verdictOf(findings), printable(demo.run.folder.root.string())),
                findingsTree(findings, demo.run),
                findings.alarmsBeforeLoad == 0 && findings.namesAndRecovers(loadedRank) ? 0 : 1};
    } catch (const Cancelled&) {
        return {.status = interruption.exitStatus()};
    }
}

} // namespace forerun::cli
