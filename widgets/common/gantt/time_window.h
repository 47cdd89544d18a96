// The stretch of time on show, shared by the charts and the overview.
#pragma once

#include "core/chart/time_scale.h"

#include <QObject>

namespace forerun {

class TimeWindow : public QObject {
    Q_OBJECT

public:
    Interval shown() const { return shown_; }
    Interval whole() const { return whole_; }

    /// A view of everything stays one; a zoomed view stays where it is.
    void setEnd(double end);
    void show(Interval window);
    void showAll() { show(whole_); }
    void zoom(double factor, double anchor) { show(zoomed(shown_, factor, anchor, whole_)); }
    void pan(double seconds) { show({shown_.start + seconds, shown_.end + seconds}); }

signals:
    void changed();

private:
    Interval whole_ = wholeWindow(0);
    Interval shown_ = whole_;
};

} // namespace forerun
