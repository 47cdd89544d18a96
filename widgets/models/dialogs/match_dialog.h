// Shows which kind of task each kind of record describes, and lets the user say otherwise.
#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

class QComboBox;
class QPushButton;
class QTableView;

namespace forerun {

class TextTableModel;

/// Deletes itself when it is closed.
class MatchDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts on the records of `kind`, which may be a kind of records or of tasks.
    MatchDialog(Workspace& workspace, const std::string& kind, QWidget* parent);

private:
    void refresh();
    void followRow();
    const Match* currentMatch() const;

    Workspace& workspace_;
    std::vector<Match> matches_;
    TextTableModel* model_;
    QTableView* table_;
    QComboBox* kinds_;
    QPushButton* apply_;
};

} // namespace forerun
