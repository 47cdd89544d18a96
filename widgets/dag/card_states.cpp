#include "widgets/dag/card_states.h"

#include "widgets/document/runs/run_snapshot.h"

namespace forerun {

std::vector<StateCounts> CardStates::of(const std::shared_ptr<const GraphPicture>& picture,
                                        const RunSnapshot* snapshot) {
    if (!picture || snapshot == nullptr) {
        return {};
    }
    if (picture_.lock() != picture || tasksOfRun_.lock() != snapshot->graph) {
        picture_ = picture;
        tasksOfRun_ = snapshot->graph;
        cards_.clear();
        const auto& byName = picture->tasks().taskByName;
        for (const TaskId task : snapshot->graph->tasks.ids()) {
            if (const auto own = byName.find(snapshot->graph->tasks[task].name);
                own != byName.end()) {
                cards_.emplace_back(task, picture->graph().vertexOf[own->second]);
            }
        }
    }
    std::vector<StateCounts> states(picture->cards().size());
    for (const auto& [task, card] : cards_) {
        states[card].add(snapshot->run.taskStates[task]);
    }
    return states;
}

} // namespace forerun
