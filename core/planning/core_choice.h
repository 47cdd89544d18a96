// How many cores a kind of task should get, and what that does to its recorded times.
#pragma once

#include "core/planning/advice.h"

namespace forerun {

class CoreChoice {
public:
    /// `history` must outlive it.
    CoreChoice(const KindHistory& history, std::optional<double> wanted, double risk);

    /// On each node. Unknown if the records give neither cores nor CPU time.
    std::optional<int> cores() const { return cores_; }
    /// Why, unless they are what the jobs had.
    const std::string& reason() const { return reason_; }

    /// How many times as long the recorded job may take on these cores.
    double stretchOf(const Record& record) const;
    /// The model's answer for these cores. All unknown if there is no model.
    Prediction predict(const Scope& input) const;

private:
    Prediction predictOn(const Scope& input, int cores) const;
    /// Zero if it is unknown.
    double medianOn(const Scope& input, int cores) const;
    bool lawTellsOfCores(const Scope& input) const;
    int efficientCores(const Scope& input) const;
    void chooseByUse(double risk);

    const KindHistory& history_;
    std::vector<int> tried_; ///< Ascending, each once.
    std::optional<int> cores_;
    bool byLaw_ = false;
    std::string reason_;
};

/// 1 where the record does not say.
int nodesOf(const Record& record);

} // namespace forerun
