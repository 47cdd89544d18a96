// What a run's records did to the predictions of each kind of task.
#pragma once

#include "core/project/runs/run_learning.h"

#include <QString>

class QWidget;

namespace forerun {

/// The kinds whose times changed most, in a line: "align 2 s → 1.4 s, sort unknown → 3 s".
QString largestChangesOf(std::vector<ModelChange> changes);
void showLessonDialog(const std::vector<ModelChange>& changes, QWidget* parent);

} // namespace forerun
