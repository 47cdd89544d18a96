// What has gone wrong in a run, each with its cause. A click selects the task.
#pragma once

#include "widgets/document/run_snapshot.h"
#include "widgets/document/selection.h"

#include <QListWidget>

namespace forerun {

class TroubleList : public QListWidget {
    Q_OBJECT

public:
    TroubleList(const QString& name, Selection& selection);

    /// Returns how many things are wrong at present.
    std::size_t showRun(const RunSnapshot& snapshot);
    /// Those of its contracts instead, the latest first. Returns how many there are.
    std::size_t showViolations(const Run& run);

private:
    struct Line {
        QString text;
        std::string task;
        std::optional<Severity> severity; ///< Absent for a mere note.

        bool operator==(const Line&) const = default;
    };

    static QString wordsFor(Cause cause);
    static Line lineOf(const ViolationFacts& violation, const Run& run);
    static void addRetried(std::vector<Line>& lines, const Run& run);
    void showLines(std::vector<Line> lines);

    std::vector<Line> lines_;
};

} // namespace forerun
