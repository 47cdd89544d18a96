// Asks how a cluster is reached when a plan is run: as this computer, or through Slurm.
#pragma once

#include "widgets/document/document.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace forerun {

class Form;

class TargetDialog : public QDialog {
    Q_OBJECT

public:
    /// It edits the active pool.
    TargetDialog(Document& document, const Cluster& cluster, QWidget* parent);

    /// "this computer", "Slurm on login", "plans only"
    static QString summaryOf(const Cluster& cluster);

private:
    void apply();

    Document& document_;
    std::string cluster_;
    Form* form_;
    QComboBox* target_;
    QLineEdit* partition_ = nullptr;
    QLineEdit* host_ = nullptr;
    QLineEdit* workdir_ = nullptr;
    QPlainTextEdit* options_;
};

} // namespace forerun
