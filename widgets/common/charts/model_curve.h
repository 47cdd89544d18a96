// A small plot of a model's time along one of its parameters, with the 90% band and the present
// value marked. Only its source file includes Qt Charts.
#pragma once

#include "core/prediction/model.h"

#include <QWidget>

class QChartView;

namespace forerun {

class ModelCurve : public QWidget {
    Q_OBJECT

public:
    struct Sample {
        double at = 0;
        Range time;

        bool operator==(const Sample& other) const {
            return at == other.at && time.p05 == other.time.p05 && time.p95 == other.time.p95 &&
                   time.spreadAssumed == other.time.spreadAssumed;
        }
    };

    ModelCurve();

    /// Runs along the first parameter, or along the cores if there is none. A parameter that
    /// `arguments` lacks is shown at 1. It hides itself where the model gives no time.
    void plot(const ModelPointer& model, Scope arguments, int cores, std::optional<double> spread);
    const std::vector<Sample>& samples() const { return samples_; }
    /// As PNG, SVG or CSV, by the file's ending. Throws `InputError`.
    void exportTo(const QString& file);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();
    void askToExport();

    QChartView* view_ = nullptr; ///< Made when first needed, to keep it out of the start-up.
    std::string parameter_;
    double present_ = 0;
    std::vector<Sample> samples_;
};

} // namespace forerun
