#include "core/formats/measured/record_folder.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/registry.h"
#include "core/formats/snakemake/retold.h"
#include "core/records/merge.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

namespace fs = std::filesystem;

// A working folder also holds results and whole software installations, which take long to read.
constexpr std::uintmax_t largestFileInFolder = 64U << 20U;
constexpr std::size_t mostFilesInFolder = 200'000;

// Hidden entries are other tools' stores. Of Snakemake's, only two parts hold records.
bool isPrivateEntry(const fs::path& path) {
    const std::string name = path.filename().string();
    if (path.parent_path().filename() == ".snakemake") {
        return name != "log" && name != "metadata";
    }
    return name.starts_with('.') && name != ".snakemake";
}

std::vector<fs::path> filesBelow(const fs::path& folder, const Progress& progress) {
    std::vector<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        progress.check();
        std::error_code ignored;
        if (isPrivateEntry(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
        if (files.size() > mostFilesInFolder) {
            throw InputError({folder.string()},
                             "the folder holds more than " + counted(mostFilesInFolder, "file"),
                             "open the folder inside it that holds the records");
        }
    }
    if (error) {
        throw InputError({folder.string()}, "cannot list the folder: " + error.message(),
                         "check its permissions, or name the files one by one");
    }
    std::ranges::sort(files);
    return files;
}

std::shared_ptr<const RecordSet> recordsOrNone(const fs::path& file, Warnings& warnings,
                                               const Progress& progress, const TableHints& hints) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > largestFileInFolder) {
        return nullptr;
    }
    try {
        return readContents(Source(file, readFile(file), progress, hints), warnings).records;
    } catch (const InputError&) {
        return nullptr;
    }
}

RecordSet unionOf(std::vector<RecordSet> sets) {
    RecordSet whole;
    std::vector<std::string> formats;
    std::unordered_map<std::string, std::size_t> positions;
    for (RecordSet& set : sets) {
        addOnce(formats, set.format);
        for (const std::string& name : set.parameters) {
            addOnce(whole.parameters, name);
        }
        for (const std::string& name : set.metrics) {
            addOnce(whole.metrics, name);
        }
        for (Record& record : set.records) {
            const auto [position, isNew] = positions.emplace(record.key, whole.records.size());
            if (isNew) {
                whole.records.push_back(std::move(record));
            } else {
                complete(whole.records[position->second], record);
            }
        }
    }
    whole.format = formats.size() == 1 ? formats.front() : "folder";
    return whole;
}

} // namespace

Contents readRecordFolder(const fs::path& folder, Warnings& warnings, const Progress& progress,
                          const TableHints& hints) {
    const std::vector<fs::path> files = filesBelow(folder, progress);
    std::vector<RecordSet> sets;
    std::vector<std::string> passedOver;
    std::set<std::string> problems; // A thousand files of one tool have the same flaw.
    for (std::size_t i = 0; i < files.size(); ++i) {
        progress.advance(i, files.size());
        Warnings ofFile;
        const auto set = recordsOrNone(files[i], ofFile,
                                       progress.part(static_cast<double>(i) / files.size(),
                                                     static_cast<double>(i + 1) / files.size()),
                                       hints);
        if (!set) {
            passedOver.push_back(files[i].lexically_relative(folder).string());
            continue;
        }
        sets.push_back(*set);
        std::ranges::copy_if(ofFile, std::back_inserter(warnings), [&](const Diagnostic& one) {
            return problems.insert(one.problem).second;
        });
    }
    if (sets.empty()) {
        throw InputError({folder.string()}, "this is a folder, and no file in it holds records",
                         "name a file inside the folder");
    }
    if (!passedOver.empty()) {
        warnings.push_back(
            warning({folder.string()},
                    fmt::format("no records were read from {}: {}",
                                counted(passedOver.size(), "file"), listOf(passedOver, 3)),
                    "open such a file by itself to see why"));
    }
    snakemake::dropRetoldAttempts(sets);
    RecordSet whole = unionOf(std::move(sets));
    whole.name = absolutePath(folder).filename().string();
    return {.format = whole.format, .records = std::make_shared<const RecordSet>(std::move(whole))};
}

} // namespace forerun
