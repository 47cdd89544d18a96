#include "core/execution/assertions/checking.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/assertions/sources.h"
#include "core/execution/profile/valgrind_run.h"
#include "core/execution/program_file.h"
#include "core/execution/temporary_folder.h"
#include "core/formats/assertions/trace_reader.h"
#include "core/models/demand/outline_format.h"
#include <fmt/format.h>
#include <set>

namespace forerun {
namespace {

namespace fs = std::filesystem;
using symbolic::RankTrace;

std::vector<fs::path> traceFilesIn(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(path, error)) {
        if (entry.path().extension() == ma::traceSuffix) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<RankTrace> tracesIn(const fs::path& path, const Progress& progress) {
    std::vector<RankTrace> traces;
    for (const fs::path& file : traceFilesIn(path)) {
        progress.check();
        std::string bytes = readFile(file);
        if (bytes.empty()) {
            throw InputError({file.string(), 1}, "the trace is cut off",
                             "see that there is room on the disk, and run the program again");
        }
        traces.push_back(readAssertionTrace(Source(file, std::move(bytes))));
    }
    return traces;
}

bool lacksCounters(const RankTrace& trace) {
    return std::ranges::any_of(trace.nodes, [](const RankTrace::Node& node) {
        using enum demand::Amount;
        return (node.start.marker == ma::Marker::Flop && !node.measured[Flops]) ||
               (node.start.marker == ma::Marker::LoadStore &&
                !(node.measured[Loads] && node.measured[Stores]));
    });
}

/// Runs the command as it is, and under our Valgrind tool once that has turned out to be needed.
class Tracer {
public:
    Tracer(const Checking& checking, const Progress& progress)
        : checking_(checking), progress_(progress) {}

    std::vector<RankTrace> tracesAt(const TrialPoint& point) {
        std::vector<RankTrace> traces = runAt(point);
        if (!usesValgrind_ && checking_.mayUseValgrind &&
            std::ranges::any_of(traces, lacksCounters) && reuse::hasValgrindTool()) {
            usesValgrind_ = true;
            return runAt(point);
        }
        return traces;
    }

private:
    void run(const Launch& launch, const fs::path& folder, const std::string& where) const {
        const Location program{launch.arguments.front()};
        if (!programFile(program.file, launch.folder)) {
            throw InputError(program, "there is no such program",
                             "check its name, and write ./ before one in this folder");
        }
        Launch traced = launch;
        traced.arguments.insert(traced.arguments.begin(), {"env", "FORERUN_MA=" + folder.string()});
        if (usesValgrind_) {
            try {
                return reuse::runUnderTool(traced, {}, folder, progress_);
            } catch (const InputError& error) {
                throw InputError(program, where + "under Valgrind, " + error.diagnostic().problem,
                                 error.diagnostic().remedy);
            }
        }
        const MeasuredRun ended = measureCommand(traced, progress_);
        if (ended.figures.outcome == Outcome::TimedOut) {
            throw InputError(program, where + "it reached the time limit", "choose smaller sizes");
        }
        if (ended.figures.outcome != Outcome::Succeeded) {
            throw InputError(program,
                             fmt::format("{}it ended with status {}: {}", where,
                                         ended.figures.exitCode.value_or(-1), ended.lastWords()),
                             "see that it runs without Forerun");
        }
    }

    std::vector<RankTrace> runAt(const TrialPoint& point) const {
        const TemporaryFolder folder;
        const std::string where =
            point.empty() ? "" : fmt::format("at {}, ", checking_.grid.describe(point));
        const Launch launch = checking_.grid.launchAt(point);
        run(launch, folder.path, where);
        std::vector<RankTrace> traces = tracesIn(folder.path, progress_);
        if (traces.empty()) {
            throw InputError({launch.arguments.front()}, where + "it left no trace",
                             "call ma_program_start in it, and compile it without FORERUN_MA_OFF");
        }
        for (RankTrace& trace : traces) {
            const fs::path kept = checking_.keep / fs::path(trace.file).filename();
            if (std::error_code toldOnWriting; !checking_.keep.empty()) {
                fs::create_directories(checking_.keep, toldOnWriting);
                writeFile(kept, readFile(trace.file));
            }
            trace.file = kept;
        }
        return traces;
    }

    const Checking& checking_;
    const Progress& progress_;
    bool usesValgrind_ = false;
};

/// The name of a trace tells its run and its rank. A run that is made again replaces the earlier
/// one.
void addTraces(std::vector<RankTrace>& all, const std::vector<RankTrace>& newer) {
    std::set<fs::path> names;
    for (const RankTrace& trace : newer) {
        names.insert(fs::path(trace.file).filename());
    }
    std::erase_if(all, [&](const RankTrace& trace) {
        return names.contains(fs::path(trace.file).filename());
    });
    all.insert(all.end(), newer.begin(), newer.end());
}

std::vector<RankTrace> allTraces(const Checking& checking, Warnings& warnings,
                                 const Progress& progress, const CheckingListener& listener) {
    std::vector<RankTrace> all;
    for (const fs::path& path : checking.traces) {
        const std::vector<RankTrace> traces = tracesIn(path, progress);
        if (traces.empty()) {
            throw InputError({path.string()}, "this folder has no traces",
                             "run the annotated program with FORERUN_MA set to it");
        }
        addTraces(all, traces);
    }
    if (!checking.grid.command.empty()) {
        checking.grid.check(warnings);
        Tracer tracer(checking, progress);
        const std::vector<TrialPoint> points = checking.grid.points();
        for (std::size_t done = 0; done < points.size(); ++done) {
            progress.advance(done, points.size());
            if (listener) {
                listener(done, points.size(), checking.grid.describe(points[done]));
            }
            addTraces(all, tracer.tracesAt(points[done]));
        }
    }
    if (all.empty()) {
        throw InputError({}, "there is nothing to check",
                         "name a folder of traces, or a command to run");
    }
    return all;
}

void warnOfUnmeasured(const demand::Outline& outline, const symbolic::Validation& validation,
                      Warnings& warnings) {
    using enum demand::Amount;
    std::vector<std::string> told;
    for (const symbolic::Check& check : validation.checks) {
        const char* remedy =
            check.amount == Memory
                ? "link libforerun-ma before any other allocator, and use no sanitizer"
            : check.amount == Messages || check.amount == MessageBytes
                ? "link libforerun-mpi before MPI"
            : check.amount == Flops || check.amount == Loads || check.amount == Stores
                ? "without hardware counters, install valgrind and let `forerun validate` run the "
                  "command"
                : nullptr;
        if (check.verdict() == symbolic::Verdict::NotMeasured && !check.isSum(outline) &&
            remedy != nullptr && addOnce(told, remedy)) {
            warnings.push_back(warning(check.placeIn(outline),
                                       check.nameIn(outline) + " could not be measured", remedy));
        }
    }
}

} // namespace

void setTolerance(symbolic::Tolerances& tolerances, std::string_view text) {
    const std::vector<std::string> parts = split(text, '=');
    const auto amount = demand::amountNamed(trim(parts.front()));
    const bool isPercent = parts.back().ends_with('%');
    const auto value =
        parseNumber(trim(parts.back().substr(0, parts.back().size() - (isPercent ? 1 : 0))));
    if (parts.size() != 2 || !amount || value.value_or(-1) < 0) {
        throw InputError(
            {}, fmt::format("{} is no tolerance", inQuotes(text)),
            "write flops=5%, or the same for loads, stores, memory, messages or message_bytes");
    }
    tolerances[*amount] = *value / (isPercent ? 100 : 1);
}

demand::Definition parseQuantityOfUser(std::string_view text) {
    const std::size_t mark = text.find('=');
    if (mark == std::string_view::npos) {
        throw InputError({}, fmt::format("{} is no quantity", inQuotes(text)),
                         "write it as in bytes_per_flop=message_bytes/flops");
    }
    return {std::string(trim(text.substr(0, mark))), demand::parseClaim(text.substr(mark + 1), {})};
}

StoredModel checkAssertions(const Checking& checking, Warnings& warnings, const Progress& progress,
                            const CheckingListener& listener) {
    std::vector<RankTrace> traces = allTraces(checking, warnings, progress, listener);
    SymbolicModel::Sources sources = symbolic::locate(traces, checking.grid.folder, warnings);
    symbolic::Evidence evidence = symbolic::evidenceOf(traces, warnings);
    std::ranges::copy(checking.quantities, std::back_inserter(evidence.outline.quantities));
    evidence.outline.checkNames();
    symbolic::Validation validation = symbolic::judge(evidence, checking.tolerances, progress);
    warnOfUnmeasured(evidence.outline, validation, warnings);
    Tree provenance = Tree::map();
    provenance.set("source", Tree::text(fmt::format("modeling assertions, checked in {}",
                                                    counted(validation.runs.size(), "run"))));
    provenance.setIfAny(
        "command", Tree::text(checking.grid.command.empty() ? "" : checking.grid.commandText()));
    return {std::make_shared<SymbolicModel>(std::move(evidence.outline), std::move(validation),
                                            std::move(sources)),
            std::move(provenance)};
}

} // namespace forerun
