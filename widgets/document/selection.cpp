#include "widgets/document/selection.h"

namespace forerun {

std::optional<TaskId> Selection::taskIn(const TaskGraph& graph) const {
    return type_ == Type::Task ? graph.find(name_) : std::nullopt;
}

std::optional<KindId> Selection::kindIn(const TaskGraph& graph) const {
    const auto found =
        type_ == Type::Kind ? std::ranges::find(graph.kinds, name_) : graph.kinds.end();
    return found == graph.kinds.end() ? std::nullopt
                                      : std::optional(KindId(found - graph.kinds.begin()));
}

void Selection::select(Type type, std::string name) {
    if (type != type_ || name != name_) {
        type_ = type;
        name_ = std::move(name);
        emit changed();
    }
}

} // namespace forerun
