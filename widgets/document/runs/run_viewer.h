// Which past run is on show, and its chart, which follows every edit.
#pragma once

#include "core/project/runs/recorded_run.h"
#include "widgets/document/document.h"

namespace forerun {

class RunViewer : public QObject {
    Q_OBJECT

public:
    enum class Layout : std::uint8_t { Alone, BelowPlan };

    RunViewer(Document& document, Activity& activity);

    /// The sets of records that tell of a run.
    const std::vector<Entry<RecordSet>>& runs() const { return runs_; }
    /// The user's choice. Without a workflow there is no plan to show, so it is the newest run.
    std::optional<EntryId> shownId() const;
    Layout layout() const;
    /// Null if none is on show. While another is being drawn, it stays as it was.
    const std::shared_ptr<const RecordedRun>& run() const { return run_; }

    /// Nothing means the plan.
    void show(std::optional<EntryId> id, Layout layout = Layout::Alone);

signals:
    void changed();
    /// The user has asked to see a run.
    void wanted();

private:
    void followProject();
    void redraw();
    void publish(std::shared_ptr<const RecordedRun> run);

    const Document& document_;
    std::vector<Entry<RecordSet>> runs_;
    std::optional<EntryId> chosen_;
    Layout layout_ = Layout::Alone;
    std::shared_ptr<const RecordedRun> run_;
    BackgroundJob job_;
};

} // namespace forerun
