// Keeps the fits of a project's records up to date, and makes the edits that need new fits.
#pragma once

#include "core/project/learning.h"
#include "widgets/document/document.h"

#include <deque>

namespace forerun {

class RecordFitter : public QObject {
    Q_OBJECT

public:
    RecordFitter(Document& document, Activity& activity);

    /// Null without records, and until it has been wanted. While fitting, it stays as it was.
    const std::shared_ptr<const Study>& study() const { return study_; }
    bool isFitting() const { return fitting_.isRunning(); }
    /// Fitting takes time, so it is done only while a view shows the result.
    void setWanted(bool wanted);
    /// Tries again after the user has cancelled.
    void refit();

    // Each is one step to undo. They are made in the background, in the order they were asked for.
    /// Excludes a record from the fits, or brings it back.
    void toggleExcluded(const std::string& recordKey);
    void includeAgain(std::vector<std::string> recordKeys);
    /// An empty `taskKind` means none.
    void match(const std::string& recordKind, const std::string& taskKind);
    /// Gives a kind of task the model that its records make.
    void useFit(const std::string& taskKind);

signals:
    /// There is a new study, or none, or the fitting has started or stopped.
    void changed();

private:
    using Change = std::function<Project(Project, Warnings&, const Progress&)>;
    struct Edit {
        QString description;
        Change change;
    };

    void follow();
    void publish(std::shared_ptr<const Study> study);
    void enqueue(const QString& description, Change change);
    void startNextEdit();

    Document& document_;
    bool wanted_ = false;
    Project studied_; ///< What the study, or the one being made, is of.
    std::shared_ptr<const Study> study_;
    std::deque<Edit> edits_;
    BackgroundJob fitting_;
    BackgroundJob editing_;
};

} // namespace forerun
