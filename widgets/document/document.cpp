#include "widgets/document/document.h"

#include "core/base/files.h"
#include "core/formats/text/mapping_needed.h"
#include "core/project/open.h"
#include "core/project/storage/store.h"
#include "widgets/document/background_freeing.h"

#include <QFileInfo>
#include <QLockFile>

#include <utility>

namespace forerun {
namespace {

std::vector<std::string> originsOf(const Project& project) {
    std::vector<std::string> origins;
    for (const Entry<Workflow>& entry : project.workflows.entries) {
        origins.push_back(entry.origin);
    }
    for (const Entry<Pool>& entry : project.pools.entries) {
        origins.push_back(entry.origin);
    }
    for (const auto& [name, model] : *project.models) {
        origins.push_back(model.origin);
    }
    std::erase(origins, "");
    return origins;
}

void stampOrigins(const Project& project, FileStamps& stamps) {
    for (const std::string& origin : originsOf(project)) {
        stamps.try_emplace(origin, stampOf(origin));
    }
}

// The new stamp, or nothing if the file is not the expected one. No expectation accepts any.
std::optional<FileStamp> saveUnlessChanged(const Project& project, const QString& file,
                                           const FileStamp& expected) {
    // The lock that imports take, so that none lands between the check and the save. Where no lock
    // file can be made, the save fails too, and with a better message.
    constexpr int patienceMs = 120'000;
    QLockFile lock(QFileInfo(file).absoluteFilePath() + QStringLiteral(".lock"));
    if (!lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError) {
        throw InputError({toPath(file)},
                         Document::tr("another program holds the project").toStdString(),
                         Document::tr("try again when it has ended").toStdString());
    }
    const FileStamp found = stampOf(toPath(file));
    if (!expected.empty() && !found.empty() && found != expected) {
        return std::nullopt;
    }
    saveProject(project, toPath(file));
    return stampOf(toPath(file));
}

} // namespace

/// Projects share their parts, so holding a whole one before and after costs little.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Project after)
        : QUndoCommand(description), document_(document),
          before_(freedInBackground(document.project_)),
          after_(freedInBackground(std::move(after))) {}

    void undo() override { document_.setProject(*before_); }
    void redo() override { document_.setProject(*after_); }

private:
    Document& document_;
    std::shared_ptr<const Project> before_;
    std::shared_ptr<const Project> after_;
};

struct Document::Opened {
    std::optional<Project> project;
    QString projectFile;
    Project before; ///< What the other files were added to.
    Project after;
    Warnings warnings;
    FileStamps stamps;
    QString unmapped; ///< The table that stopped the reading, for the reason in `warnings`.
};

std::filesystem::path toPath(const QString& file) {
    return QFile::encodeName(file).toStdString();
}

Document::Document(Activity& activity)
    : opening_(activity, tr("Opening")),
      saving_(activity, tr("Saving"), BackgroundJob::Stopping::Never) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    connect(&saving_, &BackgroundJob::failed, this, [this] {
        emit saveFailed();
        startNextSave();
    });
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

void Document::open(const QStringList& files, FileHints hints) {
    // Files that are dropped while others are still being read join them.
    if (opening_.isRunning()) {
        hints.merge(hintsToOpen_);
    }
    filesToOpen_ = opening_.isRunning() ? filesToOpen_ + files : files;
    hintsToOpen_ = hints;
    opening_.start([this, all = filesToOpen_, hints,
                    snapshot = project_](const Progress& progress) {
        return [this, all, hints, result = read(all, hints, snapshot, progress)] {
            if (!result.unmapped.isEmpty()) {
                report(result.warnings);
                emit mappingNeeded(result.unmapped, all, hints);
            } else if (!result.project && result.before != project_) { // It was edited meanwhile.
                open(all, hints);
            } else {
                adopt(result);
                emit opened(all);
            }
        };
    });
}

