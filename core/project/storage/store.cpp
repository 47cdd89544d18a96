#include "core/project/storage/store.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "core/project/storage/database.h"
#include "core/project/storage/record_store.h"

#include <fmt/format.h>

#include <array>
#include <fstream>

namespace forerun {
namespace {

using std::filesystem::path;

constexpr std::uint32_t applicationId = 0x4652554E; // "FRUN"

constexpr auto schema = std::to_array<std::string_view>({
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE workflows (id INTEGER PRIMARY KEY, origin TEXT NOT NULL, "
    "active INTEGER NOT NULL, document TEXT NOT NULL)",
    "CREATE TABLE pools (id INTEGER PRIMARY KEY, origin TEXT NOT NULL, "
    "active INTEGER NOT NULL, document TEXT NOT NULL)",
    "CREATE TABLE models (name TEXT PRIMARY KEY, origin TEXT NOT NULL, document TEXT NOT NULL)",
    "CREATE TABLE file_sizes (workflow INTEGER NOT NULL REFERENCES workflows, path TEXT NOT NULL, "
    "bytes INTEGER NOT NULL, PRIMARY KEY (workflow, path))",
});

/// The first 100 bytes of an SQLite file. Reading them ourselves settles whose file it is before
/// SQLite can recover a journal or leave files beside it.
class Header {
public:
    explicit Header(const path& file) {
        std::error_code ignored;
        if (std::filesystem::is_regular_file(file, ignored)) { // Peeking would drain a pipe.
            std::ifstream(file, std::ios::binary).read(bytes_.data(), std::ssize(bytes_));
            fileSize_ = std::filesystem::file_size(file, ignored);
        }
    }

    bool isSqlite() const { return std::string_view(bytes_.data(), 15) == "SQLite format 3"; }
    bool isCutOff() const {
        const std::uint64_t pageSize = number(16, 2) == 1 ? 65536 : number(16, 2);
        return fileSize_ < std::max<std::uint64_t>(bytes_.size(), pageSize * number(28, 4));
    }
    std::uint64_t userVersion() const { return number(60, 4); }
    std::uint64_t application() const { return number(68, 4); }

private:
    std::uint64_t number(std::size_t offset, std::size_t length) const {
        std::uint64_t value = 0;
        for (const char byte : std::span(bytes_).subspan(offset, length)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        return value;
    }

    std::array<char, 100> bytes_{};
    std::uintmax_t fileSize_ = 0;
};

void requireOurs(const Header& header, const path& file) {
    if (header.application() != applicationId) {
        throw InputError({file.string()}, "this is not a Forerun project", "choose another file");
    }
    if (header.userVersion() > projectSchemaVersion) {
        throw InputError({file.string()},
                         fmt::format("a newer Forerun saved this project, with schema version {}, "
                                     "and Forerun {} reads up to version {}",
                                     header.userVersion(), version(), projectSchemaVersion),
                         "open it with the newer Forerun");
    }
}

// A line of a stored document would mean nothing to the user.
void forgetLines(Tree& tree) {
    tree.line = 0;
    for (Tree& child : tree.children) {
        forgetLines(child);
    }
}

class Loader {
public:
    Loader(const path& file, const Progress& progress)
        : file_(file.string()), folder_(absolutePath(file).parent_path()), progress_(progress),
          database_(file, Database::Access::Read, file_) {}

    Project load(std::uint64_t schemaVersion) {
        Project project;
        project.workflows = shelf<Workflow>("workflows", [&](const Field& root, long long id) {
            Workflow workflow = readWorkflow(root, folder_);
            for (const auto& row :
                 database_.run("SELECT path, bytes FROM file_sizes WHERE workflow = ?", {id})) {
                workflow.rememberedSizes[row[0]] = static_cast<double>(wholeNumber(row[1]));
            }
            return workflow;
        });
        project.pools =
            shelf<Pool>("pools", [](const Field& root, long long) { return readPool(root); });
        project.models = std::make_shared<const ModelLibrary>(models());
        for (const auto& row :
             database_.run("SELECT value FROM settings WHERE key = 'algorithm'")) {
            project.algorithm = row[0];
        }
        if (schemaVersion >= 2) { // Version 1 has no tables for records.
            loadRecords(database_, file_, project, progress_);
        }
        return project;
    }

private:
    long long wholeNumber(const std::string& text) const {
        const auto value = parseNumber(text);
        if (!value || *value < 0 || *value > 0x1p62) {
            throw InputError(
                {file_}, fmt::format("the project is damaged: {} is not a count", inQuotes(text)),
                "restore it from a copy");
        }
        return std::llround(*value);
    }

    Tree documentOf(const std::string& json) const {
        Tree tree = parseJson(json, file_, progress_);
        forgetLines(tree);
        return tree;
    }

    template <class Value, class Read>
    Shelf<Value> shelf(std::string_view table, const Read& read) {
        Shelf<Value> result;
        for (const auto& row : database_.run(
                 fmt::format("SELECT id, origin, active, document FROM {} ORDER BY id", table))) {
            const long long id = wholeNumber(row[0]);
            const Tree document = documentOf(row[3]);
            result.entries.push_back(
                {EntryId(id), row[1],
                 std::make_shared<const Value>(read(Field(document, file_), id))});
            if (row[2] == "1") {
                result.activeId = EntryId(id);
            }
        }
        return result;
    }

    ModelLibrary models() {
        ModelLibrary library;
        for (const auto& row : database_.run("SELECT name, origin, document FROM models")) {
            const Tree document = documentOf(row[2]);
            library[row[0]] = readModel(Field(document, file_));
            library[row[0]].origin = row[1];
        }
        return library;
    }

    std::string file_;
    path folder_;
    const Progress& progress_;
    Database database_;
};

template <class Value, class... Context>
void storeShelf(Database& database, std::string_view table, const Shelf<Value>& shelf,
                const Context&... context) {
    for (const auto& [id, origin, value] : shelf.entries) {
        database.run(fmt::format("INSERT INTO {} VALUES (?, ?, ?, ?)", table),
                     {static_cast<long long>(id.index()), origin, id == shelf.activeId ? 1LL : 0LL,
                      toJson(toTree(*value, context...), false)});
    }
}

void storeProject(Database& database, const Project& project, const path& folder) {
    // The file is a scratch copy that is flushed and renamed afterwards, so it needs no journal.
    database.run("PRAGMA journal_mode = OFF");
    database.run("PRAGMA synchronous = OFF");
    database.run(fmt::format("PRAGMA application_id = {}", applicationId));
    database.run(fmt::format("PRAGMA user_version = {}", projectSchemaVersion));
    database.run("BEGIN");
    for (const std::string_view table : schema) {
        database.run(table);
    }
    database.run("INSERT INTO settings VALUES ('saved_by', ?), ('algorithm', ?)",
                 {std::string(version()), project.algorithm});
    storeShelf(database, "workflows", project.workflows, folder);
    storeShelf(database, "pools", project.pools);
    for (const auto& [name, stored] : *project.models) {
        database.run("INSERT INTO models VALUES (?, ?, ?)",
                     {name, stored.origin, toJson(toTree(stored), false)});
    }
    for (const Entry<Workflow>& entry : project.workflows.entries) {
        for (const auto& [file, bytes] : entry.value->rememberedSizes) {
            database.run("INSERT INTO file_sizes VALUES (?, ?, ?)",
                         {static_cast<long long>(entry.id.index()), file, std::llround(bytes)});
        }
    }
    storeRecords(database, project);
    database.run("COMMIT");
}

} // namespace

bool isDatabase(const path& path) {
    return Header(path).isSqlite();
}

void requireNoProjectAt(const path& output) {
    if (isDatabase(output)) {
        throw InputError({output.string()}, "writing here would replace a project",
                         "choose another file");
    }
}

Project loadProject(const path& path, const Progress& progress) {
    const Header header(path);
    if (header.isSqlite() && header.isCutOff()) {
        throw InputError({path.string()}, "the project file is cut off", "copy it again");
    }
    requireOurs(header, path);
    return Loader(path, progress).load(header.userVersion());
}

void saveProject(const Project& project, const path& path) {
    if (const Header existing(path); existing.isSqlite()) {
        requireOurs(existing, path);
    }
    // SQLite would apply another program's log to the new file, and so ruin it.
    for (const char* ending : {"-wal", "-journal"}) {
        std::error_code absent;
        const std::string log = weakly_canonical(path, absent).string() + ending;
        if (const auto bytes = std::filesystem::file_size(log, absent); !absent && bytes > 0) {
            throw InputError({path.string()},
                             "another program is changing this project, or has left " +
                                 inQuotes(log),
                             "close it there, or save under another name");
        }
    }
    replaceFile(path, [&](const std::filesystem::path& scratch) {
        Database database(scratch, Database::Access::Write, path.string());
        storeProject(database, project, absolutePath(path).parent_path());
    });
}

} // namespace forerun
