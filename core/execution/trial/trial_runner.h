// Makes those runs of a trial that its file does not hold yet.
#pragma once

#include "core/execution/trial/trial_file.h"

#include <set>

namespace forerun {

class TrialRunner {
public:
    /// Throws `InputError`, as does `runNext`. Both add to `warnings`, which must outlive this.
    TrialRunner(Trial trial, Warnings& warnings);

    /// Of this grid: first those that the file held, then the new ones as they finish.
    const std::vector<TrialRun>& runs() const { return runs_; }
    std::size_t total() const { return runs_.size() + missing_.size(); }
    bool finished() const { return missing_.empty(); }
    /// Until it is finished.
    const TrialPoint& nextPoint() const { return points_[missing_.back().point]; }

    /// Measures one run and saves it. A run that is cancelled leaves no row.
    void runNext(const Progress& progress = {});

private:
    MeasuredRun measureAt(const TrialPoint& point, const Progress& progress) const;
    std::optional<double> sizeOf(const std::vector<std::string>& patterns, const TrialPoint& point);
    /// Once for each `topic`, since a fault tends to come back with every run.
    void warnOnce(const std::string& topic, Diagnostic diagnostic);
    void warnOfFailure(const TrialPoint& point, const MeasuredRun& run);

    Warnings& warnings_;
    Trial trial_;
    TrialFile file_;
    std::vector<TrialPoint> points_;
    std::vector<TrialRun> runs_;
    std::vector<TrialSlot> missing_; ///< The next is the last.
    std::set<std::size_t> warmPoints_;
    std::set<std::string> warnedOf_;
};

} // namespace forerun
