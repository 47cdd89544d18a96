#include "widgets/common/gantt/time_window.h"

namespace forerun {

void TimeWindow::setEnd(double end) {
    const bool showedAll = shown_ == whole_;
    whole_ = wholeWindow(end);
    show(showedAll ? whole_ : shown_);
}

void TimeWindow::show(Interval window) {
    shown_ = confined(window, whole_);
    emit changed();
}

} // namespace forerun
