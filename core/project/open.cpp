#include "core/project/open.h"

#include "core/base/files.h"
#include "core/execution/run/run_records.h"
#include "core/execution/run/run_series.h"
#include "core/formats/measured/record_folder.h"
#include "core/formats/registry.h"
#include "core/models/binding.h"
#include "core/project/learning.h"
#include "core/project/storage/store.h"

#include <QFile>
#include <QLockFile>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

template <class Value>
Shelf<Value> shelfOf(std::shared_ptr<const Value> value, const std::filesystem::path& file) {
    if (!value) {
        return {};
    }
    // A pipe's name says nothing about what comes through it the next time.
    std::error_code ignored;
    const bool lasting = std::filesystem::is_regular_file(file, ignored);
    return {{{EntryId(0), lasting ? absolutePath(file).string() : "", std::move(value)}},
            EntryId(0)};
}

FileKind kindOfContents(const Contents& contents) {
    if (contents.workflow && !contents.chieflyRecords) {
        return FileKind::Workflow;
    }
    if (contents.records) {
        return FileKind::Records;
    }
    return contents.pool ? FileKind::Pool : FileKind::Model;
}

// The trace of a run that is dropped on a workflow becomes the active one, but is there to teach.
std::optional<EntryId> learnerOf(const Shelf<Workflow>& shelf) {
    const auto active = shelf.active();
    if (!active || !bringsOwnTimes(*active)) {
        return shelf.activeId;
    }
    const auto open =
        std::find_if(shelf.entries.rbegin(), shelf.entries.rend(),
                     [](const Entry<Workflow>& entry) { return !bringsOwnTimes(*entry.value); });
    return open != shelf.entries.rend() ? open->id : shelf.activeId;
}

// Records are told apart by their machines' names, and the pool says how fast each of those is.
bool hasNewMachines(const Project& records, const Project& project) {
    const std::vector<Machine> known = fitOptionsOf(project).machines;
    return std::ranges::any_of(fitOptionsOf(records).machines, [&](const Machine& machine) {
        return std::ranges::find(known, machine.name, &Machine::name) == known.end();
    });
}

/// What a file of records adds to a project that has a workflow.
Project besideWorkflow(Project records, const Project& project) {
    records.workflows = {};
    records.models = Project().models;
    records.pools.activeId.reset();
    if (!hasNewMachines(records, project)) {
        records.pools = {};
    }
    return records;
}

OpenedFile openContents(const std::filesystem::path& path, Warnings& warnings,
                        const Progress& progress, const TableHints& hints) {
    std::error_code toldOnReading;
    const Contents contents =
        std::filesystem::is_directory(path, toldOnReading)
            ? readRecordFolder(path, warnings, progress, hints)
            : readContents(Source(path, readFile(path), progress, hints), warnings);
    return {kindOfContents(contents),
            contents.format,
            {shelfOf(contents.workflow, path), shelfOf(contents.pool, path),
             std::make_shared<const ModelLibrary>(contents.models),
             shelfOf(contents.records, path)}};
}

// A log that is not beside its pool may be among a project's records, so the plan says if it lacks.
void addQueueLogs(Project& project, const std::filesystem::path& file, Warnings& warnings,
                  const Progress& progress) {
    const auto pool = project.pools.active();
    if (!pool) {
        return;
    }
    std::vector<std::string> logs;
    for (const Cluster& cluster : pool->clusters) {
        const std::filesystem::path log = file.parent_path() / cluster.queue.log;
        if (std::error_code absent;
            std::filesystem::is_regular_file(log, absent) && addOnce(logs, cluster.queue.log)) {
            project = merged(
                std::move(project),
                {.records = openContents(log, warnings, progress.silent(), {}).project.records});
        }
    }
}

} // namespace

std::string_view nameOf(FileKind kind) {
    constexpr std::array names{"workflow", "pool", "model", "records", "project"};
    return names[static_cast<std::size_t>(kind)];
}

