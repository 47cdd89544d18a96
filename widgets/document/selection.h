// The one selection that all views share. It goes by name, so it outlasts edits and re-planning.
#pragma once

#include "core/workflow/editing.h"

#include <QObject>

namespace forerun {

class Selection : public QObject {
    Q_OBJECT

public:
    /// An edge has two names: those of the tasks at its ends.
    enum class Type : std::uint8_t { Nothing, Task, Kind, Cluster, Edge };

    Type type() const { return type_; }
    /// In the order in which they were selected.
    const std::vector<std::string>& names() const { return names_; }
    /// The last of them.
    std::string name() const { return names_.empty() ? std::string() : names_.back(); }

    /// The task selected last.
    std::optional<TaskId> taskIn(const TaskGraph& graph) const;
    std::optional<KindId> kindIn(const TaskGraph& graph) const;
    std::optional<Arc> edgeIn(const TaskGraph& graph) const;
    /// The selected tasks, or all those of the selected kind.
    std::vector<TaskId> tasksIn(const TaskGraph& graph) const;
    StepIds stepsIn(const TaskGraph& graph) const;

    void select(Type type, std::string name) { selectAll(type, {std::move(name)}); }
    void selectAll(Type type, std::vector<std::string> names);
    void clear() { selectAll(Type::Nothing, {}); }

signals:
    void changed();
    // A view asks the inspector to show its form, or no longer to, or to take a new id.
    void editingWanted(bool wanted);
    void renameWanted();
    /// The Models view is asked to come forward with this model of the library.
    void modelWanted(const std::string& name);

private:
    Type type_ = Type::Nothing;
    std::vector<std::string> names_;
};

} // namespace forerun
