// What Snakemake's logs, benchmarks, metadata and statistics say of a job in the same way.
#pragma once

#include "core/base/tree.h"
#include "core/records/record.h"

#include <filesystem>
#include <map>

namespace forerun::snakemake {

using Settings = std::map<std::string, std::string>;

inline constexpr std::string_view logFormat = "snakemake-log";
inline constexpr std::string_view metadataFormat = "snakemake-metadata";
inline constexpr std::string_view statsFormat = "snakemake-stats";
/// The labels for a job's output files, as "a, b", and for the file that measured it.
inline constexpr std::string_view outputLabel = "output";
inline constexpr std::string_view benchmarkLabel = "benchmark";

/// The scalars of a JSON object. Empty for null.
Settings settingsOf(const Tree* map);

/// Numbers become values, and the rest labels.
void addSettings(Record& record, const Settings& settings);
/// Cores, memory and time limit.
void addResources(Record& record, const Settings& resources);
/// All values of Snakemake's records are known before the job runs.
RecordSet setOfJobs(std::vector<Record> records);

/// Unix time of "Fri Dec 25 06:07:05 2026", as if it were UTC.
std::optional<double> timeOfStamp(std::string_view stamp);
/// Whether some time zone makes these the same moment, give or take `slack` seconds. Logs are in
/// local time, and files and metadata are not.
bool agreeInSomeZone(double one, double other, double slack);

/// The folder that the paths in a file of `folder` start from: the one above `.snakemake`.
std::filesystem::path workingFolderOf(const std::filesystem::path& folder);
/// Unknown unless there are files, and all are still on the disk.
std::optional<double> bytesOnDisk(const std::filesystem::path& folder,
                                  const std::vector<std::string>& files);

} // namespace forerun::snakemake
