// The moment of a run that is on show, and the stretch of time around it: live, paused or replayed.
#pragma once

#include "widgets/common/gantt/time_window.h"

#include <QElapsedTimer>
#include <QTimer>

namespace forerun {

class Playhead : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { AtEnd, Paused, Playing };

    Playhead();

    Mode mode() const { return mode_; }
    double time() const { return time_; }
    double end() const { return end_; }
    bool isLive() const { return isLive_; }
    bool isMoving() const { return mode_ == Mode::Playing || (mode_ == Mode::AtEnd && isLive_); }
    Interval window() const { return window_.shown(); }

    /// For another run.
    void reset();
    /// How far the run has come, and whether it goes on.
    void setEnd(double end, bool isLive);

    /// Pauses what moves, and otherwise plays: from the start, if it is at the end.
    void toggle();
    /// A replay goes on from there, and anything else pauses.
    void seek(double time);
    /// By a share of the window.
    void step(double share) { seek(time_ + (share * window().length())); }
    void goToEnd();
    void setSpeed(double speed) { speed_ = speed; }

    void zoom(double factor, double anchor);
    void showAll();
    /// Pauses within `stretch`, and zooms to it, unless it can be seen well as it is.
    void reveal(Interval stretch);

signals:
    void changed();

private:
    void advance();
    void moveTo(double time, Mode mode);

    Mode mode_ = Mode::AtEnd;
    double time_ = 0;
    double end_ = 0;
    double speed_ = 1;
    bool isLive_ = false;
    bool isZoomed_ = false; ///< By the user.
    TimeWindow window_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace forerun
