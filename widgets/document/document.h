// The open project: its current value, its undo history, and its file.
#pragma once

#include "core/project/project.h"
#include "widgets/document/background_job.h"

#include <QUndoStack>

namespace forerun {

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

    /// Adds workflows, pools and models as one edit; a project among the files replaces this one
    /// first. If any file is refused, nothing changes.
    void open(const QStringList& files);
    void save(const QString& file);
    void clear();

    /// What the last opening, saving or refused edit had to say.
    const Warnings& problems() const { return problems_; }
    void report(Warnings problems);

signals:
    void projectChanged();
    void problemsChanged();
    void opened(const QStringList& files);
    void saved();
    void saveFailed();
    /// The path or the modified mark has changed.
    void stateChanged();

private:
    class Edit;
    struct Opened;

    static Opened read(const QStringList& files, const Progress& progress);
    void adopt(const Opened& result);
    void setProject(Project project);
    void reset(Project project, QString file);

    Project project_;
    QString path_;
    QUndoStack history_;
    Warnings problems_;
    QStringList filesToOpen_;
    BackgroundJob opening_;
    BackgroundJob saving_;
};

std::filesystem::path toPath(const QString& file);

} // namespace forerun
