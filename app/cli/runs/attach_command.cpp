#include "app/cli/runs/attach_command.h"

#include "app/cli/output.h"
#include "app/cli/runs/run_report.h"
#include "app/cli/runs/run_watch.h"
#include "app/cli/runs/run_words.h"
#include "app/cli/runs/screen.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/execution/attach/engine_state.h"
#include "core/execution/attach/log_place.h"
#include "core/execution/attach/time_left.h"
#include "core/execution/host.h"
#include "core/execution/run/follow.h"
#include "core/project/runs/project_expectations.h"

#include <fmt/format.h>

#include <iostream>
#include <thread>

namespace forerun::cli {
namespace {

// Nothing is fitted: a job's own earlier time says more than a law over its kind.
Project projectOfExpected(const std::vector<std::string>& files, Warnings& warnings) {
    Project project;
    for (const std::string& file : files) {
        OpenedFile opened = openFile(file, warnings);
        if (opened.kind == FileKind::Pool) {
            throw InputError({file}, "a pool promises no times",
                             "give --expect a project, a workflow, a model or an earlier log");
        }
        if (opened.kind == FileKind::Records) {
            opened.project = {.records = opened.project.records};
        }
        project = merged(std::move(project), opened.project);
    }
    return project;
}

bool meansLog(const std::filesystem::path& place, const LogOptions& options) {
    std::error_code absent;
    return options.isGiven() || std::filesystem::exists(place / "Snakefile", absent) ||
           std::filesystem::exists(place / "workflow/Snakefile", absent);
}

void introduce(const Run& run) {
    std::cout << fmt::format("{}, from {}\n", runTitle(*run.plan),
                             printable(shortPath(run.attachment->file.path())));
    if (run.state == RunState::Running && !Screen::isAvailable()) {
        for (const std::string& line : attachmentLines(run)) {
            std::cout << line << '\n';
        }
    }
    std::cout << std::flush;
}

void followToEnd(Run& run, bool quietly, const Progress& progress) {
    for (;;) {
        if (quietly) {
            followRun(run, [](bool) { return true; }, progress);
        } else {
            introduce(run);
            showLive(run, progress);
        }
        if (!run.attachment->isReplaced) {
            return;
        }
        (quietly ? std::cerr : std::cout) << "Another run has taken over the log.\n";
        run = attachTo(run.folder.root, run.attachment->options, progress);
    }
}

} // namespace

Run runAt(const std::string& place, const LogOptions& options, Warnings& warnings) {
    if (isLogPlace(place) || (meansLog(place, options) && !isRunFolder(place))) {
        const Project project = projectOfExpected(options.expected, warnings);
        return attachTo(place, {expectationsOf(project, place, warnings), options.total,
                                options.sensitivity.value_or(1)});
    }
    Run run = openRun(place);
    if (options.isGiven()) {
        throw InputError({place}, "this run has its own plan and contracts",
                         "give --expect, --total and --sensitivity only with another engine's log");
    }
    return run;
}

void awaitLog(const std::string& place, const LogOptions& options) {
    constexpr double patience = 20;
    const double limit = unixTime() + patience;
    if (!meansLog(place, options) || isRunFolder(place) || isLogPlace(place)) {
        return;
    }
    std::cerr << "Waiting for the log to appear.\n";
    while (!isLogPlace(place) && unixTime() < limit) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

Answer watchAttached(Run run, Invocation& invocation) {
    invocation.printWarnings();
    int status = 0;
    {
        const Interruption interruption;
        try {
            followToEnd(run, invocation.json, Progress(interruption.token()));
        } catch (const Cancelled&) {
            status = interruption.exitStatus();
        }
    }
    Answer answer = statusAnswer(run, TaskDetail::Kinds, invocation.json);
    addFailures(run, invocation.warnings);
    answer.status =
        run.state == RunState::Running ? status : static_cast<int>(run.state != RunState::Finished);
    return answer;
}

std::vector<std::string> attachmentLines(const Run& run) {
    if (!run.attachment) {
        return {};
    }
    std::vector<std::string> lines = caveatsOf(run);
    std::ranges::transform(lines, lines.begin(), printable);
    const Attachment& attachment = *run.attachment;
    if (run.state != RunState::Running || attachment.log->engine == Engine::Unknown) {
        return lines;
    }
    if (!attachment.roll->knowsTotal && !attachment.log->tellsStarts()) {
        lines.emplace(lines.begin(), "For the time left, pass --total N or --expect EARLIER-LOG.");
    } else if (!untimedKinds(*attachment.log, *attachment.roll).empty()) {
        lines.emplace_back("For a narrower range, pass --expect with an earlier log or a project.");
    }
    return lines;
}

void addAttachmentFields(Tree& json, const Run& run) {
    if (!run.attachment) {
        return;
    }
    const Attachment& attachment = *run.attachment;
    const JobRoll& roll = *attachment.roll;
    json.set("engine",
             attachment.log->engine == Engine::Unknown ? Tree() : Tree::text(run.plan->engine));
    json.set("log", Tree::text(attachment.file.path().string()));
    json.set("total", roll.knowsTotal ? countTree(run.plan->tasks.size()) : Tree());
    json.set("no_data_s",
             attachment.isSilent ? Tree::number(unixTime() - attachment.lastNews) : Tree());
    Tree caveats = Tree::list();
    for (std::string& line : attachmentLines(run)) {
        caveats.children.push_back(Tree::text(std::move(line)));
    }
    json.set("caveats", std::move(caveats));
}

} // namespace forerun::cli
