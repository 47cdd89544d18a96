#include "core/formats/dagman/dag_files.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace forerun::dagman {
namespace {

namespace fs = std::filesystem;

fs::path realPath(const fs::path& path) {
    std::error_code ignored;
    fs::path real = fs::canonical(path, ignored);
    return real.empty() ? absolutePath(path) : real;
}

// Devices and pipes are not read, since they may never end.
bool isPlainFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

class DagLoader {
public:
    explicit DagLoader(Progress progress) : progress_(std::move(progress)) {}

    std::shared_ptr<const DagFile> load(const Source& source, const fs::path& folder) {
        open_.push_back(realPath(source.file()));
        DagFile file{statementsOf(source), folder};
        file.expandedSize = file.statements.size();
        written_ += file.statements.size();
        for (Statement& statement : file.statements) {
            statement.inner = innerOf(statement, folder, source.folder());
            if (statement.inner) {
                file.expandedSize += statement.inner->expandedSize;
                file.depth = std::max(file.depth, statement.inner->depth + 1);
                limit(statement, file.depth, file.expandedSize);
            }
        }
        open_.pop_back();
        return std::make_shared<const DagFile>(std::move(file));
    }

private:
    void limit(const Statement& statement, std::size_t depth, std::size_t size) const {
        if (depth > deepestFiles) {
            throw InputError(statement.location,
                             fmt::format("DAG files are nested more than {} deep", deepestFiles),
                             "join some of them");
        }
        if (size > written_ + mostRepeatedStatements) {
            throw InputError(statement.location,
                             fmt::format("the files that this names expand to more than {}",
                                         counted(mostRepeatedStatements, "statement")),
                             "plan a part of the workflow");
        }
    }

    std::shared_ptr<const DagFile> innerOf(const Statement& statement, const fs::path& outerFolder,
                                           const fs::path& beside) {
        const bool isSubDag = statement.keyword == "subdag";
        if (isSubDag ? statement.isSkipped()
                     : statement.keyword != "splice" && statement.keyword != "include") {
            return nullptr;
        }
        const std::string& name = statement.word(statement.keyword == "include" ? 0 : 1);
        const fs::path folder = realPath(outerFolder / statement.folder());
        // DAGMan looks from where it was started, which the file does not say.
        const fs::path path =
            isPlainFile(folder / name) ? folder / name : beside / statement.folder() / name;
        if (isPlainFile(path)) {
            return loadOnce(statement, realPath(path), folder);
        }
        if (!isSubDag) {
            throw InputError(statement.location, fmt::format("there is no file {}", inQuotes(name)),
                             "copy it beside the DAG file, or correct the path");
        }
        return nullptr;
    }

    std::shared_ptr<const DagFile> loadOnce(const Statement& statement, const fs::path& path,
                                            const fs::path& folder) {
        if (std::ranges::find(open_, path) != open_.end()) {
            throw InputError(
                statement.location,
                fmt::format("{} leads back to itself", inQuotes(path.filename().string())),
                "remove this line, or name another file");
        }
        limit(statement, open_.size() + 1, 0);
        std::shared_ptr<const DagFile>& file = loaded_[{path, folder}];
        if (!file) {
            std::string bytes = readFile(path);
            file = trim(bytes).empty() ? std::make_shared<const DagFile>()
                                       : load(Source(path, std::move(bytes), progress_), folder);
        }
        return file;
    }

    Progress progress_;
    std::vector<fs::path> open_;
    std::map<std::pair<fs::path, fs::path>, std::shared_ptr<const DagFile>> loaded_;
    std::size_t written_ = 0;
};

} // namespace

std::shared_ptr<const DagFile> loadDag(const Source& source) {
    return DagLoader(source.progress()).load(source, source.folder());
}

} // namespace forerun::dagman
