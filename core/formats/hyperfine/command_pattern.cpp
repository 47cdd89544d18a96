// One command cannot tell whether the 1 in "sort --parallel=1" is the value of n. So all the
// commands of a scan are walked side by side, and a parameter stands where each has its own value.
#include "core/formats/hyperfine/command_pattern.h"

#include "core/base/text.h"

#include <algorithm>
#include <optional>

namespace forerun::hyperfine {
namespace {

struct Cursor {
    const Command* command;
    std::size_t at = 0;

    std::string_view rest() const { return std::string_view(command->text).substr(at); }
    const std::string& valueOf(const std::string& name) const {
        return command->parameters.at(name);
    }
    bool isWholeWord(std::size_t size) const {
        const auto isInWord = [](char c) { return isLetter(c) || isDigit(c); };
        return (at == 0 || !isInWord(command->text[at - 1])) &&
               (rest().size() == size || !isInWord(rest()[size]));
    }
};

bool standsHere(const std::string& name, const std::vector<Cursor>& cursors) {
    const std::string& first = cursors.front().valueOf(name);
    bool varies = false;
    for (const Cursor& cursor : cursors) {
        if (!cursor.rest().starts_with(cursor.valueOf(name))) {
            return false;
        }
        varies = varies || cursor.valueOf(name) != first;
    }
    return varies || (!first.empty() && cursors.front().isWholeWord(first.size()));
}

// Nothing if the commands differ in more than their parameters.
std::optional<std::string> sharedPattern(std::vector<Cursor> cursors) {
    const auto& parameters = cursors.front().command->parameters;
    std::string pattern;
    while (std::ranges::any_of(cursors, [](const Cursor& one) { return !one.rest().empty(); })) {
        const auto parameter = std::ranges::find_if(
            parameters, [&](const auto& entry) { return standsHere(entry.first, cursors); });
        if (parameter != parameters.end()) {
            pattern += '{' + parameter->first + '}';
            for (Cursor& cursor : cursors) {
                cursor.at += cursor.valueOf(parameter->first).size();
            }
            continue;
        }
        const std::string_view letter = cursors.front().rest().substr(0, 1);
        for (Cursor& cursor : cursors) {
            if (letter.empty() || !cursor.rest().starts_with(letter)) {
                return std::nullopt;
            }
            ++cursor.at;
        }
        pattern += letter;
    }
    return pattern;
}

} // namespace

std::vector<std::string> patternsOf(const std::vector<Command>& commands) {
    // Each setting runs every typed command in turn, so the second with a setting is of the second.
    std::map<std::map<std::string, std::string>, int> turns;
    std::map<std::pair<std::vector<std::string>, int>, std::vector<Cursor>> scans;
    for (const Command& command : commands) {
        std::vector<std::string> names;
        for (const auto& [name, value] : command.parameters) {
            names.push_back(name);
        }
        scans[{names, turns[command.parameters]++}].push_back({&command});
    }
    std::vector<std::string> patterns(commands.size());
    for (const auto& [identity, cursors] : scans) {
        const auto shared = sharedPattern(cursors);
        for (const Cursor& cursor : cursors) {
            patterns[cursor.command - commands.data()] =
                shared ? *shared : sharedPattern({cursor}).value_or(cursor.command->text);
        }
    }
    return patterns;
}

} // namespace forerun::hyperfine
