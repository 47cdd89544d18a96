// A picture of the pool: its clusters, how busy the plan keeps them, and what joins them.
#pragma once

#include "core/chart/theme.h"
#include "widgets/pools/shown_pool.h"
#include "widgets/pools/topology_layout.h"

#include <QWidget>

namespace forerun {

class TopologyPicture : public QWidget {
    Q_OBJECT

public:
    explicit TopologyPicture(Selection& selection);

    void showPool(const ShownPool& shown);
    TopologyLayout arrangement() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintNetwork(QPainter& painter, const TopologyLayout& layout,
                      const ChartTheme& theme) const;
    void paintLinks(QPainter& painter, const TopologyLayout& layout, const ChartTheme& theme) const;
    void paintCard(QPainter& painter, ClusterId id, const QRectF& card,
                   const ChartTheme& theme) const;
    /// What a card says below its name, the most telling first.
    QStringList factsOf(ClusterId id) const;
    static QString bandwidthOf(const Channel& channel);

    Selection& selection_;
    ShownPool shown_;
};

} // namespace forerun
