// Measurements of bandwidth, latency and load, and the forecasts that plans take from them.
#pragma once

#include "core/records/series.h"
#include "widgets/pools/pages/pool_page.h"

namespace forerun {

class TableSection;

class SeriesPage : public PoolPage {
    Q_OBJECT

public:
    explicit SeriesPage(Workspace& workspace);

private:
    void study(const Project& project) override;
    void draw() override;
    void drawSelected();
    void probe();

    TableSection* table_;
    Plot* plot_;
    std::vector<GaugeSeries> series_;
    BackgroundJob probing_;
};

} // namespace forerun
