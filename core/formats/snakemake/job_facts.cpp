#include "core/formats/snakemake/job_facts.h"

#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/text/cell_values.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun::snakemake {

Settings settingsOf(const Tree* map) {
    Settings settings;
    if (map != nullptr && map->isMap()) {
        for (const Tree& entry : map->children) {
            if (entry.isScalar()) {
                settings.emplace(entry.key, entry.scalar);
            }
        }
    }
    return settings;
}

void addSettings(Record& record, const Settings& settings) {
    for (const auto& [name, text] : settings) {
        // "007" names a sample, and is no amount.
        const bool padded = text.size() > 1 && text[0] == '0' && isDigit(text[1]);
        const auto number = measuredAmount(parseNumber(text));
        if (number && !padded && isName(name)) {
            record.values.set(name, number);
        } else if (record.label(name) == nullptr) {
            record.labels.push_back({name, text});
        }
    }
}

void addResources(Record& record, const Settings& resources) {
    const auto amount = [&](const std::string& name, double unit) {
        const auto found = resources.find(name);
        const auto value = found == resources.end() ? std::nullopt : parseNumber(found->second);
        return value > 0.0 ? measuredAmount(value, unit) : std::nullopt;
    };
    const auto megabytes = amount("mem_mb", 1e6);
    record.memoryRequest = megabytes ? megabytes : amount("mem_mib", 0x1p20);
    record.timeLimit = amount("runtime", 60);
    if (const auto cores = amount("_cores", 1)) {
        record.values.set(builtin::cores, cores);
    }
}

RecordSet setOfJobs(std::vector<Record> records) {
    RecordSet set{.records = std::move(records)};
    for (const Record& record : set.records) {
        for (const auto& [name, value] : record.values.entries()) {
            addOnce(set.parameters, name);
        }
    }
    return set;
}

std::optional<double> timeOfStamp(std::string_view stamp) {
    const std::vector<std::string> words = blankSeparated(stamp);
    if (words.size() != 5) {
        return std::nullopt;
    }
    return measuredAmount(cellDate(
        fmt::format("{} {} {} {}", words[2], words[1], words[4], words[3]), DateOrder::DayFirst));
}

bool agreeInSomeZone(double one, double other, double slack) {
    constexpr double quarterHour = 900;
    constexpr double widestZone = 14 * 3600;
    const double apart = std::abs(one - other);
    return apart <= widestZone + slack && std::abs(std::remainder(apart, quarterHour)) <= slack;
}

std::filesystem::path workingFolderOf(const std::filesystem::path& folder) {
    for (auto above = folder; above.has_relative_path(); above = above.parent_path()) {
        if (above.filename() == ".snakemake") {
            return above.parent_path();
        }
    }
    return folder;
}

std::optional<double> bytesOnDisk(const std::filesystem::path& folder,
                                  const std::vector<std::string>& files) {
    double total = 0;
    for (const std::string& file : files) {
        std::error_code absent;
        total += static_cast<double>(std::filesystem::file_size(folder / file, absent));
        if (absent) {
            return std::nullopt;
        }
    }
    return files.empty() ? std::nullopt : std::optional(total);
}

} // namespace forerun::snakemake
