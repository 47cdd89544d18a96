// One value above zero, moved on a logarithmic scale or typed.
#pragma once

#include <QWidget>
#include <functional>

class QDoubleSpinBox;
class QSlider;

namespace forerun {

class ValueSlider : public QWidget {
    Q_OBJECT

public:
    /// The slider and the number get these accessible names.
    ValueSlider(const QString& sliderName, const QString& numberName);

    /// The slider reaches so far, but any value can be typed. Whole numbers stay whole.
    void offer(double least, double most, double value);
    /// The slider stops only at what this makes of a value.
    void setSnap(std::function<double(double)> snap) { snap_ = std::move(snap); }
    double value() const;

signals:
    void changed(double value);

private:
    void follow(double value);

    double least_ = 1;
    double most_ = 2;
    std::function<double(double)> snap_;
    QSlider* slider_;
    QDoubleSpinBox* number_;
};

} // namespace forerun
