#include "widgets/document/runs/run_monitor.h"

#include "core/base/files.h"
#include "widgets/document/runs/run_snapshot.h"

namespace forerun {
namespace {

std::optional<RunSubject> subjectOf(const Project& project) {
    const auto workflow = project.workflows.active();
    return workflow ? std::optional(RunSubject{workflow->name, absolutePath(workflow->workdir)})
                    : std::nullopt;
}

} // namespace

RunMonitor::RunMonitor(Document& document, Activity& activity)
    : document_(document), list_(activity), shown_(activity), compared_(activity) {
    connect(&document, &Document::projectChanged, this, &RunMonitor::followProject);
    connect(&document, &Document::replaced, this, &RunMonitor::reset);
    connect(&list_, &RunList::changed, this, &RunMonitor::attach);
    connect(&shown_, &RunFollower::changed, this, &RunMonitor::followRun);
    connect(&compared_, &RunFollower::changed, this, &RunMonitor::changed);
}

const RunSnapshot* RunMonitor::prominent() const {
    return shown() && (inFront_ || shown()->isRunning()) ? shown().get() : nullptr;
}

void RunMonitor::show(const std::filesystem::path& folder) {
    const std::filesystem::path absolute = absolutePath(folder);
    if (compared_.folder() == absolute) {
        compared_.follow({});
    }
    awaitsChoice_ = !shown() || shown_.folder() != absolute;
    if (awaitsChoice_) {
        shown_.setLogTerms({document_.project()});
    }
    shown_.follow(absolute);
    if (std::ranges::count(list_.runs(), absolute, &ListedRun::folder) == 0) {
        list_.include(absolute);
    }
    emit wanted();
}

void RunMonitor::reset() {
    workflowId_ = document_.project().workflows.activeId;
    awaitsChoice_ = false;
    seenRunning_.clear();
    shown_.follow({});
    compared_.follow({});
    list_.setSubject(subjectOf(document_.project()));
}

void RunMonitor::setInFront(bool inFront) {
    if (std::exchange(inFront_, inFront) != inFront && shown()) {
        emit changed();
    }
}

void RunMonitor::followProject() {
    const std::optional<RunSubject> subject = subjectOf(document_.project());
    const std::optional<RunSubject>& last = list_.subject();
    shown_.setLogTerms({document_.project(), shown_.logTerms().total});
    if (subject == last) {
        return;
    }
    const bool renamed = subject && last && subject->workdir == last->workdir &&
                         workflowId_ == document_.project().workflows.activeId;
    if (shown() && shown()->isRunning() && (renamed || shown()->run.attachment)) {
        list_.setSubject(subject);
        list_.include(shown_.folder());
    } else {
        reset();
    }
}

// A run that is newly seen going comes first, unless that would hide another that is going.
void RunMonitor::attach() {
    const std::vector<ListedRun>& runs = list_.runs();
    const ListedRun* choice = shown_.folder().empty() && !runs.empty() ? &runs.front() : nullptr;
    const auto own = std::ranges::find(runs, shown_.folder(), &ListedRun::folder);
    const bool taken =
        awaitsChoice_ || (own != runs.end() && own->state == RunState::Running && !own->rehearsal);
    for (const ListedRun& run : runs) {
        if (run.state == RunState::Running && !run.rehearsal &&
            std::ranges::count(seenRunning_, run.folder) == 0) {
            seenRunning_.push_back(run.folder);
            choice = taken ? choice : &run;
        }
    }
    if (choice != nullptr && choice->folder != shown_.folder()) {
        shown_.follow(choice->folder);
    }
}

void RunMonitor::followRun() {
    if (std::exchange(awaitsChoice_, false) && shown_.problem()) {
        document_.report({*shown_.problem()});
    }
    if (shown() && shown()->run.attachment) {
        const Run& run = shown()->run;
        list_.includeLog({.folder = run.folder.root,
                          .id = run.plan->id,
                          .began = run.plan->began,
                          .state = run.state,
                          .took = run.history.end() ? std::optional(run.now) : std::nullopt});
    }
    const auto state = shown() ? std::optional(shown()->run.state) : std::nullopt;
    if (std::exchange(lastState_, state) != state && state) {
        list_.lookAgain();
    }
    emit changed();
}

} // namespace forerun
