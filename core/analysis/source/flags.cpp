#include "core/analysis/source/flags.h"

#include "core/base/field.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"
#include <algorithm>
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view databaseName = "compile_commands.json";

bool isHarmlessSwitch(const std::string& word) {
    constexpr std::array switches{
        "-ansi",           "-pthread",        "-m32",  "-m64",   "-mfma",     "-fsigned-char",
        "-funsigned-char", "-fms-extensions", "-mavx", "-mavx2", "-mavx512f", "-msse4.1",
        "-msse4.2",        "-march=native"};
    return std::ranges::count(switches, word) > 0 ||
           (word.starts_with("-std=") && word.find("++") == std::string::npos);
}

fs::path nearestDatabase(const fs::path& source) {
    std::error_code ignored;
    for (fs::path folder = absolutePath(source); folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const fs::path& file : {folder / databaseName, folder / "build" / databaseName}) {
            if (fs::is_regular_file(file, ignored)) {
                return file;
            }
        }
    }
    return {};
}

std::vector<std::string> wordsOfEntry(const Field& entry) {
    std::vector<std::string> words;
    std::ranges::transform(entry.itemsOf("arguments"), std::back_inserter(words), &Field::text);
    return words.empty() ? wordsOfLine(entry.require("command").text()) : words;
}

} // namespace

std::vector<std::string> harmlessFlags(const std::vector<std::string>& words,
                                       const fs::path& folder) {
    constexpr std::array<std::string_view, 8> valued{
        "-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"};
    std::vector<std::string> flags;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at];
        const auto* flag = std::ranges::find_if(
            valued, [&](std::string_view known) { return word.starts_with(known); });
        if (word.starts_with("-X") || word == "-o" || word == "-mllvm") {
            ++at; // What follows is not for the compiler's driver.
        } else if (isHarmlessSwitch(word)) {
            flags.push_back(word);
        } else if (flag != valued.end() && !word.substr(flag->size()).starts_with('-')) {
            const std::string value = word.size() > flag->size() ? word.substr(flag->size())
                                      : ++at < words.size()      ? words[at]
                                                                 : "";
            const bool isPath = *flag != "-D" && *flag != "-U";
            // Joined to its flag, a value cannot be taken for another one.
            if (!value.empty()) {
                flags.push_back(std::string(*flag) +
                                (isPath ? absolutePath(folder / value).string() : value));
            }
        }
    }
    return flags;
}

std::vector<std::string> wordsOfLine(std::string_view line) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        const bool escapes =
            c == '\\' && at + 1 < line.size() &&
            (quote == 0 || (quote == '"' && (line[at + 1] == '"' || line[at + 1] == '\\')));
        if (escapes) {
            words.back() += line[++at];
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else if (quote == 0 && isSpace(c)) {
            words.emplace_back();
        } else {
            words.back() += c;
        }
    }
    std::erase(words, "");
    return words;
}

std::vector<std::string> flagsFor(const fs::path& source, const fs::path& database,
                                  Warnings& warnings) {
    std::error_code ignored;
    const std::string file = database.empty()                      ? nearestDatabase(source)
                             : fs::is_directory(database, ignored) ? database / databaseName
                                                                   : database;
    if (file.empty()) {
        return {};
    }
    const Tree tree = parseJson(readFile(file), file);
    for (const Field& entry : Field(tree, file).items()) {
        const fs::path folder = absolutePath(file).parent_path() / entry.textOf("directory");
        if (fs::equivalent(folder / entry.require("file").text(), source, ignored)) {
            return harmlessFlags(wordsOfEntry(entry), folder);
        }
    }
    warnings.push_back(
        warning({file},
                fmt::format("there is no command for {}, which is read without flags",
                            inQuotes(source.string())),
                "name another database, or give any -D and -I yourself"));
    return {};
}

} // namespace forerun::analysis
