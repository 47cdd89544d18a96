#include "widgets/document/runs/run_list.h"

#include "core/execution/launch/control.h"
#include "widgets/document/runs/rehearsal_cache.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QDeadlineTimer>

#include <set>

namespace forerun {
namespace {

constexpr int listPauseMs = 1'500;
// The journals that one pass has no time for are left to the next.
constexpr int journalBudgetMs = 400;

std::set<std::filesystem::path> foldersOf(const RunSubject& subject) {
    std::set<std::filesystem::path> folders;
    try {
        std::ranges::copy(runsIn(subject.workdir), std::inserter(folders, folders.end()));
    } catch (const InputError&) {
        folders.clear(); // Another user's runs are private. Launching one says what is wrong.
    }
    std::ranges::copy(rehearsalsOf(subject), std::inserter(folders, folders.end()));
    return folders;
}

} // namespace

/// Remembers what it has read, so that a pass over runs that have ended costs a `stat` each.
class RunList::Reader {
public:
    std::vector<ListedRun> list(const std::optional<RunSubject>& subject,
                                const std::vector<std::filesystem::path>& included,
                                const Progress& progress) {
        auto folders = subject ? foldersOf(*subject) : std::set<std::filesystem::path>();
        folders.insert(included.begin(), included.end());
        std::erase_if(known_, [&](const auto& entry) {
            return !folders.contains(entry.first) || !isRunFolder(entry.first);
        });
        std::vector<Known*> wanted;
        for (const std::filesystem::path& folder : folders) {
            Known* run = find(folder);
            if (run != nullptr &&
                (run->listed.subject == subject || std::ranges::count(included, folder) > 0)) {
                wanted.push_back(run);
            }
        }
        std::ranges::sort(wanted, std::greater<>(), [](Known* run) { return run->listed.began; });
        std::vector<ListedRun> runs;
        const QDeadlineTimer budget(journalBudgetMs);
        for (Known* run : wanted) {
            progress.check();
            if (!budget.hasExpired()) {
                readJournal(*run);
            }
            runs.push_back(run->listed);
        }
        return runs;
    }

private:
    struct Known {
        ListedRun listed;
        std::optional<std::uintmax_t> journalSize;
        std::optional<Run> live;
    };

    Known* find(const std::filesystem::path& folder) {
        try {
            if (!known_.contains(folder)) {
                const RunHeading heading = readRunHeading({folder});
                known_[folder].listed = {
                    folder,          heading.id,    {heading.workflowName, heading.workdir},
                    heading.project, heading.began, heading.options.rehearsal.has_value()};
            }
            return &known_[folder];
        } catch (const InputError&) {
            return nullptr; // It may be half written. Opening it says what is wrong.
        }
    }

    static void readJournal(Known& known) {
        const std::uintmax_t size = journalSizeOf({known.listed.folder});
        if (std::exchange(known.journalSize, size) == size && !known.live) {
            return;
        }
        known.listed.state.reset();
        known.listed.took.reset();
        try {
            if (known.live) {
                refresh(*known.live);
            } else {
                known.live = openRun(known.listed.folder);
            }
            known.listed.state = known.live->state;
            if (known.live->history.end()) {
                known.listed.took = known.live->now;
            }
        } catch (const InputError&) {
            known.live.reset();
        }
        if (known.listed.state != RunState::Running) {
            known.live.reset();
        }
    }

    std::map<std::filesystem::path, Known> known_;
};

RunList::RunList(Activity& activity)
    : reader_(std::make_shared<Reader>()), job_(activity, tr("Looking for runs")) {
    pause_.setSingleShot(true);
    pause_.setInterval(listPauseMs);
    connect(&pause_, &QTimer::timeout, this, [this] { job_.startQuietly(looking()); });
    connect(&job_, &BackgroundJob::cancelled, &pause_, qOverload<>(&QTimer::start));
    connect(&job_, &BackgroundJob::failed, &pause_, qOverload<>(&QTimer::start));
}

void RunList::setSubject(std::optional<RunSubject> subject) {
    subject_ = std::move(subject);
    included_.clear();
    logs_.clear();
    runs_.clear();
    lookAgain();
    emit changed();
}

void RunList::include(const std::filesystem::path& folder) {
    included_.push_back(folder);
    lookAgain();
}

void RunList::includeLog(const ListedRun& run) {
    if (std::ranges::count(logs_, run) == 0) {
        std::erase_if(logs_, [&](const ListedRun& old) { return old.folder == run.folder; });
        logs_.push_back(run);
        lookAgain();
    }
}

void RunList::lookAgain() {
    pause_.stop();
    if (subject_ || !included_.empty() || !logs_.empty()) {
        job_.start(looking());
    } else {
        job_.abandon();
    }
}

BackgroundJob::Work RunList::looking() {
    return [this, reader = reader_, subject = subject_, included = included_,
            logs = logs_](const Progress& progress) {
        std::vector<ListedRun> runs = reader->list(subject, included, progress);
        runs.insert(runs.begin(), logs.begin(), logs.end());
        return [this, runs] {
            pause_.start();
            if (runs != runs_) {
                runs_ = runs;
                emit changed();
            }
        };
    };
}

} // namespace forerun
