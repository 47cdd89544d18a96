#include "widgets/document/runs/run_follower.h"

#include "core/execution/attach/log_place.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QElapsedTimer>

namespace forerun {
namespace {

constexpr qint64 shortestPauseMs = 250;
constexpr int pauseAfterFailureMs = 5'000;
constexpr qint64 longestPauseMs = 2'000;
// Watching a large run must leave the cores to it.
constexpr qint64 pausePerReading = 3;

} // namespace

RunFollower::RunFollower(Activity& activity) : job_(activity, tr("Reading the run")) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { job_.startQuietly(reading(snapshot_)); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { follow({}); });
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        pause_.start(pauseAfterFailureMs);
        publish(nullptr, error);
    });
}

void RunFollower::follow(std::filesystem::path folder) {
    pause_.stop();
    folder_ = std::move(folder);
    if (folder_.empty()) {
        job_.abandon();
        publish(nullptr, std::nullopt);
    } else {
        job_.start(
            reading(snapshot_ && snapshot_->run.folder.root == folder_ ? snapshot_ : nullptr));
    }
}

void RunFollower::setLogTerms(LogTerms terms) {
    terms_ = std::move(terms);
    if (snapshot_ && snapshot_->run.attachment && snapshot_->run.folder.root == folder_) {
        pause_.stop();
        job_.start(reading(nullptr));
    }
}

BackgroundJob::Work RunFollower::reading(std::shared_ptr<const RunSnapshot> last) {
    return [this, folder = folder_, terms = terms_,
            last = std::move(last)](const Progress& progress) {
        QElapsedTimer clock;
        clock.start();
        auto next = last                 ? snapshotAfter(last, progress)
                    : isLogPlace(folder) ? snapshotOfLog(terms.attachTo(folder, progress), progress)
                                         : firstSnapshotOf(folder, progress);
        const qint64 pause = std::clamp(last ? pausePerReading * clock.elapsed() : 0,
                                        shortestPauseMs, longestPauseMs);
        return [this, next = std::move(next), pause] {
            pause_.start(static_cast<int>(pause));
            publish(next, std::nullopt);
        };
    };
}

void RunFollower::publish(std::shared_ptr<const RunSnapshot> snapshot,
                          std::optional<Diagnostic> problem) {
    if (snapshot != snapshot_ || problem || problem_) {
        snapshot_ = std::move(snapshot);
        problem_ = std::move(problem);
        emit changed();
    }
}

} // namespace forerun
