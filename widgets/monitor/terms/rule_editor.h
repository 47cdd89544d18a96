// The text of a rule base, checked as it is typed, over drawings of what it means.
#pragma once

#include "widgets/document/background_job.h"
#include "widgets/monitor/terms/rule_charts.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace forerun {

class Plot;

class RuleEditor : public QWidget {
    Q_OBJECT

public:
    explicit RuleEditor(Activity& activity);

    std::string text() const;
    /// It then counts as unchanged.
    void setText(const std::string& text);
    bool isChanged() const { return text() != given_; }
    /// False also while it is being checked.
    bool isValid() const { return isValid_; }

signals:
    void stateChanged();

private:
    QWidget* makeCharts();

    void check();
    void showCharts(RuleCharts charts);
    void showInput();
    void showFault(const Diagnostic& fault);

    QPlainTextEdit* text_;
    QLabel* status_;
    QComboBox* input_;
    Plot* inputSets_;
    Plot* outputSets_;
    Plot* response_;
    std::string given_;
    bool isValid_ = false;
    RuleCharts charts_;
    BackgroundJob checking_;
};

} // namespace forerun
