// Keeps a snapshot of one run's folder up to date.
#pragma once

#include "widgets/document/background_job.h"
#include "widgets/document/runs/log_terms.h"

#include <QTimer>

#include <filesystem>

namespace forerun {

struct RunSnapshot;

class RunFollower : public QObject {
    Q_OBJECT

public:
    explicit RunFollower(Activity& activity);

    /// An empty path means none.
    void follow(std::filesystem::path folder);
    /// They hold for any log that is followed. One that is on show is read again.
    void setLogTerms(LogTerms terms);
    const LogTerms& logTerms() const { return terms_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Null if there is none. While another run is being read, it stays as it was.
    const std::shared_ptr<const RunSnapshot>& snapshot() const { return snapshot_; }
    /// Why the folder cannot be read. It is tried again now and then.
    const std::optional<Diagnostic>& problem() const { return problem_; }

signals:
    void changed();

private:
    BackgroundJob::Work reading(std::shared_ptr<const RunSnapshot> last);
    void publish(std::shared_ptr<const RunSnapshot> snapshot, std::optional<Diagnostic> problem);

    std::filesystem::path folder_;
    LogTerms terms_;
    std::shared_ptr<const RunSnapshot> snapshot_;
    std::optional<Diagnostic> problem_;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace forerun
