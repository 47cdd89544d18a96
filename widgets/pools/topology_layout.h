// Where the topology picture puts things: clusters as cards in rows, each row above the network's
// line, and links as brackets above a single row.
#pragma once

#include "core/pool/pool.h"

#include <QRectF>

namespace forerun {

struct TopologyLayout {
    struct Bracket {
        Link link;
        QPointF left; ///< On the top edge of a card, as `right` is.
        QPointF right;
        double top = 0;
    };

    IdVector<ClusterId, QRectF> cards;
    double drop = 0; ///< From a card down to the network's line.
    bool isOneRow = true;
    /// Only those of the selected cluster, where there is no room for all.
    std::vector<Bracket> brackets;

    static TopologyLayout of(const Pool& pool, std::optional<ClusterId> selected,
                             const QRectF& area, double lineHeight);
    std::optional<ClusterId> clusterAt(QPointF point) const;
};

} // namespace forerun
