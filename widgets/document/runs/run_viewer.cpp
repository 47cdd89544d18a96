#include "widgets/document/runs/run_viewer.h"

#include "core/records/past_run.h"

#include <algorithm>

namespace forerun {

RunViewer::RunViewer(Document& document, Activity& activity)
    : document_(document), job_(activity, tr("Drawing the run")) {
    connect(&document, &Document::projectChanged, this, &RunViewer::followProject);
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        chosen_.reset();
        publish(nullptr);
    });
    connect(&job_, &BackgroundJob::failed, this, [this, &document](const Diagnostic& error) {
        chosen_.reset();
        publish(nullptr);
        document.report({error});
    });
}

std::optional<EntryId> RunViewer::shownId() const {
    const bool hasPlan = document_.project().workflows.active() != nullptr;
    return chosen_ || hasPlan || runs_.empty() ? chosen_ : runs_.back().id;
}

RunViewer::Layout RunViewer::layout() const {
    return document_.project().workflows.active() ? layout_ : Layout::Alone;
}

void RunViewer::show(std::optional<EntryId> id, Layout layout) {
    chosen_ = id;
    layout_ = layout;
    followProject();
    if (id) {
        emit wanted();
    }
}

void RunViewer::followProject() {
    runs_ = document_.project().records.entries;
    std::erase_if(runs_, [](const Entry<RecordSet>& entry) { return !tellsOfRun(*entry.value); });
    if (std::ranges::find(runs_, chosen_, &Entry<RecordSet>::id) == runs_.end()) {
        chosen_.reset();
    }
    redraw();
}

void RunViewer::redraw() {
    const auto entry = std::ranges::find(runs_, shownId(), &Entry<RecordSet>::id);
    if (entry == runs_.end()) {
        job_.abandon();
        publish(nullptr);
        return;
    }
    job_.start([this, set = entry->value, project = document_.project()](const Progress&) {
        auto run = std::make_shared<const RecordedRun>(recordedRunOf(set, project));
        return [this, run] { publish(run); };
    });
    emit changed();
}

void RunViewer::publish(std::shared_ptr<const RecordedRun> run) {
    run_ = std::move(run);
    emit changed();
}

} // namespace forerun
