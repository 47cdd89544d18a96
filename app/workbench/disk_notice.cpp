#include "app/workbench/disk_notice.h"

#include <QFileInfo>

namespace forerun {

DiskNotice::DiskNotice(Document& document, FileActions& files)
    : NoticeBar(tr("Changes on disk")), document_(document), files_(files), watcher_(document) {
    connect(&watcher_, &DiskWatcher::checked, this, &DiskNotice::refresh);
    connect(&document, &Document::saveConflicted, this, [this] {
        conflict_ = document_.stamps()[toPath(document_.path())];
        refresh();
    });
}

void DiskNotice::refresh() {
    // Reloading, overwriting or leaving the project each settle a conflict.
    if (conflict_ != document_.stamps()[toPath(document_.path())]) {
        conflict_.clear();
    }
    if (!conflict_.empty()) {
        askAboutConflict();
    } else if (watcher_.changedFiles().contains(document_.path())) {
        askAboutProject();
    } else if (!watcher_.changedFiles().isEmpty()) {
        askAboutImports();
    } else {
        hide();
    }
}

void DiskNotice::askAboutConflict() {
    ask(tr("Not saved: another program has changed “%1”, and saving would undo that.")
            .arg(QFileInfo(document_.path()).fileName()),
        {{tr("Save &As…"), [this] { files_.saveAs(); }},
         {tr("&Overwrite"), [this] { document_.overwrite(); }},
         reloadingProject()});
}

void DiskNotice::askAboutProject() {
    ask(tr("Another program has changed this project, “%1”.")
            .arg(QFileInfo(document_.path()).fileName()),
        {reloadingProject(), ignoring({document_.path()})});
}

void DiskNotice::askAboutImports() {
    const QStringList changed = watcher_.changedFiles();
    QStringList names;
    for (const QString& file : changed) {
        names += tr("“%1”").arg(QFileInfo(file).fileName());
    }
    ask(tr("Changed on disk: %1. Reloading replaces what was imported, and can be undone.")
            .arg(locale().createSeparatedList(names)),
        {{tr("&Reload"), [this, changed] { document_.open(changed); }}, ignoring(changed)});
}

NoticeBar::Answer DiskNotice::reloadingProject() {
    return {document_.isModified() ? tr("&Reload and Lose My Changes") : tr("&Reload"),
            [this] { document_.open({document_.path()}); }};
}

NoticeBar::Answer DiskNotice::ignoring(const QStringList& files) {
    return {tr("&Ignore"), [this, files] {
                for (const QString& file : files) {
                    watcher_.ignore(file);
                }
                refresh();
            }};
}

} // namespace forerun
