// The legend above the chart. A click on a kind selects it.
#pragma once

#include "core/chart/legend.h"
#include "widgets/document/selection.h"

#include <QWidget>

namespace forerun {

class LegendBar : public QWidget {
    Q_OBJECT

public:
    LegendBar(Selection& selection, GanttWords words);

    void setChart(std::shared_ptr<const GanttChart> chart);
    const Legend& legend() const { return legend_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    void toggle(KindId kind);
    void offerTheRest(QPoint where);

    Selection& selection_;
    GanttWords words_;
    std::shared_ptr<const GanttChart> chart_;
    Legend legend_;
};

} // namespace forerun
