// How often each statement ran, worked out from gcov's counts of lines and branches.
#pragma once

#include "core/analysis/coverage.h"

namespace forerun::analysis {

class Frequencies {
public:
    /// Both must outlive this.
    Frequencies(const Program& program, const Coverage& coverage);

    /// The mean iterations of a loop, or the share of an `if` or a `case`. Nothing if the run did
    /// not get there, or the counts leave it open, as they do for several decisions on one line.
    std::optional<double> meanOf(const Node& node) const;

private:
    using Count = std::optional<double>;

    struct Crowd {
        int statements = 0;
        int decisions = 0;
    };

    void index(const Node& node, bool isStatement);
    const Crowd& crowdAt(const Node& node) const;
    Count linesCount(const Location& place) const;
    /// How often its test held, and how often it failed.
    std::optional<std::pair<double, double>> outcomesOf(const Node& node) const;
    /// How often the body of a loop, or the first arm of an `if`, began.
    Count entered(const Node& node) const;
    /// How often a loop was left, if only its test can end it.
    Count exitsOf(const Node& node) const;
    /// How often a statement began, by its own lines.
    Count seenBelow(const Node& node) const;
    /// The same, or else by what is before and around it.
    Count reached(const Node& node) const;
    Count leftAtEnd(const Node& node) const;
    Count jumpsTo(const Node& label) const;

    const Program& program_;
    const Coverage& coverage_;
    std::map<const Node*, const Node*> parents_;
    std::map<const Node*, Location> headings_; ///< Of the functions, by their bodies.
    std::map<std::pair<std::string, int>, Crowd> crowds_;
};

} // namespace forerun::analysis
