// Qt takes a container with a focus proxy for a stop of the Tab key, and jumps from there to the
// proxy, past whatever lies between. So a view's tool bar could never be reached.
#pragma once

#include <QWidget>

namespace forerun {

/// For a window's `focusNextPrevChild`: to its next or previous control. False if there is none.
bool stepFocus(QWidget& window, bool forwards);

} // namespace forerun
