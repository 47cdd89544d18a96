#include "widgets/models/reuse/size_slider.h"

#include "widgets/common/facts/words.h"

#include <QComboBox>
#include <QHBoxLayout>

#include <cmath>

namespace forerun {

SizeSlider::SizeSlider()
    : parameter_(new QComboBox), slider_(new ValueSlider(tr("Size"), tr("Value"))) {
    parameter_->setAccessibleName(tr("Parameter"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(parameter_);
    row->addWidget(slider_, 1);
    connect(parameter_, &QComboBox::activated, this, [this] {
        showParameter();
        emit changed();
    });
    connect(slider_, &ValueSlider::changed, this, &SizeSlider::take);
}

void SizeSlider::offer(const std::vector<Scope>& measured, Scope start) {
    constexpr double reach = 30;
    size_ = std::move(start);
    reaches_.clear();
    parameter_->clear();
    for (const auto& [name, value] : size_.entries()) {
        double least = value;
        double most = measured.empty() ? value : 0;
        for (const Scope& size : measured) {
            least = std::min(least, *size.find(name));
            most = std::max(most, *size.find(name));
        }
        reaches_.emplace_back(least, std::max(reach * most, value));
        parameter_->addItem(qt(name));
    }
    setVisible(!reaches_.empty());
    if (!reaches_.empty()) {
        showParameter();
    }
}

std::string SizeSlider::parameter() const {
    return parameter_->currentText().toStdString();
}

double SizeSlider::farthest() const {
    return std::max(reaches_[parameter_->currentIndex()].second, *size_.find(parameter()));
}

void SizeSlider::showParameter() {
    const auto [least, most] = reaches_[parameter_->currentIndex()];
    slider_->offer(least, most, *size_.find(parameter()));
}

// The order of the parameters stays, since it is that of the box.
void SizeSlider::take(double value) {
    Scope moved;
    for (const auto& [name, before] : size_.entries()) {
        moved.set(name, name == parameter() ? value : before);
    }
    size_ = std::move(moved);
    emit changed();
}

} // namespace forerun
