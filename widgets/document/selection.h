// The one selection that all views share. It goes by name, so it outlasts edits and re-planning.
#pragma once

#include "core/workflow/task_graph.h"

#include <QObject>

namespace forerun {

class Selection : public QObject {
    Q_OBJECT

public:
    enum class Type : std::uint8_t { Nothing, Task, Kind, Cluster };

    Type type() const { return type_; }
    const std::string& name() const { return name_; }
    std::optional<TaskId> taskIn(const TaskGraph& graph) const;
    std::optional<KindId> kindIn(const TaskGraph& graph) const;

    void select(Type type, std::string name);
    void clear() { select(Type::Nothing, {}); }

signals:
    void changed();

private:
    Type type_ = Type::Nothing;
    std::string name_;
};

} // namespace forerun
