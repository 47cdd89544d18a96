#include "core/formats/snakemake/paragraphs.h"

#include "core/base/text.h"

#include <algorithm>
#include <optional>

namespace forerun::snakemake {
namespace {

std::optional<std::string> ruleOpenedBy(std::string_view line) {
    if (!trim(line).ends_with(':')) {
        return std::nullopt;
    }
    const std::vector<std::string> words = blankSeparated(line);
    const bool opens =
        words.size() == 2 && (words[0] == "rule" || words[0] == "localrule" ||
                              words[0] == "checkpoint" || words[0] == "localcheckpoint");
    return opens ? std::optional(words[1].substr(0, words[1].size() - 1)) : std::nullopt;
}

} // namespace

std::vector<Paragraph> paragraphsOf(const std::vector<NumberedLine>& lines) {
    std::vector<Paragraph> paragraphs;
    int next = 0; // The line that would continue the last paragraph.
    for (const NumberedLine& line : lines) {
        const std::size_t colon = line.text.find(':');
        // The error of a group lists its members, indented further than any job that starts.
        if (const auto rule =
                line.text.starts_with("        ") ? std::nullopt : ruleOpenedBy(line.text)) {
            paragraphs.push_back({*rule, line.number});
            next = line.number + 1;
        } else if (line.number == next && isSpace(line.text.front()) &&
                   colon != std::string::npos) {
            paragraphs.back().values.emplace(trim(line.text.substr(0, colon)),
                                             trim(line.text.substr(colon + 1)));
            ++next;
        }
    }
    std::erase_if(paragraphs, [](const Paragraph& one) { return !one.values.contains("jobid"); });
    return paragraphs;
}

std::vector<std::string> listedIn(std::string_view text) {
    std::vector<std::string> items;
    while (!text.empty()) {
        items.emplace_back(text.substr(0, text.find(", ")));
        text.remove_prefix(std::min(items.back().size() + 2, text.size()));
    }
    return items;
}

std::map<std::string, std::string> assignmentsIn(std::string_view text) {
    std::map<std::string, std::string> values;
    for (const std::string& item : listedIn(text)) {
        if (const std::size_t equals = item.find('='); equals != std::string::npos) {
            values.emplace(item.substr(0, equals), item.substr(equals + 1));
        }
    }
    return values;
}

std::string withoutRemark(std::string path) {
    if (const std::size_t access = path.rfind(" (access: "); access != std::string::npos) {
        return path.substr(0, access);
    }
    for (const std::string_view ending :
         {"storage)", "storage uri)", "(pipe)", "(service)", "(cached)", "(nodelocal)", "(update)",
          "(before update)"}) {
        if (path.ends_with(ending)) {
            return path.substr(0, path.rfind(" ("));
        }
    }
    return path;
}

} // namespace forerun::snakemake
