// Lets the project learn from its runs as they end, each as one edit, and tells what changed.
#pragma once

#include "widgets/document/workspace.h"
#include "widgets/panels/notice_bar.h"

#include <set>

namespace forerun {

struct Lesson;

class LearningNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit LearningNotice(Workspace& workspace);

    /// At the user's wish, from any run.
    void learnFrom(const std::filesystem::path& folder);

private:
    void learnFromNext();
    bool isDue(const ListedRun& run) const;
    QString settledKeyOf(const QString& ending) const;
    void start(const std::filesystem::path& folder, bool asked);
    void adopt(const Lesson& lesson, const QString& runName);
    void finish();

    Workspace& workspace_;
    /// The endings of runs that have been dealt with. An undo leaves them here.
    std::set<QString> handled_;
    bool learning_ = false;
    const QUndoCommand* edit_ = nullptr; ///< The one that the notice tells of.
    BackgroundJob job_;
};

} // namespace forerun
