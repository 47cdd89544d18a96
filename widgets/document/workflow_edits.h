// The edits of the active workflow and of the model library, each one step of the undo history.
// An edit that would break the workflow is refused: its reason is reported and false is returned.
#pragma once

#include "core/models/assignment.h"
#include "widgets/document/workspace.h"

#include <QCoreApplication>

namespace forerun {

struct DeadlineAdvice;

/// The steps at the two ends of an edge.
struct StepLink {
    std::string parent;
    std::string child;

    bool operator==(const StepLink&) const = default;
};

class WorkflowEdits {
    Q_DECLARE_TR_FUNCTIONS(forerun::WorkflowEdits)

public:
    explicit WorkflowEdits(Workspace& workspace)
        : workspace_(workspace), project_(workspace.document.project()) {}

    void newWorkflow();
    bool renameWorkflow(const std::string& name);
    bool setParameters(const std::string& text);
    /// Empty text removes it. A time of day becomes the time that is left until then.
    bool setDeadline(const std::string& text);
    bool setContracts(const QString& description, const ContractBook& book);
    bool setPlanning(const Planning& planning);
    /// Does nothing without a workflow.
    bool changePlanning(const std::function<void(Planning&)>& change);
    /// In place of any pin that the task has.
    bool pin(const Pin& pin);
    /// Without a name, all of them.
    bool unpin(const std::optional<std::string>& task);
    /// Takes the nodes, the quality and the percentile of the answer.
    bool follow(const DeadlineAdvice& advice);

    bool addTask(Point position);
    bool remove(const StepIds& steps);
    bool rename(const std::string& step, const std::string& newId);
    bool setField(const StepIds& steps, const std::string& key, const std::string& text);
    bool move(const Positions& moved);
    bool forgetPositions();

    /// With `replaced`, the new edge takes that one's place and its data.
    bool link(const StepLink& link, const std::optional<StepLink>& replaced = {});
    bool unlink(const StepLink& link);
    bool setEdgeData(const StepLink& link, const std::string& text);

    /// The steps as a workflow file, which is what the clipboard holds.
    std::string copy(const StepIds& steps) const;
    bool paste(const std::string& text);

    bool assign(const Assignment& assignment);
    bool storeModel(const std::string& name, StoredModel model);
    bool removeModel(const std::string& name);

private:
    /// What must still be possible after an edit.
    enum class Check : std::uint8_t { Expanding, Planning };

    bool apply(const QString& description, const std::function<void(Workflow&)>& change,
               Check depth = Check::Expanding);
    void check(Check depth) const;
    void cut(Workflow& workflow, const StepLink& link) const;
    void changeModels(const std::function<void(ModelLibrary&)>& change);
    void selectSteps(const StepIds& steps);

    Workspace& workspace_;
    Project project_;
};

} // namespace forerun
