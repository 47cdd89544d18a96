#include "widgets/document/record_fitter.h"

namespace forerun {
namespace {

bool givesSameStudy(const Project& first, const Project& second) {
    return first.records == second.records && first.corrections == second.corrections &&
           first.pools == second.pools && first.workflows.active() == second.workflows.active();
}

Project withExcluded(Project project, const std::function<void(std::set<std::string>&)>& change) {
    Corrections corrections = *project.corrections;
    change(corrections.excluded);
    project.corrections = std::make_shared<const Corrections>(std::move(corrections));
    return project;
}

} // namespace

RecordFitter::RecordFitter(Document& document, Activity& activity)
    : document_(document), fitting_(activity, tr("Fitting")), editing_(activity, tr("Fitting")) {
    connect(&document, &Document::projectChanged, this, &RecordFitter::follow);
    connect(&fitting_, &BackgroundJob::cancelled, this, [this] { publish(nullptr); });
    connect(&fitting_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        document_.report({error});
        publish(nullptr);
    });
    connect(&editing_, &BackgroundJob::cancelled, this, [this] { edits_.clear(); });
    connect(&editing_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        document_.report({error});
        edits_.pop_front();
        startNextEdit();
    });
}

void RecordFitter::setWanted(bool wanted) {
    wanted_ = wanted;
    follow();
}

void RecordFitter::follow() {
    const Project& project = document_.project();
    if (project.records.entries.empty()) {
        studied_ = {};
        if (study_ || isFitting()) {
            publish(nullptr);
        }
    } else if (wanted_ && !givesSameStudy(project, studied_)) {
        refit();
    }
}

void RecordFitter::refit() {
    studied_ = document_.project();
    fitting_.start([this, project = studied_](const Progress& progress) {
        return [this, study = std::make_shared<const Study>(
                          studyOf(project, fitOptionsOf(project), progress))] { publish(study); };
    });
    emit changed();
}

void RecordFitter::publish(std::shared_ptr<const Study> study) {
    fitting_.abandon(); // It is over, and whoever hears of that may ask whether it is.
    study_ = std::move(study);
    emit changed();
}

void RecordFitter::toggleExcluded(const std::string& recordKey) {
    enqueue(tr("Exclude or include a record"), [recordKey](Project project, Warnings& warnings,
                                                           const Progress& progress) {
        const auto toggle = [&](std::set<std::string>& excluded) {
            if (excluded.erase(recordKey) == 0) {
                excluded.insert(recordKey);
            }
        };
        return learned(withExcluded(std::move(project), toggle), Adopt::None, warnings, progress);
    });
}

void RecordFitter::includeAgain(std::vector<std::string> recordKeys) {
    enqueue(tr("Include records"), [keys = std::move(recordKeys)](Project project,
                                                                  Warnings& warnings,
                                                                  const Progress& progress) {
        const auto include = [&](std::set<std::string>& excluded) {
            for (const std::string& key : keys) {
                excluded.erase(key);
            }
        };
        return learned(withExcluded(std::move(project), include), Adopt::None, warnings, progress);
    });
}

void RecordFitter::match(const std::string& recordKind, const std::string& taskKind) {
    enqueue(tr("Match records"),
            [=](Project project, Warnings& warnings, const Progress& progress) {
                return learned(withMatches(std::move(project), {{recordKind, taskKind}}),
                               Adopt::All, warnings, progress);
            });
}

// It fits anew, since edits that are still waiting may change the fit that the user saw.
void RecordFitter::useFit(const std::string& taskKind) {
    enqueue(tr("Use a fit"),
            [taskKind](const Project& project, Warnings&, const Progress& progress) {
                const Study study = studyOf(project, fitOptionsOf(project), progress);
                const GroupFit* fit = study.fitOfKind(taskKind);
                return fit != nullptr && fit->model() ? withFitAssigned(project, *fit) : project;
            });
}

void RecordFitter::enqueue(const QString& description, Change change) {
    edits_.push_back({description, std::move(change)});
    if (edits_.size() == 1) {
        startNextEdit();
    }
}

void RecordFitter::startNextEdit() {
    if (edits_.empty()) {
        return;
    }
    editing_.start(
        [this, edit = edits_.front(), before = document_.project()](const Progress& progress) {
            Warnings warnings;
            const Project after = edit.change(before, warnings, progress);
            return [this, description = edit.description, before, after, warnings] {
                const Project& now = document_.project();
                if (now == before) {
                    edits_.pop_front();
                    document_.edit(description, after);
                    document_.report(warnings);
                } else if (now.records != before.records) {
                    edits_.clear(); // They were meant for other records.
                }
                startNextEdit(); // The same one again, if the project was edited meanwhile.
            };
        });
}

} // namespace forerun
