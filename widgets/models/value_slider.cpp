#include "widgets/models/value_slider.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QtMath>
#include <cmath>

namespace forerun {
namespace {

constexpr int sliderSteps = 200;

} // namespace

ValueSlider::ValueSlider(const QString& sliderName, const QString& numberName)
    : slider_(new QSlider(Qt::Horizontal)), number_(new QDoubleSpinBox) {
    slider_->setAccessibleName(sliderName);
    slider_->setRange(0, sliderSteps);
    slider_->setMinimumWidth(70);
    number_->setAccessibleName(numberName);
    number_->setKeyboardTracking(false);
    number_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 13);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider_, 1);
    row->addWidget(number_);
    setFocusProxy(slider_);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        const double wanted =
            least_ * std::pow(most_ / least_, static_cast<double>(step) / sliderSteps);
        const QSignalBlocker blocker(number_);
        number_->setValue(snap_ ? snap_(wanted) : wanted);
        emit changed(value());
    });
    connect(number_, &QDoubleSpinBox::valueChanged, this, [this](double typed) {
        follow(typed);
        emit changed(typed);
    });
}

void ValueSlider::offer(double least, double most, double value) {
    least_ = least;
    most_ = most;
    const QSignalBlocker blocker(number_);
    const bool isWhole = least == std::floor(least) && value == std::floor(value);
    number_->setDecimals(isWhole ? 0 : std::clamp(2 - qFloor(std::log10(least)), 4, 12));
    number_->setRange(std::min(value, std::pow(10, -number_->decimals())), 1e15);
    number_->setValue(value);
    follow(value);
}

double ValueSlider::value() const {
    return number_->value();
}

void ValueSlider::follow(double value) {
    const QSignalBlocker blocker(slider_);
    slider_->setValue(qRound(sliderSteps * std::log(std::max(value, least_) / least_) /
                             std::log(most_ / least_)));
}

} // namespace forerun
