#include "widgets/document/document.h"

#include "core/project/open.h"
#include "core/project/store.h"

#include <QFileInfo>

namespace forerun {

/// Projects share their parts, so holding a whole one before and after costs little.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Project after)
        : QUndoCommand(description), document_(document), before_(document.project_),
          after_(std::move(after)) {}

    void undo() override { document_.setProject(before_); }
    void redo() override { document_.setProject(after_); }

private:
    Document& document_;
    Project before_;
    Project after_;
};

struct Document::Opened {
    std::optional<Project> project;
    QString projectFile;
    std::vector<Project> additions;
    Warnings warnings;
};

std::filesystem::path toPath(const QString& file) {
    return QFile::encodeName(file).toStdString();
}

Document::Document(Activity& activity)
    : opening_(activity, tr("Opening")),
      saving_(activity, tr("Saving"), BackgroundJob::Stopping::Never) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    connect(&saving_, &BackgroundJob::failed, this, &Document::saveFailed);
    for (const BackgroundJob* job : {&opening_, &saving_}) {
        connect(job, &BackgroundJob::failed, this,
                [this](const Diagnostic& error) { report({error}); });
    }
}

void Document::edit(const QString& description, Project after) {
    if (after == project_) {
        return;
    }
    report({});
    history_.push(new Edit(*this, description, std::move(after)));
}

void Document::open(const QStringList& files) {
    // Files that are dropped while others are still being read join them.
    filesToOpen_ = opening_.isRunning() ? filesToOpen_ + files : files;
    opening_.start([this, all = filesToOpen_](const Progress& progress) {
        return [this, all, result = read(all, progress)] {
            adopt(result);
            emit opened(all);
        };
    });
}

Document::Opened Document::read(const QStringList& files, const Progress& progress) {
    Opened result;
    for (const QString& file : files) {
        OpenedFile opened = openFile(toPath(file), result.warnings, progress);
        if (opened.kind == FileKind::Project && !result.project) {
            result.project = std::move(opened.project);
            result.projectFile = QFileInfo(file).absoluteFilePath();
        } else {
            Warnings toldAgainByThePlan;
            result.additions.push_back(
                checked(std::move(opened.project), toldAgainByThePlan, progress));
        }
    }
    return result;
}

void Document::adopt(const Opened& result) {
    if (result.project) {
        reset(*result.project, result.projectFile);
    }
    Project after = project_;
    for (const Project& addition : result.additions) {
        after = merged(std::move(after), addition);
    }
    // Files that were only looked at can be opened again, so closing need not ask about them.
    const bool onlyLooking = path_.isEmpty() && !isModified();
    edit(tr("Open files"), std::move(after));
    if (onlyLooking) {
        history_.setClean();
    }
    report(result.warnings);
}

void Document::save(const QString& file) {
    saving_.start([this, file, snapshot = project_](const Progress&) {
        saveProject(snapshot, toPath(file));
        return [this, file, snapshot] {
            path_ = QFileInfo(file).absoluteFilePath();
            if (snapshot == project_) {
                history_.setClean();
            } else {
                history_.resetClean();
            }
            report({});
            emit stateChanged();
            emit saved();
        };
    });
}

void Document::clear() {
    opening_.abandon();
    reset({}, {});
    report({});
}

void Document::report(Warnings problems) {
    problems_ = std::move(problems);
    emit problemsChanged();
}

void Document::setProject(Project project) {
    project_ = std::move(project);
    emit projectChanged();
}

void Document::reset(Project project, QString file) {
    saving_.abandon();
    path_ = std::move(file);
    history_.clear();
    setProject(std::move(project));
    emit stateChanged();
}

} // namespace forerun
