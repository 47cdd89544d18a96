#include "core/execution/trial/trial.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/trial/trial_file.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

namespace forerun {
namespace {

PlaceholderValues valuesAt(const std::vector<TrialScan>& scans, const TrialPoint& point) {
    return [&scans, &point](std::string_view name) -> std::optional<std::span<const std::string>> {
        const auto scan = std::ranges::find(scans, name, &TrialScan::name);
        if (scan == scans.end()) {
            return std::nullopt;
        }
        return std::span(point).subspan(scan - scans.begin(), 1);
    };
}

/// Whether bash would take it as one word as it stands, whatever its placeholders become.
bool isPlainWord(const Trial& trial, const std::string& word) {
    std::string sample = trial.filled(word, TrialPoint(trial.scans.size(), "x"));
    std::ranges::replace(sample, '=', 'x');
    return shellWord(sample) == sample;
}

void checkScanNames(const std::vector<TrialScan>& scans) {
    std::set<std::string> taken;
    for (const TrialScan& scan : scans) {
        if (!taken.insert(scan.name).second) {
            throw InputError({}, fmt::format("{} is scanned twice", inQuotes(scan.name)),
                             "give all its values in one scan");
        }
        if (std::ranges::count(trialHeadings({}), lowerCase(scan.name)) > 0) {
            throw InputError({}, fmt::format("{} is a column of the results", inQuotes(scan.name)),
                             "give the parameter another name");
        }
    }
}

} // namespace

TrialScan parseTrialScan(std::string_view text) {
    const std::size_t equals = text.find('=');
    TrialScan scan{std::string(trim(text.substr(0, equals)))};
    const auto refusal = [&](std::string_view problem, std::string remedy) {
        return InputError({}, fmt::format("the scan {} {}", inQuotes(text), problem),
                          std::move(remedy));
    };
    if (equals == std::string_view::npos || !isName(scan.name)) {
        throw refusal("does not start with a name and '='", "write it as in n=1,2,4");
    }
    std::set<std::string> seen;
    for (const std::string& part : split(text.substr(equals + 1), ',')) {
        const std::string& value = scan.values.emplace_back(trim(part));
        if (value.empty()) {
            throw refusal("has an empty value", "write it as in n=1,2,4");
        }
        if (!seen.insert(value).second) {
            throw refusal(fmt::format("has {} twice", inQuotes(value)),
                          "give each value once, and ask for more repeats");
        }
    }
    return scan;
}

double parseTimeLimit(std::string_view text) {
    const double seconds = parseQuantity(text, dimension::time).value_or(0);
    if (seconds <= 0) {
        throw InputError({}, fmt::format("the time limit is {}", inQuotes(text)),
                         "give a time above zero, as in 90s or 2min");
    }
    return seconds;
}

void Trial::check(Warnings& warnings) const {
    if (command.empty() || trim(command.front()).empty()) {
        throw InputError({}, "there is no command", "give one, as in gzip -k sample{n}.txt");
    }
    checkGrid();
    for (const TrialScan& scan : scans) {
        const std::string placeholder = '{' + scan.name + '}';
        if (commandText().find(placeholder) == std::string::npos) {
            warnings.push_back(warning({}, fmt::format("the command does not use {}", placeholder),
                                       "write that where the value belongs"));
        }
    }
    for (const TrialPoint& point : points()) {
        launchAt(point); // A value that cannot be quoted is refused now, not hours into the trial.
    }
}

void Trial::checkGrid() const {
    checkScanNames(scans);
    if (runCount() > mostTrialRuns) {
        throw InputError({},
                         fmt::format("the trial has more than {}", counted(mostTrialRuns, "run")),
                         "scan fewer values, or repeat less often");
    }
}

double Trial::runCount() const {
    double runs = repeats;
    for (const TrialScan& scan : scans) {
        runs *= static_cast<double>(scan.values.size());
    }
    return runs;
}

std::vector<TrialPoint> Trial::points() const {
    std::vector<TrialPoint> grid(1);
    for (const TrialScan& scan : scans) {
        for (const TrialPoint& start : std::exchange(grid, {})) {
            for (const std::string& value : scan.values) {
                grid.emplace_back(start).push_back(value);
            }
        }
    }
    return grid;
}

// Every point is run once before any is run again, so that a trial which is cut short covers the
// grid. Within a round the order is random, so that a drift in the machine does not look like a
// law.
std::vector<TrialSlot> Trial::order() const {
    std::vector<std::size_t> round(points().size());
    std::iota(round.begin(), round.end(), 0);
    std::mt19937_64 random(seed);
    std::vector<TrialSlot> all;
    for (int repeat = 1; repeat <= repeats; ++repeat) {
        std::ranges::shuffle(round, random);
        for (const std::size_t point : round) {
            all.push_back({point, repeat});
        }
    }
    return all;
}

bool Trial::usesShell() const {
    return command.size() == 1 && !isPlainWord(*this, command.front());
}

std::string Trial::programName() const {
    std::string program = command.empty() ? "" : command.front();
    if (usesShell()) {
        constexpr std::string_view shellSyntax = " \t\n;&|()<>'\"";
        std::ranges::replace_if(
            program, [&](char c) { return shellSyntax.find(c) != std::string_view::npos; }, ' ');
        const std::vector<std::string> words = split(program, ' ');
        const auto first = std::ranges::find_if(words, [](const std::string& word) {
            return !word.empty() &&
                   word.find('=') == std::string::npos; // Not a variable's setting.
        });
        program = first == words.end() ? "bash" : *first;
    }
    return std::filesystem::path(program).filename().string();
}

std::string Trial::commandText() const {
    if (command.size() == 1) {
        return command.front();
    }
    std::vector<std::string> words;
    for (const std::string& word : command) {
        words.push_back(isPlainWord(*this, word) ? word : shellWord(word));
    }
    return join(words, " ");
}

std::string Trial::describe(const TrialPoint& point) const {
    std::vector<std::string> settings;
    for (std::size_t i = 0; i < scans.size(); ++i) {
        settings.push_back(scans[i].name + '=' + point[i]);
    }
    return printable(join(settings, ", "));
}

std::string Trial::filled(std::string_view pattern, const TrialPoint& point) const {
    const PlaceholderValues valuesOf = valuesAt(scans, point);
    std::string text;
    for (std::size_t position = 0; position < pattern.size();) {
        const std::string_view name = placeholderAt(pattern, position);
        if (const auto values = valuesOf(name)) {
            text += values->front();
            position += name.size() + 2;
        } else {
            text += pattern[position++];
        }
    }
    return text;
}

Launch Trial::launchAt(const TrialPoint& point) const {
    Launch launch{{}, folder, timeLimit};
    if (usesShell()) {
        launch.arguments = {
            "bash", "-o", "pipefail", "-c",
            fillCommand(command.front(), valuesAt(scans, point), {}, programName())};
        return launch;
    }
    for (const std::string& word : command) {
        launch.arguments.push_back(filled(word, point));
    }
    return launch;
}

} // namespace forerun
