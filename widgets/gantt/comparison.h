// A second plan of the same workload, by another algorithm or on another pool, and the box in
// which it is chosen.
#pragma once

#include "widgets/document/workspace.h"

#include <QComboBox>

namespace forerun {

class Comparison : public QComboBox {
    Q_OBJECT

public:
    explicit Comparison(Workspace& workspace);

    bool isOn() const { return currentIndex() > 0; }
    /// Null while there is none for the present workload; `status` then says why.
    const std::shared_ptr<const Forecast>& forecast() const { return forecast_; }
    const QString& status() const { return status_; }

signals:
    void changed();

private:
    void offerChoices();
    void replan();
    void publish(std::shared_ptr<const Forecast> forecast, QString status);

    Workspace& workspace_;
    std::shared_ptr<const Forecast> forecast_;
    QString status_;
    BackgroundJob job_;
};

} // namespace forerun
