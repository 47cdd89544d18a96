// `forecast` and `probe`.
#include "app/cli/output.h"
#include "app/cli/sharing/sharing_commands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/slurm/remote/probe.h"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>

namespace forerun::cli {
namespace {

Tree seriesJson(const GaugeSeries& series) {
    Tree standings = Tree::list();
    for (const auto& [predictor, error] : series.next.standings) {
        standings.children.emplace_back(Tree::map())
            .set("predictor", Tree::text(std::string(predictor)))
            .set("mean_error", series.values.size() > 1 ? Tree::number(error) : Tree());
    }
    Tree json = Tree::map();
    json.set("of", Tree::text(std::string(nameOf(series.gauge))))
        .set("from", Tree::text(series.from));
    json.set("to", series.to.empty() ? Tree() : Tree::text(series.to))
        .set("count", countTree(series.values.size()));
    json.set("next", Tree::number(series.next.value)).set("error", numberTree(series.next.error));
    return json.set("predictor", Tree::text(std::string(series.next.predictor)))
        .set("predictors", std::move(standings));
}

Answer forecastsOf(const RecordSets& sets) {
    Table table({"Where", "Of", ">Values", ">Last", ">Next", ">Usual error", "By"});
    Tree list = Tree::list();
    for (const GaugeSeries& series : gaugeSeriesOf(sets)) {
        const auto shown = std::bind_front(formatReading, series.gauge);
        table.add({series.place(), std::string(nameOf(series.gauge)),
                   std::to_string(series.values.size()), shown(series.values.back()),
                   shown(series.next.value),
                   series.next.error ? shown(*series.next.error) : "unknown",
                   std::string(series.next.predictor)});
        list.children.push_back(seriesJson(series));
    }
    Answer answer{list.children.empty() ? "Nothing was measured.\n" : table.text(), Tree::map(),
                  list.children.empty() ? 1 : 0};
    answer.json.set("series", std::move(list));
    return answer;
}

void pauseFor(double seconds, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::duration<double>(seconds),
                                           [] { return false; });
}

} // namespace

Answer runForecast(const SeriesOptions& options, Invocation& invocation) {
    const RecordSets sets = recordsIn(options.files, invocation.warnings);
    if (std::ranges::none_of(sets, [](const auto& set) { return set->format == "series"; })) {
        throw InputError({options.files.front()},
                         "this holds no measurements of bandwidth, latency or load",
                         "give a table with the columns time, from, to and any of those three, or "
                         "a run that copied files");
    }
    return forecastsOf(sets);
}

// Each round is saved as it ends, so Ctrl-C loses nothing.
Answer runProbe(const ProbeOptions& options, Invocation& invocation) {
    const auto pause = parseQuantity(options.pause, dimension::time);
    if (!(pause >= 0)) {
        throw InputError({}, fmt::format("--every is {}", inQuotes(options.pause)),
                         "give a time such as 30s or 10min");
    }
    requireDistinct(options.output, {options.poolFile});
    const auto pool = chosenPool(openFile(options.poolFile, invocation.warnings), options.poolFile,
                                 options.choice);
    appendSoundings(options.output, {}); // Refuses a foreign file before anything is measured.
    const Interruption interruption;
    bool hasMeasured = false;
    try {
        for (int round = 0; round < options.count; ++round) {
            pauseFor(round > 0 ? *pause : 0, interruption.token());
            Progress(interruption.token()).check();
            const std::vector<Sounding> soundings =
                probePool(*pool, invocation.warnings, interruption.token());
            appendSoundings(options.output, soundings);
            hasMeasured = hasMeasured || !soundings.empty();
            invocation.printWarnings();
        }
    } catch (const Cancelled&) {
        throw Interrupted{interruption.exitStatus()};
    }
    return forecastsOf(hasMeasured ? recordsIn({options.output}, invocation.warnings)
                                   : RecordSets());
}

} // namespace forerun::cli
