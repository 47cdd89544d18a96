#include "app/cli/models/profile_commands.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/profile/profiler.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "core/models/reuse/reuse_model.h"
#include "core/project/storage/store.h"

#include <fmt/format.h>

#include <numeric>

namespace forerun::cli {
namespace {

Profiling profilingOf(const ProfileOptions& options, Warnings& warnings) {
    if (options.command.empty() == options.trace.empty()) {
        throw InputError({},
                         options.trace.empty() ? "there is no program"
                                               : "there is both a trace and a program",
                         "give a program after --, as in -- ./matmul {n}, or a --trace");
    }
    requireModelFile(options.output, "profile");
    requireDistinct(options.output,
                    {options.trace.empty() ? options.command.front() : options.trace});
    Profiling profiling;
    profiling.readsTraces = !options.trace.empty();
    profiling.grid.command = profiling.readsTraces ? std::vector{options.trace} : options.command;
    profiling.lineSizes = parseLineSizes(options.lineSizes);
    profiling.scratch = options.output + ".partial";
    std::ranges::transform(options.scans, std::back_inserter(profiling.grid.scans), parseTrialScan);
    if (options.timeLimit) {
        profiling.grid.timeLimit = parseTimeLimit(*options.timeLimit);
    }
    if (!options.machine.empty()) {
        profiling.home = chosenMachine(options.machine, {}, {}, warnings);
    }
    return profiling;
}

void addSizes(Answer& answer, const reuse::Program& program) {
    Table table({"Size", ">References", ">Instructions", ">Flops", ">Memory touched"});
    Tree sizes = Tree::list();
    for (std::size_t at = 0; at < program.sizes.size(); ++at) {
        const auto workings = reuse::Workings::measured(program, at);
        const double bytes = workings.footprint(0) * program.lineSizes.front();
        table.add({pointText(program.sizes[at]), formatNumber(workings.accesses()),
                   formatNumber(workings.instructions()), formatNumber(workings.flops()),
                   formatMemory(bytes)});
        Tree& entry = sizes.children.emplace_back(Tree::map());
        entry.set("at", scopeTree(program.sizes[at]));
        entry.set("references", Tree::number(workings.accesses()));
        entry.set("instructions", Tree::number(workings.instructions()));
        entry.set("flops", Tree::number(workings.flops()));
        entry.set("footprint_bytes", Tree::number(bytes));
    }
    answer.text += table.text();
    answer.json.set("sizes", std::move(sizes));
}

/// Those with the most misses in the first cache, at the largest size.
std::string referencesTable(const ReuseModel& model) {
    constexpr std::size_t mostShown = 5;
    const reuse::Program& program = model.program();
    const auto workings = reuse::Workings::measured(program, program.sizes.size() - 1);
    Cache cache = model.home().caches.front().cache;
    cache.lineBytes = program.lineSizes.front();
    Table table({"Reference", ">Accesses", ">Misses in " + formatMemory(cache.bytes),
                 "Farthest reuse, in lines"});
    const std::vector<std::size_t> ranked = workings.referencesByMisses(cache);
    for (const std::size_t at : std::span(ranked).first(std::min(ranked.size(), mostShown))) {
        const auto& regions = program.references[at].reuses.front().regions;
        table.add({printable(shortened(program.references[at].site.text(), 50)),
                   formatNumber(workings.spectrum(at, 0).accesses()),
                   formatNumber(std::round(*workings.misses(cache, at))),
                   regions.empty() ? "none" : toString(regions.back().slices.back().distance)});
    }
    return table.text();
}

Answer saved(Profiler& profiler, const ProfileOptions& options) {
    const StoredModel stored = profiler.model();
    writeFile(options.output, toJson(toTree(stored)));
    const auto& model = dynamic_cast<const ReuseModel&>(*stored.model);
    Answer answer;
    addSizes(answer, model.program());
    answer.text += '\n' + referencesTable(model) + '\n';
    if (const auto& check = model.program().check; check && check->missError <= reuse::poorCheck) {
        answer.text +=
            fmt::format("Fitted without the largest size, its misses there are {} off.\n",
                        formatPercent(std::expm1(check->missError)));
    }
    for (const std::string& caveat : model.caveats()) {
        answer.text += printable(caveat) + '\n';
    }
    answer.text += fmt::format("Saved {} of {} in {}.{}\n", profiler.done(),
                               counted(profiler.total(), "size"), printable(options.output),
                               profiler.finished() ? "" : " The same command continues.");
    answer.json.set("file", Tree::text(options.output));
    answer.json.set("missing_sizes", countTree(profiler.total() - profiler.done()));
    answer.json.set("check_error", model.program().check
                                       ? Tree::number(std::expm1(model.program().check->missError))
                                       : Tree());
    answer.json.set("caveats", Tree::listOfText(model.caveats()));
    return answer;
}

} // namespace

Answer runProfile(const ProfileOptions& options, Invocation& invocation) {
    const Interruption interruption;
    const Profiling profiling = profilingOf(options, invocation.warnings);
    Profiler profiler(profiling, invocation.warnings);
    invocation.printWarnings();
    int status = 1;
    try {
        const ProgressBar bar;
        const Progress progress(interruption.token());
        while (!profiler.finished()) {
            const auto show = [&](double accesses) {
                bar.show(profiler.done(), profiler.total(),
                         profiling.grid.describe(profiler.nextPoint()) +
                             (accesses > 0 ? fmt::format(": {} references", formatNumber(accesses))
                                           : ""));
            };
            show(0);
            profiler.runNext(show, progress);
        }
    } catch (const Cancelled&) {
        status = interruption.exitStatus();
    } catch (const InputError& error) {
        if (profiler.done() == 0) {
            throw;
        }
        invocation.warnings.push_back(error.diagnostic());
    }
    Answer answer;
    if (std::error_code absent;
        !profiler.finished() && std::filesystem::exists(options.output, absent)) {
        answer.text = fmt::format("{} stays as it was. The same command continues, after {}.\n",
                                  printable(options.output), counted(profiler.done(), "size"));
    } else if (profiler.done() > 0) {
        answer = saved(profiler, options);
    }
    answer.status = profiler.finished() ? 0 : status;
    return answer;
}

} // namespace forerun::cli
