// Chooses the problem size at which a model is shown.
#pragma once

#include "core/math/scope.h"

#include "widgets/models/value_slider.h"
#include <QWidget>

class QComboBox;

namespace forerun {

/// It moves one parameter at a time, on a logarithmic scale. Any value can be typed.
class SizeSlider : public QWidget {
    Q_OBJECT

public:
    SizeSlider();

    /// `start` has every parameter. The slider reaches from the measured sizes to far beyond.
    void offer(const std::vector<Scope>& measured, Scope start);

    const Scope& value() const { return size_; }
    /// Empty if there is none.
    std::string parameter() const;
    double farthest() const;

signals:
    void changed();

private:
    void showParameter();
    void take(double value);

    Scope size_;
    std::vector<std::pair<double, double>> reaches_; ///< For each parameter.
    QComboBox* parameter_;
    ValueSlider* slider_;
};

} // namespace forerun
