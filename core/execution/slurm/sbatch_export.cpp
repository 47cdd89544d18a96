#include "core/execution/slurm/sbatch_export.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/slurm/sbatch.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view exportHeading = "#!/bin/bash\n# Written by forerun export.\n";

constexpr std::string_view submitOpening =
    R"sh(# Submits every task, and prints the ids of the jobs. An argument names another working folder.
set -euo pipefail
scripts=$(cd -- "$(dirname -- "$0")" && pwd)/{scripts}
workdir={workdir}
cd -- "${{1:-$workdir}}"
mkdir -p slurm-logs
# Slurm expands % in the whole path of a log, and nothing in a path with a backslash.
log_of() {{
    case $PWD in
    *\\*) printf %s "${{PWD//\\/\\\\}}/slurm-logs/$1.log" ;;
    *) printf %s "${{PWD//%/%%}}/slurm-logs/%x-%j.log" ;;
    esac
}}

# Slurm takes a parent that it has forgotten for a success. So the first jobs are held until all
# are submitted, and nothing is left in the queue if one is refused.
job=() held=()
trap '[ ${{#job[@]}} = 0 ] || scancel "${{job[@]}}"' EXIT

# submit NUMBER SCRIPT [NUMBER OF A PARENT...]
submit() {{
    local when=(--hold) after=afterok parent id
    for parent in "${{@:3}}"; do after+=:${{job[parent]}}; done
    [ $# = 2 ] || when=("--dependency=$after" --kill-on-invalid-dep=yes)
    # Variables would override what the script asks for.
    local unset=(-u SBATCH_WAIT -u SBATCH_ARRAY_INX) pair
    for pair in partition:PARTITION time:TIMELIMIT mem:MEM_PER_NODE gres:GRES; do
        ! grep -q "^#SBATCH --${{pair%:*}}=" "$scripts/$2" || unset+=(-u "SBATCH_${{pair#*:}}")
    done
    id=$(env "${{unset[@]}}" sbatch --parsable --output="$(log_of "${{2%.*}}")" "${{when[@]}}" "$scripts/$2")
    job[$1]=${{id%%;*}}
    [ $# != 2 ] || held+=("${{job[$1]}}")
}}

)sh";

constexpr std::string_view submitClosing = R"sh(
for id in ${held[@]+"${held[@]}"}; do scontrol release "$id"; done
trap - EXIT
printf '%s\n' ${job[@]+"${job[@]}"}
)sh";

Pool slurmPartOf(Pool pool) {
    const bool namesSlurm = std::ranges::any_of(
        pool.clusters, [](const Cluster& cluster) { return cluster.slurm.has_value(); });
    for (Cluster& cluster : pool.clusters) {
        cluster.local = false;
        if (!namesSlurm) {
            cluster.slurm.emplace();
        }
    }
    return pool;
}

SlurmTarget targetOf(const RunPlan& plan, TaskId task) {
    return plan.clusterOf(task).slurm.value_or(SlurmTarget());
}

// As a word of bash. Jobs can only wait for others of the same Slurm.
std::string workdirWord(const RunPlan& plan) {
    const SlurmTarget first = plan.tasks.empty() ? SlurmTarget() : targetOf(plan, TaskId(0));
    for (const TaskId task : plan.tasks.ids()) {
        const SlurmTarget target = targetOf(plan, task);
        if (target.host != first.host || target.workdir != first.workdir) {
            throw InputError({},
                             fmt::format("the clusters {} and {} differ in their host or folder",
                                         inQuotes(plan.clusterOf(TaskId(0)).name),
                                         inQuotes(plan.clusterOf(task).name)),
                             "export for a pool with one of them, or use forerun run");
        }
    }
    const std::string& given = first.workdir;
    if (given.empty() || given.starts_with('/')) {
        return shellWord(given.empty() ? plan.workdir.string() : given);
    }
    return "$HOME/" + shellWord(given == "~" ? "." : given.substr(given.starts_with("~/") ? 2 : 0));
}

// sbatch reads these lines by rules of its own, in which a backslash protects any character.
std::string directive(const std::string& option) {
    if (option.find_first_of("\r\n") != std::string::npos) {
        throw InputError({}, fmt::format("the option {} has a line break", inQuotes(option)),
                         "take it out of the pool");
    }
    if (option.find_first_of(" \t\"'\\#") == std::string::npos) {
        return option;
    }
    std::string quoted = "\"";
    for (const char c : option) {
        quoted.append(c == '"' || c == '\\' || c == '#' ? "\\" : "").push_back(c);
    }
    return quoted + '"';
}

