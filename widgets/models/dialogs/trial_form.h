// The options of a trial, as fields.
#pragma once

#include "core/execution/trial/trial.h"
#include "core/project/project.h"
#include "widgets/common/form.h"

class QComboBox;
class QPlainTextEdit;
class QSpinBox;

namespace forerun {

class TrialForm : public Form {
    Q_OBJECT

public:
    /// The project offers its active workflow, and suggests the folder and the machine's name.
    explicit TrialForm(const Project& project);

    void prefill(const std::string& kind, const std::string& command,
                 const std::vector<TrialScan>& scans);
    bool isOfWorkflow() const;
    /// Nothing if a field is at fault, which then says why. For a workflow it has no command.
    std::optional<Trial> trial();
    /// Nothing while the parameters cannot be read.
    std::optional<double> runCount() const;

signals:
    void changed();

private:
    QComboBox* addSubjects();
    QPlainTextEdit* addLines(const QString& label, const QString& hint);
    QSpinBox* addCount(const QString& label, int least, int value);
    void addChooser(QLineEdit* line, const QString& text, const std::function<QString()>& choose);
    std::vector<TrialScan> scans() const;
    void suggestNames();
    void showSubject();

    std::shared_ptr<const Workflow> workflow_;
    QComboBox* subject_;
    QPlainTextEdit* command_;
    QPlainTextEdit* scans_;
    QSpinBox* repeats_;
    QSpinBox* warmups_;
    QLineEdit* timeLimit_;
    QLineEdit* folder_;
    QLineEdit* input_;
    QLineEdit* output_;
    QLineEdit* kind_;
    QLineEdit* machine_;
    QSpinBox* seed_;
    QLineEdit* file_;
    QLabel* scratchNote_;
};

} // namespace forerun
