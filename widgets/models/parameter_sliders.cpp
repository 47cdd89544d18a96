#include "widgets/models/parameter_sliders.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include <QGridLayout>
#include <QLabel>

namespace forerun {

ParameterSliders::ParameterSliders() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(2);
}

void ParameterSliders::offer(std::vector<Parameter> parameters, const Snap& snap) {
    while (const QLayoutItem* item = grid_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    parameters_ = std::move(parameters);
    sliders_.clear();
    for (int place = 0; const Parameter& parameter : parameters_) {
        const std::string& name = parameter.name;
        auto* slider =
            sliders_.emplace_back(new ValueSlider(tr("Slider of %1").arg(qt(name)), qt(name)));
        slider->offer(parameter.reach.least, parameter.reach.most, parameter.start);
        slider->setSnap([this, name, snap](double wanted) {
            Scope moved = point();
            moved.set(name, wanted);
            return snap ? snap(moved, name) : wanted;
        });
        connect(slider, &ValueSlider::changed, this, &ParameterSliders::changed);
        grid_->addWidget(plainLabel(qt(shortened(name, 20))), place / 2, 2 * (place % 2));
        grid_->addWidget(slider, place / 2, (2 * (place % 2)) + 1);
        ++place;
    }
}

Scope ParameterSliders::point() const {
    Scope values;
    for (std::size_t at = 0; at < sliders_.size(); ++at) {
        values.set(parameters_[at].name, sliders_[at]->value());
    }
    return values;
}

} // namespace forerun
