#include "core/formats/dagman/statements.h"

#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace forerun::dagman {
namespace {

const std::vector<std::string>& dagKeywords() {
    static const std::vector<std::string> keywords = blankSeparated(
        "job node final provisioner service subdag splice include parent weak retry vars done "
        "script pre_skip priority category maxjobs abort-dag-on submit-description config dot env "
        "node_status_file jobstate_log set_job_attr save_point_file reject connect pin_in pin_out "
        "tolerance");
    return keywords;
}

// Both spellings of the keywords with two parts are in use.
std::string keywordOf(std::string_view word) {
    std::string keyword = lowerCase(word);
    if (keyword == "abort_dag_on" || keyword == "submit_description") {
        std::ranges::replace(keyword, '_', '-');
    }
    return keyword;
}

bool isNodeKeyword(std::string_view keyword) {
    return keyword == "job" || keyword == "node" || keyword == "final" || keyword == "splice";
}

// Only options may follow the name and the file, which tells a node from "Job 12 was submitted".
bool hasNodeShape(const std::vector<std::string>& words) {
    if (words.size() < 3) {
        return false;
    }
    const std::string option = words.size() > 3 ? lowerCase(words[3]) : "dir";
    return option == "dir" || option == "noop" || option == "done" || option == "\\" ||
           option.starts_with('#') || words[2].starts_with('"');
}

// Blanks separate words, except in a path in double quotes.
std::vector<std::string> statementWords(std::string_view text) {
    std::vector<std::string> words;
    for (text = trim(text); !text.empty(); text = trim(text)) {
        const std::size_t closing = text.front() == '"' ? text.find('"', 1) : std::string::npos;
        const bool isQuoted = closing != std::string::npos;
        words.emplace_back(isQuoted ? text.substr(1, closing - 1)
                                    : text.substr(0, text.find_first_of(" \t\n\r")));
        text.remove_prefix(words.back().size() + (isQuoted ? 2 : 0));
    }
    return words;
}

std::string takeContinuedLine(std::span<const NumberedLine>& lines) {
    std::string text;
    for (bool continues = true; continues && !lines.empty(); lines = lines.subspan(1)) {
        text += trim(lines.front().text);
        continues = text.ends_with('\\');
        if (continues) {
            text.back() = ' ';
        }
    }
    return text;
}

// A description stands between "{" and "}", or between "@=TAG" and "@TAG".
void takeDescription(Statement& statement, std::span<const NumberedLine>& lines) {
    const std::string opener = statement.words.size() > 1 ? statement.words[1] : "";
    if (opener != "{" && !opener.starts_with("@=")) {
        return;
    }
    const std::string closer = opener == "{" ? "}" : "@" + opener.substr(2);
    std::string description;
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const std::vector<std::string> words = blankSeparated(lines.front().text);
        if (words.front() == closer) {
            statement.words.insert(statement.words.end(), words.begin() + 1, words.end());
            statement.description = std::move(description);
            lines = lines.subspan(1);
            return;
        }
        description.append(lines.front().text) += '\n';
    }
    throw InputError(statement.location, "this submit description never ends",
                     fmt::format("close it with {} on a line of its own", inQuotes(closer)));
}

} // namespace

const std::string& Statement::word(std::size_t position) const {
    if (position >= words.size()) {
        throw InputError(location, fmt::format("this {} line is incomplete", inQuotes(keyword)),
                         "add the missing name, file or number");
    }
    return words[position];
}

bool Statement::isSkipped() const {
    for (std::size_t i = 2; i < words.size() && !words[i].starts_with('#'); ++i) {
        const std::string option = lowerCase(words[i]);
        if (option == "noop" || option == "done") {
            return true;
        }
        i += option == "dir" ? 1 : 0;
    }
    return false;
}

std::string Statement::folder() const {
    for (std::size_t i = 2; i < words.size(); ++i) {
        if (lowerCase(words[i]) == "dir") {
            return word(i + 1);
        }
    }
    return {};
}

bool declaresNodes(std::string_view text) {
    return std::ranges::any_of(contentLines(text, longestPreamble), [](const NumberedLine& line) {
        if (!isLetter(trim(line.text).front())) {
            return false;
        }
        const std::vector<std::string> words = blankSeparated(line.text);
        const std::string keyword = lowerCase(words.front());
        // slurm.conf has an Include too.
        return (isNodeKeyword(keyword) && hasNodeShape(words) && words[1] != "=") ||
               (keyword == "subdag" && words.size() > 3) ||
               (keyword == "include" && words.size() == 2 && words[1].ends_with(".dag"));
    });
}

std::vector<Statement> statementsOf(const Source& source) {
    const std::vector<NumberedLine> all = contentLines(source.text());
    std::vector<Statement> statements;
    for (std::span<const NumberedLine> lines = all; !lines.empty();) {
        source.progress().check();
        Statement statement{.location = {source.file(), lines.front().number}};
        statement.text = takeContinuedLine(lines);
        const std::vector<std::string> words = statementWords(statement.text);
        if (words.empty()) {
            continue;
        }
        statement.keyword = keywordOf(words.front());
        const bool known = std::ranges::count(dagKeywords(), statement.keyword) > 0;
        // A misspelt first node must not pass for chatter.
        const bool looksLikeNode = words.size() == 3 && words[2].ends_with(".sub");
        if (statements.empty() && !looksLikeNode &&
            (!known || (isNodeKeyword(statement.keyword) && !hasNodeShape(words)))) {
            continue;
        }
        if (!known) {
            throw InputError(statement.location,
                             fmt::format("DAGMan has no command {}", inQuotes(words.front())),
                             suggestion(statement.keyword, dagKeywords()));
        }
        const bool external =
            statement.keyword == "subdag" && words.size() > 1 && lowerCase(words[1]) == "external";
        statement.words.assign(words.begin() + (external ? 2 : 1), words.end());
        takeDescription(statement, lines);
        statements.push_back(std::move(statement));
    }
    if (statements.empty() && !all.empty()) {
        throw InputError({source.file(), all.front().number},
                         "this file holds no command of DAGMan", "check that it is the right file");
    }
    return statements;
}

} // namespace forerun::dagman
