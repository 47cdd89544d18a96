// What failing nodes do to the plan, for each way to recover.
#pragma once

#include "core/project/failure_study.h"
#include "widgets/gantt/pages/summary_page.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace forerun {

class TableSection;

class FailuresPage : public SummaryPage {
    Q_OBJECT

public:
    explicit FailuresPage(Workspace& workspace);

private:
    void study(const std::shared_ptr<const Forecast>& forecast) override;
    void draw() override;
    void listEndings();
    void showRecovery();
    void commitRecovery();
    void openModel();

    QComboBox* recovery_;
    QLineEdit* cost_;
    QLineEdit* every_;
    QPushButton* open_;
    std::array<QAction*, 2> checkpointTools_{};
    Plot* plot_;
    TableSection* endings_;
    FailureStudy study_;
};

} // namespace forerun
