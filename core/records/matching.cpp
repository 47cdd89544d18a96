#include "core/records/matching.h"

#include "core/base/text.h"
#include "core/workflow/command.h"

#include <algorithm>
#include <unordered_map>

namespace forerun {
namespace {

// Lower case, with each run of punctuation as one `_`.
std::string plainName(std::string_view name) {
    std::string plain;
    for (const char c : lowerCase(name)) {
        if (isNameCharacter(c) && c != '_') {
            plain += c;
        } else if (!plain.empty() && plain.back() != '_') {
            plain += '_';
        }
    }
    return plain.substr(0, plain.find_last_not_of('_') + 1);
}

std::string lastPart(std::string_view name) {
    return plainName(name.substr(name.find_last_of(":/") + 1));
}

std::string programOf(std::string_view command) {
    command = trim(command);
    std::string program = lastPart(command.substr(0, command.find_first_of(" \t\n")));
    return isInterpreter(program) ? "" : program;
}

/// From a spelling to the kind that has it, or to nothing if several do.
class Index {
public:
    void add(const std::string& spelling, const std::string& kind) {
        const auto [entry, isNew] = kinds_.try_emplace(spelling, kind);
        if (entry->second != kind || spelling.empty()) {
            entry->second.clear();
        }
    }
    std::string find(const std::string& spelling) const {
        const auto found = kinds_.find(spelling);
        return found == kinds_.end() ? std::string() : found->second;
    }

private:
    std::unordered_map<std::string, std::string> kinds_;
};

class Matcher {
public:
    explicit Matcher(const Workflow* workflow) {
        if (workflow == nullptr) {
            return;
        }
        for (const Step& step : workflow->steps) {
            const std::string& kind = step.kindName();
            exact_.add(kind, kind);
            plain_.add(plainName(kind), kind);
            ids_.add(step.id, kind);
            lastParts_.add(lastPart(kind), kind);
            programs_.add(programOf(step.command), kind);
        }
    }

    bool has(const std::string& kind) const { return !exact_.find(kind).empty(); }

    std::string taskKindOf(const std::string& name) const {
        for (const std::string& kind : {exact_.find(name), plain_.find(plainName(name)),
                                        ids_.find(name), lastParts_.find(lastPart(name)),
                                        byBeginning(name), programs_.find(programOf(name))}) {
            if (!kind.empty()) {
                return kind;
            }
        }
        return {};
    }

private:
    std::string byBeginning(const std::string& name) const {
        std::string plain = plainName(name);
        while (plain.find('_') != std::string::npos) {
            plain.resize(plain.rfind('_'));
            if (std::string kind = plain_.find(plain); !kind.empty()) {
                return kind;
            }
        }
        return {};
    }

    Index exact_;
    Index plain_;
    Index ids_;
    Index lastParts_;
    Index programs_;
};

// "sort_bam" is no instance of "sort" if the records know "sort" too: it is another step.
void dropWeakerMatches(std::vector<Match>& matches) {
    std::set<std::string> namedOutright;
    for (const Match& match : matches) {
        if (match.isByName()) {
            namedOutright.insert(match.taskKind);
        }
    }
    for (Match& match : matches) {
        if (!match.corrected && !match.isByName() && namedOutright.contains(match.taskKind)) {
            match.taskKind.clear();
        }
    }
}

} // namespace

bool Match::isByName() const {
    return lastPart(recordKind) == lastPart(taskKind);
}

std::vector<Match> matchKinds(const RecordSets& sets, const Workflow* workflow,
                              const Corrections& corrections) {
    if (sets.empty()) {
        return {};
    }
    const Matcher matcher(workflow);
    std::vector<Match> matches;
    for (const RecordGroup& group : groupRecords(sets, &Record::kind)) {
        const auto said = corrections.matches.find(group.name);
        // A correction made for another workflow of the project does not apply to this one.
        const bool corrected = said != corrections.matches.end() &&
                               (said->second.empty() || matcher.has(said->second));
        matches.push_back({group.name, corrected ? said->second : matcher.taskKindOf(group.name),
                           group.records.size(), corrected});
    }
    dropWeakerMatches(matches);
    return matches;
}

std::vector<std::string> kindNamesOf(const Workflow& workflow) {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const Step& step : workflow.steps) {
        if (seen.insert(step.kindName()).second) {
            names.push_back(step.kindName());
        }
    }
    return names;
}

} // namespace forerun
