// Keeps the streams of the run on show up to date, off the GUI thread and only while they are
// wanted.
#pragma once

#include "core/execution/demo/core_load.h"
#include "core/execution/streams/stream.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/workspace.h"

namespace forerun {

class StreamFeed : public QObject {
    Q_OBJECT

public:
    /// The streams, and the run as it was when they were read.
    struct Content {
        std::shared_ptr<const RunSnapshot> snapshot;
        StreamSet set;
        std::vector<LocalRank> localRanks;
        bool isTrial = false;
    };

    explicit StreamFeed(Workspace& workspace);

    /// Null until the run on show has been read, and if it cannot be.
    const std::shared_ptr<const Content>& content() const { return content_; }
    const std::optional<Diagnostic>& problem() const { return problem_; }

    void setWanted(bool wanted);
    /// Judges the run on show by these rules, or with nothing by its own again.
    void tryRules(std::optional<std::string> rules);

    /// Fetches the detail that the stream's trails have lost within `window`.
    void lookAt(const Stream& stream, Interval window);

signals:
    void changed();

private:
    class Reader;

    void followRun();
    void startOver();
    void readOn();

    Workspace& workspace_;
    bool isWanted_ = false;
    bool isReading_ = false;
    std::string runId_;
    std::optional<std::string> trialRules_;
    std::optional<TaskId> readFor_; ///< The task that was selected at the last reading.
    std::optional<CloseUp> closeUp_;
    bool needsCloseUp_ = false;
    std::shared_ptr<const Content> content_;
    std::optional<Diagnostic> problem_;
    std::shared_ptr<Reader> reader_; ///< Only the job's thread uses it.
    QTimer rest_;
    BackgroundJob job_;
};

} // namespace forerun
