#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/execution/benchmark/rates.h"
#include "core/execution/benchmark/rates_file.h"

#include <fmt/format.h>

namespace forerun::cli {

Answer runBenchmark(const BenchmarkOptions& options, Invocation& invocation) {
    if (std::error_code ignored; !std::filesystem::is_directory(options.folder, ignored)) {
        throw InputError({options.folder}, "there is no such folder",
                         "name one on the disk that is to be measured");
    }
    const std::string name = trim(options.name).empty() ? shortHostName() : options.name;
    const Rates rates = measureRates(options.folder, invocation.warnings);
    Answer answer{fmt::format("{}, on one core:\n  CPU     {} million steps/s\n  Memory  {}\n"
                              "  Disk    {}\n",
                              printable(name), formatNumber(rates.cpu / 1e6),
                              formatRate(rates.memory), formatOrUnknown(rates.disk, formatRate))};
    if (!options.poolFile.empty()) {
        saveRates(options.poolFile, name, rates);
        answer.text += fmt::format("Saved in {}.\n", printable(options.poolFile));
    }
    Tree map = Tree::map();
    map.set("cpu", Tree::number(rates.cpu));
    map.set("memory", Tree::number(rates.memory));
    map.set("disk", numberTree(rates.disk));
    answer.json.set("name", Tree::text(name));
    answer.json.set("rates", std::move(map));
    return answer;
}

} // namespace forerun::cli
