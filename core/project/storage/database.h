// One connection to an SQLite file. Values are always bound, never written into a statement.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

class QSqlDatabase;

namespace forerun {

/// Needs a `QCoreApplication`. Failures are `InputError`s that name `shownAs`.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };
    using Value = std::variant<std::string, long long>;
    using Row = std::vector<std::string>;

    Database(const std::filesystem::path& path, Access access, std::string shownAs);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Runs one statement, and returns the rows that it gives, as text.
    std::vector<Row> run(std::string_view statement, const std::vector<Value>& values = {});

private:
    void close();
    [[noreturn]] void fail(const std::string& reason) const;

    Access access_;
    std::string shownAs_;
    std::unique_ptr<QSqlDatabase> connection_;
};

} // namespace forerun
