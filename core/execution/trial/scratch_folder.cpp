#include "core/execution/trial/scratch_folder.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <set>

#include <unistd.h>

namespace forerun {
namespace {

namespace fs = std::filesystem;

bool leadsUp(const fs::path& relative) {
    return !relative.empty() && *relative.lexically_normal().begin() == "..";
}

bool liesIn(const fs::path& path, const fs::path& folder) {
    return !leadsUp(path.lexically_normal().lexically_relative(folder));
}

/// Without `.`, `..` in the middle, or a trailing slash.
fs::path tidied(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

// Whatever might be a file's name: each word as bash would see it, and each piece of one, as in
// --config=a.yaml or sh -c "cat a.txt". Too many do no harm, since only files that exist count.
std::set<std::string> possiblePathsIn(const std::string& command) {
    constexpr std::string_view endsWord = " \t\n;&|()<>`";
    constexpr std::string_view endsPiece = "'\"=,:@";
    const auto isIn = [](std::string_view set, char c) { return set.find(c) != std::string::npos; };
    std::set<std::string> paths;
    std::string word;
    std::string piece;
    char quote = 0;
    bool escaped = false;
    for (const char c : command + '\n') {
        if (isIn(endsWord, c) || isIn(endsPiece, c)) {
            paths.insert(std::exchange(piece, {}));
        } else {
            piece += c;
        }
        if (std::exchange(escaped, false)) {
            word += c;
        } else if (c == '\\' && quote != '\'') {
            escaped = true;
        } else if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else if (quote == 0 && isIn(endsWord, c)) {
            paths.insert(std::exchange(word, {}));
        } else {
            word.push_back(c);
        }
    }
    paths.erase("");
    return paths;
}

std::set<std::string> possiblePathsOf(const TaskGraph& graph, TaskId task) {
    return possiblePathsIn(commandOf(graph, task, graph.stepOf(task).cores.least));
}

bool isProgram(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent) && ::access(path.c_str(), X_OK) == 0;
}

class Copier {
public:
    Copier(const TaskGraph& graph, fs::path root, fs::path workdir, const Progress& progress)
        : graph_(graph), real_(absolutePath(graph.workflow->workdir)), root_(std::move(root)),
          workdir_(std::move(workdir)), progress_(progress) {
        for (const TaskId task : graph.tasks.ids()) {
            for (const FileUse& output : graph.tasks[task].outputs) {
                makers_.emplace(tidied(output.path), task);
            }
        }
    }

    void copyFor(TaskId task) {
        for (const FileUse& input : graph_.tasks[task].inputs) {
            const fs::path path = tidied(input.path);
            if (const auto maker = makerOf(path); !maker || maker == task) {
                copy(path, true);
            }
        }
        for (const std::string& word : possiblePathsOf(graph_, task)) {
            if (!makerOf(tidied(word))) {
                copy(tidied(word), false);
            }
        }
        for (const FileUse& output : graph_.tasks[task].outputs) {
            if (const fs::path folder = tidied(output.path).parent_path(); !makerOf(folder)) {
                copy(folder, false);
            }
        }
    }

private:
    /// The task that makes the file, or a folder that holds it.
    std::optional<TaskId> makerOf(fs::path path) const {
        for (; path.has_relative_path(); path = path.parent_path()) {
            if (const auto found = makers_.find(path); found != makers_.end()) {
                return found->second;
            }
        }
        return std::nullopt;
    }

    // A folder that is merely named may be huge, or hold results, so it comes empty.
    void copy(const fs::path& path, bool withContents) {
        progress_.check();
        const fs::path from = real_ / path;
        const fs::path to = (workdir_ / path).lexically_normal();
        std::error_code absent;
        const fs::file_status status = fs::status(from, absent);
        if (path.is_absolute() || !liesIn(to, root_ / "files")) {
            return;
        }
        if (fs::is_regular_file(status)) {
            fs::create_directories(to.parent_path());
            fs::copy_file(from, to, fs::copy_options::skip_existing);
        } else if (fs::is_directory(status) && !fs::equivalent(from, root_)) {
            fs::create_directories(to);
            if (withContents) {
                copyContents(path);
            }
        }
    }

    void copyContents(const fs::path& folder) {
        const fs::path real = fs::canonical(real_ / folder);
        if (!entered_.insert(real).second) {
            return; // A link leads back to where it lies.
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(real)) {
            const fs::path path = tidied(folder / entry.path().filename());
            if (!makers_.contains(path) && path.filename() != ".forerun") {
                copy(path, true);
            }
        }
        entered_.erase(real);
    }

    const TaskGraph& graph_;
    fs::path real_;
    fs::path root_;
    fs::path workdir_;
    const Progress& progress_;
    std::map<fs::path, TaskId> makers_;
    std::set<fs::path> entered_;
};

} // namespace

void requireRelocatable(const TaskGraph& graph) {
    const fs::path workdir = absolutePath(graph.workflow->workdir);
    for (const TaskId id : graph.tasks.ids()) {
        const Task& task = graph.tasks[id];
        const auto refusal = [&](std::string_view deed, const std::string& path) {
            return InputError(graph.locationOf(id),
                              fmt::format("task {} {} {}, so a trial could overwrite real files",
                                          inQuotes(task.name), deed, inQuotes(path)),
                              "use a relative path that stays inside the working folder",
                              task.name);
        };
        for (const FileUse& output : task.outputs) {
            if (fs::path(output.path).is_absolute() || leadsUp(output.path)) {
                throw refusal("writes", output.path);
            }
        }
        for (const std::string& word : possiblePathsOf(graph, id)) {
            if (word.starts_with('/') && workdir.has_relative_path() && liesIn(word, workdir) &&
                !isProgram(word)) {
                throw refusal("names", word);
            }
        }
    }
}

// It lies as deep as the real folder does, so that an input such as ../data/ref.fa has a place too.
ScratchFolder::ScratchFolder(const TaskGraph& graph, const Progress& progress)
    : workdir_(root_.path / "files" / absolutePath(graph.workflow->workdir).relative_path()) {
    try {
        fs::create_directories(workdir_);
        Copier copier(graph, root_.path, workdir_, progress);
        for (const TaskId task : graph.tasks.ids()) {
            copier.copyFor(task);
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError({error.path1().string()},
                         "cannot copy it to a scratch folder: " + error.code().message(),
                         "make it readable, or set TMPDIR to a folder with more space");
    }
}

} // namespace forerun
