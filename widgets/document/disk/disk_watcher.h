// Notices when another program changes the project's file, or a file that it imported.
#pragma once

#include "widgets/document/document.h"

#include <QTimer>

namespace forerun {

/// It polls. Change notifications miss what other machines write to a network file system, and lose
/// track of a file that an editor replaces.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(const Document& document);

    /// Without those that are gone, which cannot be reloaded, and those that were ignored.
    const QStringList& changedFiles() const { return changedFiles_; }
    /// Keeps quiet about this file until it changes again.
    void ignore(const QString& file);

signals:
    /// `changedFiles` is up to date.
    void checked();

private:
    void check();
    void compare(const FileStamps& known);

    const Document& document_;
    FileStamps found_;
    FileStamps ignored_;
    QStringList changedFiles_;
    QTimer timer_;
    Activity unseen_; ///< Not the window's, whose progress bar would flicker.
    BackgroundJob job_{unseen_, {}};
};

} // namespace forerun
