// Turns a project's records into the models of its active workflow, and keeps those up to date.
#pragma once

#include "core/project/study.h"

namespace forerun {

enum class Adopt : std::uint8_t {
    None, ///< Only the models that were learned before are fitted again.
    /// Also every kind with records gets a model, unless the user gave it another, or its tasks
    /// have times of their own. A time that was written for the kind moves to the library.
    All,
};

/// A learned model that no longer has records goes, and what it had replaced comes back.
Project learned(Project project, Adopt adopt, Warnings& warnings, const Progress& progress = {});

/// Notes the user's matches, from a kind of records to a kind of tasks or to none, without fitting
/// anything. Throws `InputError` for a kind that the project lacks.
Project withMatches(Project project, const std::map<std::string, std::string>& matches);

/// Gives the kind its fitted model, whatever it has now. The fit must have a model.
Project withFitAssigned(Project project, const GroupFit& fit);

/// Whether it was imported with a time for every task, and so has no use for fitted ones.
bool bringsOwnTimes(const Workflow& workflow);

/// The name of the model that was learned for that kind of task, or empty.
std::string learnedModelOf(const Project& project, const std::string& kind);

/// What a model that was made from this fit says of its origin.
Tree provenanceOf(const GroupFit& fit);

} // namespace forerun
