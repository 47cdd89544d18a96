#include "core/analysis/coverage.h"

#include "core/base/field.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/tree_syntax.h"
#include <climits>
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

std::string withoutFolder(const std::string& file) {
    return std::filesystem::path(file).filename();
}

/// "-" is a line without code, "#####" one that never ran, and "12*" one that ran in part.
std::optional<double> countOfLine(std::string_view text) {
    text = trim(text);
    if (text == "#####" || text == "=====") {
        return 0;
    }
    return parseNumber(text.ends_with('*') ? text.substr(0, text.size() - 1) : text);
}

/// Of "branch  0 taken 12 (fallthrough)". Nothing for a percentage, which is rounded.
std::optional<Coverage::Branch> branchOfLine(const std::string& text) {
    std::vector<std::string> words = split(text, ' ');
    std::erase(words, "");
    const auto count = words.size() < 4      ? std::nullopt
                       : words[2] == "never" ? std::optional(0.0)
                                             : parseNumber(words[3]);
    return count ? std::optional(Coverage::Branch{*count, words.back() == "(fallthrough)"})
                 : std::nullopt;
}

} // namespace

void Coverage::read(const std::filesystem::path& file) {
    const std::string text = readFile(file);
    if (text.starts_with("\x1f\x8b")) {
        throw InputError({file}, "this profile is compressed", "unpack it with gunzip");
    }
    if (trim(text).starts_with('{')) {
        readJson(text, file);
    } else {
        readText(text, file);
    }
}

void Coverage::readText(const std::string& text, const std::string& file) {
    std::string source;
    std::map<std::pair<std::string, int>, Line> lines;
    Line* last = nullptr;
    for (const std::string& row : split(text, '\n')) {
        const std::size_t first = row.find(':');
        const std::size_t second = first == std::string::npos ? first : row.find(':', first + 1);
        if (row.starts_with("branch") && last != nullptr) {
            if (const auto branch = branchOfLine(std::string(trim(row)))) {
                last->branches.push_back(*branch);
            }
        } else if (second != std::string::npos) {
            const double number =
                parseNumber(trim(row.substr(first + 1, second - first - 1))).value_or(-1);
            const std::string rest = row.substr(second + 1);
            if (number == 0 && rest.starts_with("Source:")) {
                source = trim(rest.substr(rest.find(':') + 1));
            } else if (number > 0 && number < INT_MAX && !source.empty()) {
                last = &lines[{source, static_cast<int>(number)}];
                *last = {countOfLine(row.substr(0, first)), {}, rest};
            }
        }
    }
    if (lines.empty()) {
        throw InputError({file}, "this is no profile of gcov",
                         "compile with -O0 --coverage, run, and give what 'gcov -bc' writes");
    }
    for (const auto& [place, line] : lines) {
        add(place.first, place.second, line);
    }
}

void Coverage::readJson(const std::string& text, const std::string& file) {
    const Tree tree = parseJson(text, file);
    for (const Field& source : Field(tree, file).require("files").items()) {
        for (const Field& entry : source.itemsOf("lines")) {
            Line line{entry.require("count").amount()};
            for (const Field& branch : entry.itemsOf("branches")) {
                line.branches.push_back(
                    {branch.require("count").amount(), branch.require("fallthrough").truth()});
            }
            add(source.require("file").text(), entry.require("line_number").whole(0, INT_MAX),
                line);
        }
    }
}

void Coverage::add(const std::string& source, int number, const Line& line) {
    const auto [entry, isNew] = files_[withoutFolder(source)].try_emplace(number, line);
    Line& sum = entry->second;
    if (isNew) {
        return;
    }
    sum.count = line.count ? sum.count.value_or(0) + *line.count : sum.count;
    sum.branches.resize(sum.branches.size() == line.branches.size() ? line.branches.size() : 0);
    for (std::size_t at = 0; at < sum.branches.size(); ++at) {
        sum.branches[at].count += line.branches[at].count;
        sum.branches[at].fallsThrough |= line.branches[at].fallsThrough;
    }
}

void Coverage::checkAgainst(const std::string& file, const std::string& text) const {
    for (int number = 1; const std::string& row : split(text, '\n')) {
        const Line* line = lineAt({file, number});
        if (line != nullptr && line->text && *line->text != "/*EOF*/" &&
            trim(*line->text) != trim(row)) {
            throw InputError({file, number}, "the profile was made when this line was different",
                             "compile, run and call gcov again");
        }
        ++number;
    }
}

bool Coverage::covers(const std::string& file) const {
    return files_.contains(withoutFolder(file));
}

const Coverage::Line* Coverage::lineAt(const Location& place) const {
    const auto file = files_.find(withoutFolder(place.file));
    if (file == files_.end()) {
        return nullptr;
    }
    const auto line = file->second.find(place.line);
    return line == file->second.end() ? nullptr : &line->second;
}

} // namespace forerun::analysis
