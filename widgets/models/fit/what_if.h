// Asks a fit's laws about values that the user types, on a machine that the user chooses.
#pragma once

#include "widgets/models/fit/fit_subject.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace forerun {

class WhatIf : public QWidget {
    Q_OBJECT

public:
    WhatIf();

    /// The subject must have a fit. With `keepValues`, what the user has typed stays.
    void setSubject(const FitSubject& subject, const std::vector<Machine>& machines,
                    bool keepValues);
    /// Besides the times and sizes, it answers for this metric.
    void setPlotted(const std::string& metric);
    /// Without those that cannot be read.
    Scope values() const;

signals:
    void changed();

private:
    void addField(const std::string& name);
    void fillMachines(const std::vector<Machine>& machines);
    void answer();
    QString answerFor(const Metric& metric, const scaling::Law& law) const;

    std::shared_ptr<const GroupFit> fit_;
    std::vector<std::pair<std::string, QLineEdit*>> fields_;
    std::vector<Machine> machines_;
    std::string plotted_;
    QFormLayout* rows_;
    QComboBox* machine_;
    QLabel* answer_;
};

} // namespace forerun
