#include "widgets/document/runs/rehearsal_cache.h"

#include "core/execution/launch/control.h"
#include "core/execution/run/run.h"
#include "core/records/record.h"
#include "widgets/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace forerun {
namespace {

constexpr std::size_t rehearsalsKept = 4;
constexpr int daysKept = 7;

QDir rehearsalCache() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/forerun/rehearsals");
}

QString prefixOf(const RunSubject& subject) {
    return QString::fromStdString(digestOf({subject.workflowName, subject.workdir.string()})) + '-';
}

bool isPlaying(const std::filesystem::path& folder) {
    try {
        return openRun(folder).state == RunState::Running;
    } catch (const InputError&) {
        return false;
    }
}

void removeRehearsal(const std::filesystem::path& folder) {
    std::error_code leftForNextTime;
    if (!isPlaying(folder)) {
        std::filesystem::remove_all(folder, leftForNextTime);
    }
}

} // namespace

std::vector<std::filesystem::path> rehearsalsOf(const RunSubject& subject) {
    std::vector<std::filesystem::path> folders;
    for (const QFileInfo& entry :
         rehearsalCache().entryInfoList({prefixOf(subject) + '*'}, QDir::Dirs, QDir::Name)) {
        folders.push_back(toPath(entry.absoluteFilePath()));
    }
    return folders;
}

std::filesystem::path makeRoomForRehearsal(const RunSubject& subject) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDir cache = rehearsalCache();
    for (const QFileInfo& entry : cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (entry.lastModified().daysTo(now) > daysKept) {
            removeRehearsal(toPath(entry.absoluteFilePath()));
        }
    }
    const std::vector<std::filesystem::path> own = rehearsalsOf(subject);
    for (std::size_t i = 0; i + rehearsalsKept < own.size(); ++i) {
        removeRehearsal(own[i]);
    }
    if (!own.empty() && isPlaying(own.back())) {
        cancelRun(own.back());
    }
    cache.mkpath(cache.path());
    return toPath(cache.absoluteFilePath(prefixOf(subject) + now.toString(u"yyyyMMdd-HHmmss-zzz")));
}

} // namespace forerun
