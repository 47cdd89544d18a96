// A command to be measured over a grid of parameters.
#pragma once

#include "core/base/diagnostic.h"
#include "core/execution/measure.h"

namespace forerun {

inline constexpr int mostTrialRuns = 1'000'000;

struct TrialScan {
    std::string name;
    std::vector<std::string> values;
};

/// "n=1,2,4". Throws `InputError`.
TrialScan parseTrialScan(std::string_view text);
/// "90" or "2min". Throws `InputError`.
double parseTimeLimit(std::string_view text);

/// One value of each scan.
using TrialPoint = std::vector<std::string>;

struct TrialSlot {
    std::size_t point = 0; ///< A position in `Trial::points`.
    int repeat = 1;
};

struct Trial {
    /// A program and its arguments, or one word with shell syntax.
    std::vector<std::string> command;
    std::vector<TrialScan> scans;
    std::filesystem::path file;         ///< The CSV that the runs are added to.
    std::filesystem::path folder = "."; ///< Where the command runs, and its files are.
    int repeats = 3;
    int warmups = 0; ///< Unrecorded runs before the first at each point.
    std::optional<double> timeLimit;
    std::uint64_t seed = 1;
    std::string kind;    ///< Empty means the program's name.
    std::string machine; ///< Empty means this computer's.
    /// Paths with placeholders, whose sizes are recorded.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;

    /// Throws `InputError` for a trial that cannot be run.
    void check(Warnings& warnings) const;
    /// The part of `check` that does not concern the command.
    void checkGrid() const;
    /// Without warm-ups. It may be beyond any integer.
    double runCount() const;
    /// The whole grid; the last scan varies fastest.
    std::vector<TrialPoint> points() const;
    /// Every run, in the order in which they are made.
    std::vector<TrialSlot> order() const;

    bool usesShell() const;
    std::string programName() const;
    /// As it would be typed to bash, with its placeholders.
    std::string commandText() const;
    /// "n=2, m=5"
    std::string describe(const TrialPoint& point) const;
    /// `pattern` with the point's values as they are.
    std::string filled(std::string_view pattern, const TrialPoint& point) const;
    Launch launchAt(const TrialPoint& point) const;
};

/// One run of the command, or of the whole workflow.
struct TrialRun {
    TrialPoint point;
    int repeat = 1;
    RunFigures figures;
    std::optional<double> inputBytes;
    std::optional<double> outputBytes;
    std::string started; ///< ISO 8601, in UTC.
};

} // namespace forerun
