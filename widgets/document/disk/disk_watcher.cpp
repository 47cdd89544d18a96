#include "widgets/document/disk/disk_watcher.h"

#include <QFile>

namespace forerun {

DiskWatcher::DiskWatcher(const Document& document) : document_(document) {
    connect(&timer_, &QTimer::timeout, this, &DiskWatcher::check);
    // What was just read or written needs no look at the disk to be taken off the list.
    const auto forget = [this] {
        found_.clear();
        compare({});
        check();
    };
    connect(&document, &Document::opened, this, forget);
    connect(&document, &Document::saved, this, forget);
    connect(&document, &Document::stateChanged, this, [this] { compare(document_.stamps()); });
    timer_.start(std::chrono::seconds(1));
}

void DiskWatcher::ignore(const QString& file) {
    ignored_[toPath(file)] = found_[toPath(file)];
    changedFiles_.removeAll(file);
}

void DiskWatcher::check() {
    if (job_.isRunning()) {
        return;
    }
    job_.start([this, known = document_.stamps()](const Progress&) {
        FileStamps found;
        for (const auto& [file, stamp] : known) {
            found[file] = stampOf(file);
        }
        return [this, known, found] {
            // Otherwise the change may be a save of our own.
            if (!document_.isUsingFiles() && known == document_.stamps()) {
                found_ = found;
                compare(known);
            }
        };
    });
}

void DiskWatcher::compare(const FileStamps& known) {
    changedFiles_.clear();
    for (const auto& [file, stamp] : found_) {
        const auto old = known.find(file);
        if (old != known.end() && !stamp.empty() && stamp != old->second &&
            stamp != ignored_[file]) {
            changedFiles_ += QFile::decodeName(file.c_str());
        }
    }
    emit checked();
}

} // namespace forerun
