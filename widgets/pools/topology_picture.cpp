#include "widgets/pools/topology_picture.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <map>

namespace forerun {
namespace {

constexpr int pictureMargin = 12;

} // namespace

TopologyPicture::TopologyPicture(Selection& selection) : selection_(selection) {
    setAccessibleName(tr("Topology"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 130);
    connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void TopologyPicture::showPool(const ShownPool& shown) {
    shown_ = shown;
    update();
}

TopologyLayout TopologyPicture::arrangement() const {
    const int line = fontMetrics().height();
    return TopologyLayout::of(
        shown_.pool, shown_.clusterIn(selection_),
        rect().adjusted(pictureMargin, pictureMargin, -pictureMargin, -pictureMargin - line), line);
}

bool TopologyPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto id = arrangement().clusterAt(help->pos())) {
        tip = plainToolTip(qt(shown_.pool.clusters[*id].name) + ": " + factsOf(*id).join(", "));
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

void TopologyPicture::mousePressEvent(QMouseEvent* event) {
    if (const auto id = arrangement().clusterAt(event->position())) {
        selection_.select(Selection::Type::Cluster, shown_.pool.clusters[*id].name);
    }
}

void TopologyPicture::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::size_t count = shown_.pool.clusters.size();
    const std::size_t step = event->key() == Qt::Key_Right ? 1 : count - 1;
    const auto current = shown_.clusterIn(selection_);
    const ClusterId next(current ? (current->index() + step) % count : 0);
    selection_.select(Selection::Type::Cluster, shown_.pool.clusters[next].name);
}

void TopologyPicture::paintEvent(QPaintEvent* /*event*/) {
    const ChartTheme theme = chartThemeOf(palette());
    const TopologyLayout layout = arrangement();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), toQColor(theme.background));
    if (layout.cards.empty()) {
        return;
    }
    paintNetwork(painter, layout, theme);
    paintLinks(painter, layout, theme);
    if (!layout.isOneRow) {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter.setFont(small);
    }
    for (const ClusterId id : layout.cards.ids()) {
        paintCard(painter, id, layout.cards[id], theme);
    }
}

void TopologyPicture::paintNetwork(QPainter& painter, const TopologyLayout& layout,
                                   const ChartTheme& theme) const {
    const QRectF first = layout.cards[ClusterId(0)];
    const double left = layout.isOneRow ? first.left() : first.left() - layout.drop;
    double bottom = 0;
    std::map<double, double> rowEnds;
    painter.setPen(QPen(toQColor(mix(theme.background, theme.mutedText, 0.6)), 1.5));
    for (const QRectF& card : layout.cards) {
        bottom = card.bottom() + layout.drop;
        painter.drawLine(QLineF(card.center().x(), card.bottom(), card.center().x(), bottom));
        rowEnds[bottom] = card.right();
    }
    for (const auto& [height, right] : rowEnds) {
        painter.drawLine(QLineF(left, height, right, height));
    }
    painter.drawLine(QLineF(left, first.bottom() + layout.drop, left, bottom));
    const auto joining = std::ranges::count_if(
        shown_.pool.links, [](const Link& link) { return link.first != link.second; });
    const QString caption = joining > std::ssize(layout.brackets)
                                ? tr("network: %1 · select a cluster for its links")
                                : tr("network: %1");
    painter.setPen(toQColor(theme.mutedText));
    painter.drawText(QRectF(0, bottom + 4, width(), fontMetrics().height()), Qt::AlignCenter,
                     caption.arg(bandwidthOf(shown_.pool.network)));
}

void TopologyPicture::paintLinks(QPainter& painter, const TopologyLayout& layout,
                                 const ChartTheme& theme) const {
    painter.setPen(QPen(toQColor(theme.accent), 1.5));
    for (const auto& [link, left, right, top] : layout.brackets) {
        painter.drawPolyline(QPolygonF({left, {left.x(), top}, {right.x(), top}, right}));
    }
    painter.setPen(toQColor(theme.text));
    for (const auto& [link, left, right, top] : layout.brackets) {
        const QString text = bandwidthOf(shown_.pool.channel(link.first, link.second));
        QRectF label(0, 0, fontMetrics().horizontalAdvance(text) + 8, fontMetrics().height());
        label.moveCenter({(left.x() + right.x()) / 2, top});
        painter.fillRect(label, toQColor(theme.background));
        painter.drawText(label, Qt::AlignCenter, text);
    }
}

void TopologyPicture::paintCard(QPainter& painter, ClusterId id, const QRectF& card,
                                const ChartTheme& theme) const {
    const Cluster& cluster = shown_.pool.clusters[id];
    const bool selected = shown_.clusterIn(selection_) == id;
    painter.setBrush(toQColor(mix(theme.band, theme.accent, selected ? 0.15 : 0)));
    painter.setPen(QPen(toQColor(selected ? theme.accent : mix(theme.band, theme.mutedText, 0.6)),
                        selected ? 2 : 1, cluster.available ? Qt::SolidLine : Qt::DashLine));
    painter.drawRoundedRect(card, 4, 4);

    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height();
    const double pad = std::clamp((card.height() - line - 3) / 4, 0.0, 5.0);
    const QRectF inside = card.adjusted(pad + 1, pad, -pad - 1, -pad);
    QRectF bar(inside.left(), inside.bottom() - pad - 1, inside.width(), pad + 1);
    if (shown_.usage && cluster.available) {
        painter.fillRect(bar, toQColor(mix(theme.band, theme.accent, 0.25)));
        bar.setWidth(bar.width() * shown_.usage->clusters[id].share);
        painter.fillRect(bar, toQColor(theme.accent));
    }
    QRectF row(inside.left(), inside.top(), inside.width(), line);
    painter.setPen(toQColor(theme.text));
    for (const QString& text : QStringList(qt(cluster.name)) + factsOf(id)) {
        if (row.bottom() > bar.top() + 2) {
            break;
        }
        painter.drawText(row, Qt::AlignCenter | Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideMiddle, qRound(row.width())));
        painter.setPen(toQColor(theme.mutedText));
        row.translate(0, line);
    }
}

QStringList TopologyPicture::factsOf(ClusterId id) const {
    const Cluster& cluster = shown_.pool.clusters[id];
    QStringList facts{cluster.nodes == 1 ? tr("1 node") : tr("%L1 nodes").arg(cluster.nodes)};
    if (!cluster.available) {
        facts << tr("unavailable");
    } else if (shown_.usage) {
        facts << tr("%1 busy").arg(qt(formatPercent(shown_.usage->clusters[id].share)));
    }
    const ClusterId from = shown_.clusterIn(selection_).value_or(id);
    const QString bandwidth = bandwidthOf(shown_.pool.channel(from, id));
    if (from != id) {
        facts << tr("%1 to %2").arg(bandwidth, qt(shown_.pool.clusters[from].name));
    } else if (cluster.nodes > 1) {
        facts << tr("%1 inside").arg(bandwidth);
    }
    return facts;
}

QString TopologyPicture::bandwidthOf(const Channel& channel) {
    return channel.bandwidth ? qt(formatRate(*channel.bandwidth)) : tr("unlimited");
}

} // namespace forerun
