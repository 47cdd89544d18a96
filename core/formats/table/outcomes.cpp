#include "core/formats/table/outcomes.h"

#include "core/base/text.h"
#include "core/formats/text/table_layout.h"

#include <algorithm>
#include <array>
#include <map>

namespace forerun {
namespace {

using Meanings = std::map<std::string, Outcome, std::less<>>;

Meanings outcomeMeanings() {
    constexpr auto words = std::to_array<std::pair<Outcome, std::string_view>>({
        {Outcome::Succeeded,
         "succeeded success successful completed complete ok done finished passed pass cached"},
        {Outcome::Failed, "failed fail failure error crashed bootfail"},
        {Outcome::Killed, "killed terminated preempted nodefail requeued resizing evicted"},
        {Outcome::TimedOut, "timedout timeout timelimit deadline"},
        {Outcome::OutOfMemory, "outofmemory oom oomkilled"},
        {Outcome::Cancelled, "cancelled canceled aborted interrupted revoked skipped"},
        {Outcome::Unfinished,
         "unfinished running pending submitted new queued suspended completing configuring"},
    });
    Meanings meanings;
    for (const auto& [outcome, list] : words) {
        for (const std::string& word : split(list, ' ')) {
            meanings.emplace(word, outcome);
        }
    }
    return meanings;
}

} // namespace

std::optional<Outcome> outcomeOfWord(std::string_view cell) {
    static const Meanings meanings = outcomeMeanings();
    for (const std::string_view part : {cell, cell.substr(0, cell.find(' '))}) {
        const std::string word = headingOf(part).key;
        const auto found = meanings.lower_bound(word);
        // Slurm marks a word that it cut off with '+'.
        if (found != meanings.end() && !word.empty() &&
            (found->first == word || (part.ends_with('+') && found->first.starts_with(word)))) {
            return found->second;
        }
    }
    return std::nullopt;
}

Outcome outcomeOfExitCode(double code) {
    constexpr double ofTimeoutCommand = 124;
    // HUP, INT, KILL, USR1, USR2, ALRM, TERM and XCPU.
    constexpr auto stopSignals = std::to_array<double>({1, 2, 9, 10, 12, 14, 15, 24});
    if (code == 0 || code == ofTimeoutCommand) {
        return code == 0 ? Outcome::Succeeded : Outcome::TimedOut;
    }
    // Python reports a signal as its negative, but -1 is many programs' plain failure.
    const double signal = code < -1 ? -code : code - 128;
    return std::ranges::find(stopSignals, signal) != stopSignals.end() ? Outcome::Killed
                                                                       : Outcome::Failed;
}

std::optional<bool> truthOfWord(std::string_view cell) {
    constexpr auto noAndYes =
        std::to_array<std::string_view>({"false", "true", "no", "yes", "0", "1", "n", "y", "f", "t",
                                         "falsch", "wahr", "faux", "vrai"});
    const auto* found = std::ranges::find(noAndYes, lowerCase(cell));
    return found == noAndYes.end() ? std::nullopt
                                   : std::optional((found - noAndYes.begin()) % 2 == 1);
}

void numberAttempts(std::vector<Record>& records) {
    std::vector<Record*> inOrder;
    for (Record& record : records) {
        inOrder.push_back(&record);
    }
    if (std::ranges::all_of(records, [](const Record& r) { return r.start.has_value(); })) {
        std::ranges::stable_sort(inOrder, {}, &Record::start);
    }
    std::map<std::pair<std::string_view, std::string_view>, const Record*> latest;
    for (Record* record : inOrder) {
        const Record*& before = latest[{record->kind, record->name}];
        if (before != nullptr && before->outcome != Outcome::Succeeded) {
            record->attempt = before->attempt + 1;
        }
        before = record;
    }
}

} // namespace forerun