std::string scriptName(const RunPlan& plan, TaskId task) {
    return fmt::format("{}-{}.sbatch", task.index(), slurm::jobName(plan.tasks[task].name));
}

std::string jobScriptOf(const PreparedRun& run, TaskId task) {
    const Recipe& recipe = run.recipes[task];
    std::string text(exportHeading);
    text += fmt::format("#SBATCH --job-name={}\n#SBATCH --output=slurm-logs/%x-%j.log\n"
                        "#SBATCH --no-requeue",
                        slurm::jobName(run.plan.tasks[task].name));
    const Itinerary::Leg& leg = run.plan.itinerary.legs[task];
    for (const std::string& option :
         slurm::sbatchOptions(targetOf(run.plan, task), leg.place, recipe.request, leg.gpus)) {
        text += (option.starts_with('-') ? "\n#SBATCH " : " ") + directive(option);
    }
    if (leg.hold && !run.plan.itinerary.holds[*leg.hold].name.empty()) {
        text +=
            "\n#SBATCH " + directive("--reservation=" + run.plan.itinerary.holds[*leg.hold].name);
    }
    text += "\nset -e\n";
    std::vector<std::string> folders;
    std::string checks;
    for (const std::string& output : recipe.outputs) {
        const fs::path folder =
            fs::path(output.substr(0, output.find_last_not_of('/') + 1)).parent_path();
        if (!folder.empty() && addOnce(folders, folder)) {
            text += fmt::format("mkdir -p -- {}\n", shellWord(folder.string()));
        }
        checks += fmt::format("ls -dL -- {} >/dev/null\n", shellWord(output));
    }
    if (recipe.timeLimit) {
        text += fmt::format("timeout --kill-after=10 {} ", exactNumber(*recipe.timeLimit));
    }
    text += fmt::format("bash -o pipefail -c -- {}\n", shellWord(recipe.command));
    return checks.empty() ? text : text + "# A missing output fails the job.\n" + checks;
}

std::string submitScriptOf(const RunPlan& plan, const fs::path& scripts) {
    std::string text(exportHeading);
    text += fmt::format(submitOpening, fmt::arg("scripts", shellWord(scripts.string())),
                        fmt::arg("workdir", workdirWord(plan)));
    const Dag dag = plan.dag();
    for (const TaskId task : plan.itinerary.order) {
        text += fmt::format("submit {} {}", task.index(), scriptName(plan, task));
        for (const EdgeId edge : dag.incoming(task)) {
            text += fmt::format(" {}", dag.arcs()[edge].from.index());
        }
        text += '\n';
    }
    return text.append(submitClosing);
}

void requireExportOrAbsent(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored)) &&
        !(fs::is_regular_file(path, ignored) && readFile(path).starts_with(exportHeading))) {
        throw InputError({path.string()},
                         "the export would replace this file, which it did not write",
                         "move it away, or export under another name");
    }
}

} // namespace

std::vector<fs::path> exportSbatch(std::shared_ptr<const Workflow> workflow,
                                   const ModelLibrary& models, Pool pool,
                                   const LaunchOptions& options, fs::path target,
                                   Warnings& warnings) {
    Workflow plain = *workflow; // Only a runner can feed an allocation, or ask for a slot.
    plain.planning.pack = plain.planning.ahead = false;
    plain.planning.reserve.reset();
    workflow = std::make_shared<const Workflow>(std::move(plain));
    const PreparedRun run =
        prepareRun(std::move(workflow), models, slurmPartOf(std::move(pool)), options, warnings);
    std::error_code toldOnWriting;
    if (!target.has_filename() || fs::is_directory(target, toldOnWriting)) {
        target /= "submit.sh";
        requireExportOrAbsent(target);
    }
    const fs::path folder = target.parent_path() / (target.stem().string() + "-jobs");
    const std::string submitScript = submitScriptOf(run.plan, folder.filename());
    std::vector<fs::path> paths{target};
    std::vector<std::string> scripts;
    for (const TaskId task : run.plan.tasks.ids()) {
        paths.push_back(folder / scriptName(run.plan, task));
        requireExportOrAbsent(paths.back());
        scripts.push_back(jobScriptOf(run, task));
    }
    if (std::ranges::any_of(run.recipes, [](const Recipe& recipe) { return recipe.retries > 0; })) {
        warnings.push_back(warning({target.string()}, "the scripts do not retry a task that fails",
                                   "use forerun run for that"));
    }
    fs::create_directories(folder, toldOnWriting);
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        writeFile(paths[i + 1], scripts[i]);
    }
    writeFile(target, submitScript);
    if (fs::is_regular_file(target, toldOnWriting)) {
        fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add, toldOnWriting);
    }
    return paths;
}

} // namespace forerun
