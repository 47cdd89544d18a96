// What has gone wrong in a run, each with its cause. A click selects the task.
#pragma once

#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/selection.h"

#include <QListWidget>

namespace forerun {

class TroubleList : public QListWidget {
    Q_OBJECT

public:
    TroubleList(const QString& name, Selection& selection);

    /// Returns how many things are wrong at present.
    std::size_t showRun(const RunSnapshot& snapshot);
    /// Those of its contracts instead, the latest first. A double click leads to `elsewhere`.
    void showViolations(const Run& run, const std::vector<ViolationFacts>& all,
                        const QString& elsewhere);

signals:
    void violationChosen(const forerun::ViolationFacts& violation);
    void violationActivated(const forerun::ViolationFacts& violation);

private:
    struct Line {
        QString text;
        std::string task;
        std::optional<Severity> severity; ///< Absent for a mere note.

        bool operator==(const Line&) const = default;
    };

    static Line lineOf(const ViolationFacts& violation, const Run& run);
    static void addRetried(std::vector<Line>& lines, const Run& run);
    void showLines(std::vector<Line> lines, const QString& hint);

    std::vector<Line> lines_;
    std::vector<ViolationFacts> violations_; ///< By row, if it shows those.
};

} // namespace forerun
