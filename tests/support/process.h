// Runs real programs: the command line, bash, sqlite3.
#pragma once

#include <QJsonObject>

#include <filesystem>
#include <string>
#include <vector>

namespace forerun::test {

struct Exited {
    int status = -1; ///< -1 if the program did not start, crashed or hung.
    std::string out;
    std::string err;

    /// Empty unless all of standard output is one JSON object.
    QJsonObject json() const;
};

/// The first word of `command` is the program.
Exited runProgram(const std::vector<std::string>& command, const std::filesystem::path& folder);
Exited runForerun(std::vector<std::string> arguments, const std::filesystem::path& folder);

} // namespace forerun::test
