// Snakemake keeps one such file for each output, and names it by the output's path in Base64.
#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/snakemake/job_facts.h"
#include "core/formats/snakemake/snakemake.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun {
namespace {

// Empty unless the name is Base64 for a text without control characters.
std::string outputNamedBy(std::string_view name) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string path;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char c : name.substr(0, name.find('='))) {
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) {
            return {};
        }
        bits = (bits << 6U) | static_cast<unsigned>(digit);
        count += 6;
        if (count >= 8) {
            count -= 8;
            path += static_cast<char>((bits >> count) & 0xFFU);
        }
    }
    return name.size() % 4 == 0 && printable(path) == path ? path : "";
}

} // namespace

bool isJobMetadata(const Source& source) {
    const Tree& root = source.root().tree();
    return root.find("rule") != nullptr &&
           (root.find("starttime") != nullptr || root.find("endtime") != nullptr ||
            root.find("job_hash") != nullptr);
}

Contents readJobMetadata(const Source& source, Warnings& warnings) {
    const Field root = source.root();
    const std::string& rule = root.require("rule").name();
    const std::string output =
        outputNamedBy(std::filesystem::path(source.file()).filename().string());
    const auto end = measuredAmount(root.tree(), "endtime");
    const auto incomplete = root.find("incomplete");
    Record record{.name = output.empty() ? rule : fmt::format("{}({})", rule, output),
                  .kind = rule,
                  .outcome =
                      incomplete && incomplete->truth() ? Outcome::Unfinished : Outcome::Succeeded,
                  .start = measuredAmount(root.tree(), "starttime"),
                  .line = 1};
    if (record.start && end) {
        record.time = measuredAmount(*end - *record.start);
    }
    if (!output.empty()) {
        record.labels.push_back({std::string(snakemake::outputLabel), output});
    }
    std::vector<std::string> inputs;
    for (const Field& input : root.itemsOf("input")) {
        inputs.push_back(input.tree().scalar);
    }
    record.values.set(builtin::inputBytes,
                      snakemake::bytesOnDisk(snakemake::workingFolderOf(source.folder()), inputs));
    // The outputs of one job share its hash, but their times differ by moments.
    const std::string hash = root.textOf("job_hash");
    const double moment = record.start.value_or(end.value_or(0));
    constexpr double minute = 60;
    record.key = digestOf({snakemake::metadataFormat, rule, hash, join(inputs, "\n"),
                           root.textOf("shellcmd"),
                           exactNumber(hash.empty() ? moment : std::floor(moment / minute))});
    warnings.push_back(warning(
        {source.file()},
        "a time in Snakemake's metadata spans all repeats of a benchmark, and any wait in a queue",
        "prefer the run's log with its benchmark files"));
    return contentsOfRecords(source, std::string(snakemake::metadataFormat),
                             snakemake::setOfJobs({std::move(record)}));
}

} // namespace forerun
