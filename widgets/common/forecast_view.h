// The frame of a view that needs a workload or a forecast: without one, it says what to do next.
#pragma once

#include "widgets/document/workspace.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace forerun {

class ForecastView : public QStackedWidget {
    Q_OBJECT

public:
    enum class Needs : std::uint8_t { Workload, Plan };

protected:
    ForecastView(Workspace& workspace, Needs needs);

    /// The parent for what the view shows when it has what it needs.
    QWidget* content() const { return content_; }

private:
    void showState();
    void showNoWorkflow();
    void showNotice(const QString& title, const QString& advice);

    Forecaster& forecaster_;
    const Document& document_;
    const RunViewer& runViewer_;
    Needs needs_;
    QWidget* content_;
    QLabel* title_;
    QLabel* advice_;
    QPushButton* retry_;
};

} // namespace forerun
