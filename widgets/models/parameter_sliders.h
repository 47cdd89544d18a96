// A slider for each of a model's parameters, two to a row.
#pragma once

#include "core/math/scope.h"
#include "widgets/models/value_slider.h"

class QGridLayout;

namespace forerun {

struct SliderReach {
    double least = 1;
    double most = 2;
};

class ParameterSliders : public QWidget {
    Q_OBJECT

public:
    struct Parameter {
        std::string name;
        SliderReach reach;
        double start = 1;
    };
    /// The value at which the slider of `name` stops, for its own in `point`.
    using Snap = std::function<double(const Scope& point, const std::string& name)>;

    ParameterSliders();

    void offer(std::vector<Parameter> parameters, const Snap& snap = {});
    const std::vector<Parameter>& parameters() const { return parameters_; }
    Scope point() const;

signals:
    void changed();

private:
    QGridLayout* grid_;
    std::vector<Parameter> parameters_;
    std::vector<ValueSlider*> sliders_;
};

} // namespace forerun
