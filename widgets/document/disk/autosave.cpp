#include "widgets/document/disk/autosave.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace forerun {

Autosave::Autosave(Document& document, const QString& folder)
    : document_(document), own_(std::make_shared<AutosaveSlot>(folder)),
      offers_(AutosaveSlot::claimAbandoned(folder)) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::seconds(2));
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&job_, &BackgroundJob::failed, this, &Autosave::failed);
    connect(&document, &Document::projectChanged, this, &Autosave::followDocument);
    connect(&document, &Document::stateChanged, this, &Autosave::followDocument);
    connect(&document, &Document::recovered, this, &Autosave::adopt);
    followDocument();
}

QString Autosave::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           QStringLiteral("/forerun/autosave");
}

void Autosave::followDocument() {
    if (!document_.isModified()) {
        discardOwn();
    } else if (!timer_.isActive()) { // Not restarted, or steady editing would never be kept.
        timer_.start();
    }
}

void Autosave::write() {
    if (job_.isRunning()) {
        timer_.start();
        return;
    }
    const QString& file = document_.path();
    const auto workflow = document_.project().workflows.active();
    const QString untitled = workflow ? QString::fromStdString(workflow->name) : QString();
    const AutosaveSlot::Label label{file.isEmpty() ? untitled : QFileInfo(file).fileName(), file,
                                    document_.stamps()[toPath(file)]};
    hasCopy_ = true;
    job_.start([this, slot = own_, project = document_.project(), label](const Progress&) {
        slot->write(project, label);
        return [this] { emit written(); };
    });
}

void Autosave::discardOwn() {
    timer_.stop();
    if (std::exchange(hasCopy_, false)) {
        removeLater(own_);
    }
}

void Autosave::removeLater(std::shared_ptr<AutosaveSlot> slot) {
    job_.start([slot = std::move(slot)](const Progress&) {
        slot->remove();
        return [] {};
    });
}

void Autosave::recoverOffer() {
    if (const AutosaveSlot* slot = offer()) {
        const AutosaveSlot::Label label = slot->label();
        document_.recover(slot->projectFile(), label.file, label.stamp);
    }
}

// The recovered slot becomes this window's own, so the work is on disk at every moment.
void Autosave::adopt(const QString& copy) {
    const auto found = std::ranges::find(offers_, copy, &AutosaveSlot::projectFile);
    if (found != offers_.end()) {
        discardOwn();
        own_ = *found;
        hasCopy_ = true;
        offers_.erase(found);
        emit offerChanged();
    }
}

void Autosave::discardOffer() {
    if (!offers_.empty()) {
        removeLater(offers_.front());
        postponeOffer();
    }
}

void Autosave::postponeOffer() {
    if (!offers_.empty()) {
        offers_.erase(offers_.begin());
        emit offerChanged();
    }
}

} // namespace forerun
