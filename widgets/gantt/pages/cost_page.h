// What the workflow costs: the plans from the fastest to the cheapest, where each kind is cheapest,
// and the exchange rates.
#pragma once

#include "core/project/economy.h"
#include "widgets/gantt/pages/summary_page.h"

class QCheckBox;
class QLineEdit;

namespace forerun {

class TableSection;

class CostPage : public SummaryPage {
    Q_OBJECT

public:
    explicit CostPage(Workspace& workspace);

private:
    void study(const std::shared_ptr<const Forecast>& forecast) override;
    void draw() override;

    void showPlanning();
    void commitLimit();
    void choose(std::size_t index);
    void drawFrontier();
    void listKinds();
    void listRates();

    QLineEdit* limit_;
    QCheckBox* cheapest_;
    Plot* frontier_;
    TableSection* kinds_;
    TableSection* rates_;
    std::shared_ptr<const Forecast> forecast_;
    Economy economy_;
};

} // namespace forerun
