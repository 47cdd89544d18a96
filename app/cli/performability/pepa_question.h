// What `pepa` is asked, and the parts of its answer.
#pragma once

#include "app/cli/performability/performability_commands.h"
#include "core/models/pepa/pepa_model.h"

namespace forerun::cli {

struct PepaQuestion {
    const PepaOptions& options;
    const pepa::Syntax& syntax;
    pepa::Settings settings;
    pepa::System system;
    Progress progress;
    Warnings& warnings;

    /// That of `--until`, or else the model's own.
    std::optional<pepa::Goal> goal() const;
    /// Throws `InputError` if there is none.
    pepa::Goal requiredGoal() const;
    /// Those of `--times`, or else ten steps until the system has settled.
    std::vector<double> times() const;
    /// The populations of `--show`, or all.
    std::vector<std::size_t> shown() const;
    /// With its unit, if the model names one.
    std::string timeText(double time) const;
    std::string rangeText(double mean, const Range& range) const;
};

/// Each population at each time.
using PopulationRows = std::vector<std::vector<double>>;

/// As a table, as JSON under `key`, and as the file of `--csv`.
void addPopulations(Answer& answer, const PepaQuestion& question, const std::vector<double>& times,
                    const PopulationRows& rows, const std::string& key = "populations");

/// The solvers take ascending times. This gives their rows back in the order of `times`.
template <class Solve>
auto inAskedOrder(const std::vector<double>& times, const Solve& solve) {
    std::vector<double> ascending = times;
    std::ranges::sort(ascending);
    const auto rows = solve(ascending);
    std::remove_const_t<decltype(rows)> asked;
    for (const double time : times) {
        asked.push_back(rows[std::ranges::lower_bound(ascending, time) - ascending.begin()]);
    }
    return asked;
}

/// The first of these two keys that the answer does not have yet.
std::string freeKey(const Answer& answer, const std::string& usual, const std::string& other);

void addStates(Answer& answer, const PepaQuestion& question);
void addSteadyState(Answer& answer, const PepaQuestion& question);
void addTransient(Answer& answer, const PepaQuestion& question);
void addPassage(Answer& answer, const PepaQuestion& question);

void addFluid(Answer& answer, const PepaQuestion& question);
void addEquations(Answer& answer, const PepaQuestion& question);
void addSimulation(Answer& answer, const PepaQuestion& question);
void addSweep(Answer& answer, const PepaQuestion& question);

} // namespace forerun::cli
