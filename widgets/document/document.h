// The open project: its current value, its undo history, and its file.
#pragma once

#include "core/formats/text/table_hints.h"
#include "core/project/project.h"
#include "widgets/document/background_job.h"
#include "widgets/document/disk/file_stamp.h"

#include <QUndoStack>

namespace forerun {

/// By file.
using FileHints = std::map<QString, TableHints>;

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Activity& activity);

    const Project& project() const { return project_; }
    /// Empty until the project is saved.
    const QString& path() const { return path_; }
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// The one way to change the project. An edit that changes nothing is dropped.
    void edit(const QString& description, Project after);

    /// Adds workflows, pools, models and records as one edit; a project among the files replaces
    /// this one first. If any file is refused, nothing changes.
    void open(const QStringList& files, FileHints hints = {});
    /// Writes nothing, and emits `saveConflicted`, if another program has changed the project's
    /// file.
    void save(const QString& file);
    /// Saves to the project's file, whatever has become of it.
    void overwrite();
    /// Opens `copy` as unsaved changes to `file`, which they were made to when it had `stamp`.
    void recover(const QString& copy, const QString& file, const FileStamp& stamp);
    void clear();

    /// The project's file and those that its parts came from, as they were last read or written.
    FileStamps stamps() const;
    bool isUsingFiles() const { return opening_.isRunning() || saving_.isRunning(); }

    /// What the last opening, saving or refused edit had to say.
    const Warnings& problems() const { return problems_; }
    void report(Warnings problems);

signals:
    void projectChanged();
    void problemsChanged();
    void opened(const QStringList& files);
    /// Nothing was opened, since `table` needs more hints than it was given.
    void mappingNeeded(const QString& table, const QStringList& files,
                       const forerun::FileHints& hints);
    void saved();
    void saveFailed();
    /// Follows `saveFailed`.
    void saveConflicted();
    void recovered(const QString& copy);
    /// Another project, or none, has taken this one's place.
    void replaced();
    /// The path or the modified mark has changed.
    void stateChanged();

private:
    class Edit;
    struct Opened;

    static Opened read(const QStringList& files, const FileHints& hints, const Project& current,
                       const Progress& progress);
    void adopt(const Opened& result);
    void startNextSave();
    void finishSave(const QString& file, const Project& snapshot, const FileStamp& stamp);
    void setProject(Project project);
    void reset(Project project, QString file);

    Project project_;
    QString path_;
    QUndoStack history_;
    Warnings problems_;
    FileStamps stamps_;
    QStringList filesToOpen_;
    FileHints hintsToOpen_;
    QString nextSave_;
    BackgroundJob opening_;
    BackgroundJob saving_;
};

std::filesystem::path toPath(const QString& file);

} // namespace forerun
