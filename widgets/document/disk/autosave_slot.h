// The place on disk of one window's unsaved work, locked for as long as a window holds it.
#pragma once

#include "core/project/project.h"
#include "widgets/document/disk/file_stamp.h"

#include <QDateTime>
#include <QLockFile>

namespace forerun {

class AutosaveSlot {
public:
    struct Label {
        QString title;
        QString file;    ///< The project's own; empty if it was never saved.
        FileStamp stamp; ///< Of `file`, as the window knew it.
    };

    /// A new slot. Nothing is on disk until it is written.
    explicit AutosaveSlot(const QString& folder);
    AutosaveSlot(const QString& folder, const QString& name);

    /// Takes the slots that hold work and whose windows are gone, the newest first.
    static std::vector<std::shared_ptr<AutosaveSlot>> claimAbandoned(const QString& folder);

    QString projectFile() const;
    Label label() const;
    QDateTime lastWritten() const;

    /// Throws `InputError`.
    void write(const Project& project, const Label& label);
    void remove();

private:
    QString labelFile() const;

    QString path_;
    QLockFile lock_;
};

} // namespace forerun
