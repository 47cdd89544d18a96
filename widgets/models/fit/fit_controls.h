// The tool bar that chooses what of a fit is plotted: the metric, the x axis, slices and scales.
#pragma once

#include "widgets/models/fit/fit_picture.h"

#include <QToolBar>

#include <array>

class QComboBox;

namespace forerun {

class FitControls : public QToolBar {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is inside `view`.
    explicit FitControls(QWidget& view);

    /// The fit must have a metric. With `keepChoices`, those that still make sense stay.
    void setFit(std::shared_ptr<const GroupFit> fit, bool keepChoices);
    const MetricFit& metric() const;
    FitViewpoint viewpoint() const;

signals:
    void changed();

private:
    struct SliceBox {
        QComboBox* box = nullptr;
        QAction* action = nullptr;
        std::vector<Slice> slices;
    };

    QComboBox* addBox(const QString& name);
    std::optional<std::size_t> along() const;
    void fillAlong(bool keepChoice);
    void fillSlices(bool keepChoices);
    void chooseScales();

    std::shared_ptr<const GroupFit> fit_;
    QComboBox* metric_;
    QComboBox* along_;
    std::array<SliceBox, scaling::mostParameters> sliceBoxes_;
    QAction* logX_ = nullptr;
    QAction* logY_ = nullptr;
};

} // namespace forerun