OpenedFile openedRun(const Run& run, Warnings& warnings, const Progress& progress) {
    const std::filesystem::path file = run.folder.workflow();
    const Contents frozen = readContents(Source(file, readFile(file), progress), warnings);
    if (!frozen.workflow) {
        throw InputError({file.string()}, "this is not the run's workflow", "restore the file");
    }
    Workflow workflow = *frozen.workflow;
    workflow.workdir = run.plan->workdir; // The run's folder may have moved.
    const auto records = std::make_shared<const RecordSet>(recordsOf(run));
    Project project{.workflows = shelfOf(std::make_shared<const Workflow>(std::move(workflow)), {}),
                    .models = std::make_shared<const ModelLibrary>(frozen.models)};
    if (!hadDefaultPool(*run.plan)) {
        project.pools = shelfOf(std::make_shared<const Pool>(run.plan->pool), {});
    }
    if (!records->records.empty()) {
        project.records.entries = {{EntryId(0), run.folder.root.string(), records}};
        if (RecordSet copies = copySeriesOf(run); !copies.records.empty()) {
            project.records.entries.push_back(
                {EntryId(1), {}, std::make_shared<const RecordSet>(std::move(copies))});
        }
    } else if (run.isRehearsal()) {
        warnings.push_back(warning({run.folder.root.string()},
                                   "this is a rehearsal, so it has no records",
                                   "only a real run measures"));
    }
    return {FileKind::Records, records->format, std::move(project)};
}

OpenedFile openFile(const std::filesystem::path& path, Warnings& warnings, const Progress& progress,
                    const TableHints& hints) {
    if (isDatabase(path)) {
        return {FileKind::Project, "forerun", loadProject(path, progress)};
    }
    if (isRunFolder(path)) {
        return openedRun(openRun(path), warnings, progress);
    }
    OpenedFile opened = openContents(path, warnings, progress, hints);
    addQueueLogs(opened.project, path, warnings, progress);
    return opened;
}

Project checked(Project project, Warnings& warnings, const Progress& progress) {
    for (Entry<Workflow>& entry : project.workflows.entries) {
        const Workload workload = workloadOf(entry.value, *project.models, warnings, progress);
        if (workload.sizesFromDisk != entry.value->rememberedSizes) {
            Workflow workflow = *entry.value;
            workflow.rememberedSizes = workload.sizesFromDisk;
            entry.value = std::make_shared<const Workflow>(std::move(workflow));
        }
    }
    return project;
}

Project withFiles(Project project, const std::vector<OpenedFile>& files, Warnings& warnings,
                  const Progress& progress) {
    const Project before = project;
    bool hasWorkflow =
        !project.workflows.entries.empty() ||
        std::ranges::any_of(files, [](const OpenedFile& file) {
            return file.kind != FileKind::Records && !file.project.workflows.entries.empty();
        });
    for (const OpenedFile& file : files) {
        Project addition = file.project;
        if (file.kind == FileKind::Records && hasWorkflow) {
            addition = besideWorkflow(std::move(addition), project);
        }
        hasWorkflow = hasWorkflow || !addition.workflows.entries.empty();
        project = merged(std::move(project), addition);
    }
    const bool hasNews = project.records != before.records || project.workflows != before.workflows;
    if (!hasNews && project.pools == before.pools) {
        return project;
    }
    // A pool may tell the rates of the machine that the records come from.
    const auto active = project.workflows.activeId;
    project.workflows.activeId = learnerOf(project.workflows);
    project = learned(std::move(project), hasNews ? Adopt::All : Adopt::None, warnings, progress);
    project.workflows.activeId = active;
    return project;
}

// An empty file, as `mktemp` leaves, holds nothing that could be lost.
Project projectToAddTo(const std::filesystem::path& file) {
    std::error_code ignored;
    const bool isNew =
        !std::filesystem::exists(file, ignored) || std::filesystem::file_size(file, ignored) == 0;
    return isNew ? Project() : loadProject(file);
}

Project changeProjectFile(const std::filesystem::path& path,
                          const std::function<Project(Project)>& change) {
    // Where no lock file can be made, the save below fails too, and with a better message.
    constexpr int patienceMs = 120'000;
    QLockFile lock(QFile::decodeName(absolutePath(path).c_str()) + QStringLiteral(".lock"));
    if (!lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError) {
        throw InputError({path.string()}, "another import holds the project",
                         "try again when it has ended");
    }
    const Project before = projectToAddTo(path);
    Project after = change(before);
    if (after != before || !isDatabase(path)) {
        saveProject(after, path);
    }
    return after;
}

Project importFiles(const Import& what, const std::filesystem::path& projectPath,
                    Warnings& warnings) {
    std::vector<OpenedFile> additions;
    additions.reserve(what.files.size());
    for (const std::filesystem::path& file : what.files) {
        OpenedFile& opened = additions.emplace_back(openFile(file, warnings, {}, what.hints));
        opened.project = checked(std::move(opened.project), warnings);
    }
    return changeProjectFile(projectPath, [&](Project project) {
        Warnings outdatedByMatches;
        project = withFiles(std::move(project), additions,
                            what.matches.empty() ? warnings : outdatedByMatches);
        if (!what.matches.empty()) {
            project = learned(withMatches(std::move(project), what.matches), Adopt::All, warnings);
        }
        return project;
    });
}

} // namespace forerun
