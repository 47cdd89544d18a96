#include "widgets/document/disk/autosave_slot.h"

#include "core/base/files.h"
#include "core/project/storage/store.h"
#include "widgets/document/document.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace forerun {

AutosaveSlot::AutosaveSlot(const QString& folder)
    : AutosaveSlot(folder, QUuid::createUuid().toString(QUuid::Id128)) {}

AutosaveSlot::AutosaveSlot(const QString& folder, const QString& name)
    : path_(QDir(folder).filePath(name + QStringLiteral(".unsaved"))),
      lock_(path_ + QStringLiteral(".lock")) {
    lock_.setStaleLockTime(0); // Only the end of its process frees a lock, however old.
}

std::vector<std::shared_ptr<AutosaveSlot>> AutosaveSlot::claimAbandoned(const QString& folder) {
    std::vector<std::shared_ptr<AutosaveSlot>> claimed;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({QStringLiteral("*.unsaved")}, QDir::Dirs | QDir::NoSymLinks)) {
        auto slot = std::make_shared<AutosaveSlot>(folder, entry.completeBaseName());
        if (!slot->lock_.tryLock(0)) {
            continue;
        }
        if (QFile::exists(slot->projectFile())) {
            claimed.push_back(std::move(slot));
        } else {
            slot->remove();
        }
    }
    std::ranges::sort(
        claimed, [](const auto& a, const auto& b) { return a->lastWritten() > b->lastWritten(); });
    return claimed;
}

QString AutosaveSlot::projectFile() const {
    return path_ + QStringLiteral("/project.forerun");
}

QString AutosaveSlot::labelFile() const {
    return path_ + QStringLiteral("/label.json");
}

AutosaveSlot::Label AutosaveSlot::label() const {
    QFile file(labelFile());
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    return {json["title"].toString(), json["file"].toString(),
            json["stamp"].toString().toStdString()};
}

QDateTime AutosaveSlot::lastWritten() const {
    return QFileInfo(projectFile()).lastModified();
}

void AutosaveSlot::write(const Project& project, const Label& label) {
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    const QString folder = QFileInfo(path_).path();
    // The lock comes before the slot's folder, or another window could take that for abandoned.
    if (!QDir().mkpath(folder) || !(lock_.isLocked() || lock_.tryLock(0)) ||
        !(QFileInfo(path_).isDir() || QDir().mkdir(path_, ownerOnly))) {
        throw InputError(
            {toPath(folder)},
            QCoreApplication::translate("forerun::AutosaveSlot", "cannot write to this folder")
                .toStdString(),
            QCoreApplication::translate("forerun::AutosaveSlot",
                                        "check its permissions and free space")
                .toStdString());
    }
    // A crash between the two leaves an old stamp, which at worst asks once too often.
    saveProject(project, toPath(projectFile()));
    const QJsonObject json{{"title", label.title},
                           {"file", label.file},
                           {"stamp", QString::fromStdString(label.stamp)}};
    writeFile(toPath(labelFile()), QJsonDocument(json).toJson().toStdString());
}

void AutosaveSlot::remove() {
    if (lock_.isLocked()) {
        QDir(path_).removeRecursively();
        lock_.unlock();
    }
}

} // namespace forerun
