#include "widgets/models/fit/fit_controls.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_words.h"

#include <QComboBox>

#include <algorithm>

namespace forerun {
namespace {

QString sliceText(const std::string& parameter, const Slice& slice) {
    const QString start =
        qt(shortened(parameter, 16)) + " = " + FitWords::valueOf(parameter, slice.least);
    return slice.least == slice.most ? start
                                     : start + u'–' + FitWords::valueOf(parameter, slice.most);
}

bool dependsOn(const MetricFit& fit, std::size_t parameter) {
    return fit.law && std::ranges::any_of(fit.law->regimes.back().candidates.front().terms,
                                          [&](const scaling::Term& term) {
                                              return !term.factors[parameter].isOne();
                                          });
}

} // namespace

FitControls::FitControls(QWidget& view)
    : metric_(addBox(tr("Metric"))), along_(addBox(tr("Along"))) {
    setAccessibleName(tr("Plot tools"));
    setIconSize({18, 18});
    layout()->setSpacing(3);
    for (SliceBox& each : sliceBoxes_) {
        each.box = addBox({});
        each.action = actions().back();
        connect(each.box, &QComboBox::activated, this, &FitControls::changed);
    }
    logX_ = addViewAction(*this, view, {}, tr("Log X"), {Qt::Key_X});
    logY_ = addViewAction(*this, view, {}, tr("Log Y"), {Qt::Key_Y});
    for (QAction* action : {logX_, logY_}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &FitControls::changed);
    }
    connect(metric_, &QComboBox::activated, this, [this] {
        fillAlong(true);
        fillSlices(true);
        emit changed();
    });
    connect(along_, &QComboBox::activated, this, [this] {
        fillSlices(true);
        emit changed();
    });
}

QComboBox* FitControls::addBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addWidget(box);
    return box;
}

void FitControls::setFit(std::shared_ptr<const GroupFit> fit, bool keepChoices) {
    fit_ = std::move(fit);
    const QString before = metric_->currentText(); // It stays from one kind to the next.
    metric_->clear();
    for (const MetricFit& part : fit_->metrics) {
        metric_->addItem(FitWords::nameOf(part.observations.metric));
    }
    metric_->setCurrentIndex(std::max(0, metric_->findText(before)));
    fillAlong(keepChoices);
    fillSlices(keepChoices);
    if (!keepChoices) {
        chooseScales();
    }
}

const MetricFit& FitControls::metric() const {
    return fit_->metrics[metric_->currentIndex()];
}

std::optional<std::size_t> FitControls::along() const {
    const QVariant index = along_->currentData();
    return index.isValid() ? std::optional<std::size_t>(index.toULongLong()) : std::nullopt;
}

void FitControls::fillAlong(bool keepChoice) {
    const QString before = along_->currentText();
    const MetricFit& fit = metric();
    along_->clear();
    int telling = -1;
    for (std::size_t i = 0; i < fit.observations.parameters.size(); ++i) {
        if (slicesOf(fit, i).size() > 1) {
            telling = telling < 0 && dependsOn(fit, i) ? along_->count() : telling;
            along_->addItem(tr("by %1").arg(qt(shortened(fit.observations.parameters[i], 24))),
                            qulonglong{i});
        }
    }
    if (along_->count() == 0 || !fit.observations.all.empty()) {
        along_->addItem(tr("by run"));
    }
    const int kept = keepChoice ? along_->findText(before) : -1;
    along_->setCurrentIndex(kept >= 0 ? kept : std::max(0, telling));
}

void FitControls::fillSlices(bool keepChoices) {
    const MetricFit& fit = metric();
    const std::vector<std::string>& parameters = fit.observations.parameters;
    const std::vector<Slice> fullest = fullestSlices(fit, along().value_or(parameters.size()));
    for (std::size_t i = 0; i < sliceBoxes_.size(); ++i) {
        auto& [box, action, slices] = sliceBoxes_[i];
        const QString before = keepChoices && action->isVisible() ? box->currentText() : QString();
        box->clear();
        slices = i < parameters.size() ? slicesOf(fit, i) : std::vector<Slice>();
        for (const Slice& slice : slices) {
            box->addItem(sliceText(parameters[i], slice));
            box->setAccessibleName(tr("Slice of %1").arg(qt(parameters[i])));
            if (slice == fullest[i]) {
                box->setCurrentIndex(box->count() - 1);
            }
        }
        if (const int kept = box->findText(before); kept >= 0) {
            box->setCurrentIndex(kept);
        }
        action->setVisible(slices.size() > 1 && along() && along() != i);
    }
    logX_->setEnabled(along().has_value());
}

// Sizes that double from one to the next are the usual way to measure, and need logarithms.
void FitControls::chooseScales() {
    bool isWide = false;
    if (const auto parameter = along()) {
        const std::vector<Slice>& slices = sliceBoxes_[*parameter].slices;
        isWide = slices.front().least > 0 && slices.back().most >= 4 * slices.front().least;
    }
    logX_->setChecked(isWide);
    logY_->setChecked(isWide);
}

FitViewpoint FitControls::viewpoint() const {
    FitViewpoint viewpoint{
        .along = along(), .logX = logX_->isChecked(), .logY = logY_->isChecked()};
    for (const SliceBox& each : sliceBoxes_) {
        if (!each.slices.empty()) {
            viewpoint.slices.push_back(each.slices[each.box->currentIndex()]);
        }
    }
    return viewpoint;
}

} // namespace forerun