Document::Opened Document::read(const QStringList& files, const FileHints& hints,
                                const Project& current, const Progress& progress) {
    Opened result;
    std::vector<OpenedFile> additions;
    for (const QString& file : files) {
        // Stamped first, so that a change during the reading is noticed afterwards.
        const std::string absolute = absolutePath(toPath(file));
        result.stamps[absolute] = stampOf(absolute);
        OpenedFile opened;
        try {
            opened = openFile(toPath(file), result.warnings, progress,
                              hints.contains(file) ? hints.at(file) : TableHints());
        } catch (const MappingNeeded& refusal) {
            Diagnostic reason = refusal.diagnostic();
            reason.remedy = tr("say how to read it, with File > Import Table").toStdString();
            return {.warnings = {reason}, .unmapped = file};
        }
        stampOrigins(opened.project, result.stamps);
        if (opened.kind == FileKind::Project && !result.project) {
            result.project = std::move(opened.project);
            result.projectFile = QFileInfo(file).absoluteFilePath();
        } else {
            Warnings toldAgainByThePlan;
            opened.project = checked(std::move(opened.project), toldAgainByThePlan, progress);
            additions.push_back(std::move(opened));
        }
    }
    result.before = result.project.value_or(current);
    result.after = withFiles(result.before, additions, result.warnings, progress);
    return result;
}

void Document::adopt(const Opened& result) {
    if (result.project) {
        reset(*result.project, result.projectFile);
    }
    for (const auto& [file, stamp] : result.stamps) {
        stamps_[file] = stamp;
    }
    // Files that were only looked at can be opened again, so closing need not ask about them.
    const bool onlyLooking = path_.isEmpty() && !isModified();
    edit(tr("Open files"), result.after);
    if (onlyLooking) {
        history_.setClean();
    }
    report(result.warnings);
}

void Document::recover(const QString& copy, const QString& file, const FileStamp& stamp) {
    filesToOpen_.clear();
    opening_.start([this, copy, file, stamp](const Progress& progress) {
        const Project project = loadProject(toPath(copy), progress);
        FileStamps known{{toPath(file), stamp}};
        stampOrigins(project, known);
        return [this, copy, file, project, known] {
            reset(project, file);
            stamps_ = known;
            history_.resetClean();
            report({});
            emit recovered(copy);
        };
    });
}

FileStamps Document::stamps() const {
    std::vector<std::string> files = originsOf(project_);
    if (!path_.isEmpty()) {
        files.push_back(toPath(path_));
    }
    FileStamps inUse;
    for (const std::string& file : files) {
        if (const auto known = stamps_.find(file); known != stamps_.end()) {
            inUse.insert(*known);
        }
    }
    return inUse;
}

void Document::save(const QString& file) {
    nextSave_ = QFileInfo(file).absoluteFilePath();
    // A save waits for the one before it, whose stamp it must expect.
    if (!saving_.isRunning()) {
        startNextSave();
    }
}

void Document::overwrite() {
    stamps_.erase(toPath(path_));
    save(path_);
}

void Document::startNextSave() {
    const QString file = std::exchange(nextSave_, {});
    if (file.isEmpty()) {
        return;
    }
    const bool isOwnFile = !path_.isEmpty() && QFileInfo(file) == QFileInfo(path_);
    const FileStamp expected = isOwnFile ? stamps_[toPath(path_)] : FileStamp();
    saving_.start([this, file, expected, snapshot = project_](const Progress&) {
        return [this, file, snapshot, stamp = saveUnlessChanged(snapshot, file, expected)] {
            if (stamp) {
                finishSave(file, snapshot, *stamp);
            } else {
                emit saveFailed();
                emit saveConflicted();
                startNextSave();
            }
        };
    });
}

void Document::finishSave(const QString& file, const Project& snapshot, const FileStamp& stamp) {
    path_ = file;
    stamps_[toPath(file)] = stamp;
    if (snapshot == project_) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
    report({});
    emit stateChanged();
    if (nextSave_.isEmpty()) {
        saving_.abandon(); // It is over, and whoever hears of that may want to save again.
        emit saved();
    } else {
        startNextSave();
    }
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
    const auto last = freedInBackground(std::exchange(project_, std::move(project)));
    emit projectChanged();
}

void Document::reset(Project project, QString file) {
    saving_.abandon();
    nextSave_.clear();
    stamps_.clear();
    path_ = std::move(file);
    history_.clear();
    setProject(std::move(project));
    emit replaced();
    emit stateChanged();
}

} // namespace forerun
