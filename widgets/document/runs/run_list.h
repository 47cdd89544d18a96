// Finds the runs and rehearsals of a workflow, whoever started them, and keeps finding new ones.
#pragma once

#include "widgets/document/background_job.h"

#include <QTimer>

#include <filesystem>

namespace forerun {

enum class RunState : std::uint8_t;

/// What makes a run a workflow's.
struct RunSubject {
    std::string workflowName;
    std::filesystem::path workdir;

    bool operator==(const RunSubject&) const = default;
};

struct ListedRun {
    std::filesystem::path folder;
    std::string id;
    RunSubject subject;
    std::filesystem::path project;
    double began = 0;
    bool rehearsal = false;
    std::optional<RunState> state; ///< Absent until its journal has been read, or if it cannot be.
    std::optional<double> took;    ///< Once it has ended.

    bool operator==(const ListedRun&) const = default;
};

class RunList : public QObject {
    Q_OBJECT

public:
    explicit RunList(Activity& activity);

    /// The newest first.
    const std::vector<ListedRun>& runs() const { return runs_; }
    const std::optional<RunSubject>& subject() const { return subject_; }

    /// Starts a new list.
    void setSubject(std::optional<RunSubject> subject);
    /// Lists this one too, wherever it is and whatever it ran.
    void include(const std::filesystem::path& folder);
    /// Lists the run of another engine's log too, as it stands.
    void includeLog(const ListedRun& run);
    void lookAgain();

signals:
    void changed();

private:
    class Reader;

    BackgroundJob::Work looking();

    std::optional<RunSubject> subject_;
    std::vector<std::filesystem::path> included_;
    std::vector<ListedRun> logs_;
    std::vector<ListedRun> runs_;
    std::shared_ptr<Reader> reader_; ///< Only the job's thread uses it.
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace forerun
