// Tells of files that changed on disk, and asks what to do about them.
#pragma once

#include "app/workbench/file_actions.h"
#include "widgets/document/disk/disk_watcher.h"
#include "widgets/panels/notice_bar.h"

namespace forerun {

class DiskNotice : public NoticeBar {
    Q_OBJECT

public:
    DiskNotice(Document& document, FileActions& files);

    const DiskWatcher& watcher() const { return watcher_; }

private:
    void refresh();
    void askAboutConflict();
    void askAboutProject();
    void askAboutImports();
    Answer reloadingProject();
    Answer ignoring(const QStringList& files);

    Document& document_;
    FileActions& files_;
    DiskWatcher watcher_;
    FileStamp conflict_; ///< The version of the project that a refused save meant to replace.
};

} // namespace forerun
