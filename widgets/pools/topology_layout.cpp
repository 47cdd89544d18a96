#include "widgets/pools/topology_layout.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace forerun {
namespace {

std::pair<std::size_t, std::size_t> spanOf(const Link& link) {
    return {std::min(link.first, link.second).index(), std::max(link.first, link.second).index()};
}

// Short links go first, and each takes the level above all that it spans.
std::vector<std::pair<Link, int>> stackedLinks(const Pool& pool, std::optional<ClusterId> only) {
    std::vector<Link> links = pool.links;
    std::erase_if(links, [&](const Link& link) {
        return link.first == link.second || (only && link.first != only && link.second != only);
    });
    std::ranges::stable_sort(
        links, {}, [](const Link& link) { return spanOf(link).second - spanOf(link).first; });
    std::vector<int> heights(pool.clusters.size());
    std::vector<std::pair<Link, int>> stacked;
    for (const Link& link : links) {
        const auto [first, last] = spanOf(link);
        const std::span gaps = std::span(heights).subspan(first, last - first);
        const int level = std::ranges::max(gaps) + 1;
        std::ranges::fill(gaps, level);
        stacked.emplace_back(link, level);
    }
    return stacked;
}

int highestLevel(const std::vector<std::pair<Link, int>>& stacked) {
    return stacked.empty() ? 0
                           : std::ranges::max(stacked, {}, &std::pair<Link, int>::second).second;
}

TopologyLayout inOneRow(const Pool& pool, std::optional<ClusterId> selected, const QRectF& area,
                        double line) {
    const auto count = static_cast<double>(pool.clusters.size());
    const double pitch = std::min(area.width() / count, line * 10);
    const double height = std::min((line * 3) + 22, area.height() - line);
    const double step = line + 4;
    TopologyLayout layout{.drop = line};
    const double room = area.height() - height - layout.drop;
    auto stacked = stackedLinks(pool, std::nullopt);
    if (highestLevel(stacked) * step > room) {
        stacked = stackedLinks(pool, selected.value_or(ClusterId(0)));
        std::erase_if(stacked, [&](const auto& entry) { return entry.second * step > room; });
    }
    const double top = area.top() + ((room + (highestLevel(stacked) * step)) / 2);
    const double left = area.center().x() - (pitch * count / 2);
    for (const ClusterId id : pool.clusters.ids()) {
        layout.cards.add(
            {left + (pitch * static_cast<double>(id.index())) + 4, top, pitch - 8, height});
    }
    for (const auto& [link, level] : stacked) {
        const auto [first, last] = spanOf(link);
        const double inset = pitch * 0.2 / level;
        layout.brackets.push_back({link,
                                   {layout.cards[ClusterId(first)].center().x() + inset, top},
                                   {layout.cards[ClusterId(last)].center().x() - inset, top},
                                   top - (level * step)});
    }
    return layout;
}

TopologyLayout inRows(const Pool& pool, const QRectF& area, double line) {
    constexpr double cardShape = 2.2;
    const auto count = static_cast<double>(pool.clusters.size());
    const double rows = std::ceil(std::sqrt(count * cardShape * area.height() / area.width()));
    const double columns = std::ceil(count / rows);
    const double width = area.width() / columns;
    const double height = std::min(area.height() / std::ceil(count / columns), line * 6);
    TopologyLayout layout{.drop = std::min(6.0, height / 10), .isOneRow = false};
    for (const ClusterId id : pool.clusters.ids()) {
        const auto index = static_cast<double>(id.index());
        layout.cards.add({area.left() + (std::fmod(index, columns) * width) + layout.drop,
                          area.top() + (std::floor(index / columns) * height), width - layout.drop,
                          height - (2 * layout.drop)});
    }
    return layout;
}

} // namespace

TopologyLayout TopologyLayout::of(const Pool& pool, std::optional<ClusterId> selected,
                                  const QRectF& area, double lineHeight) {
    if (area.isEmpty() || pool.clusters.empty()) {
        return {};
    }
    const double narrowest = lineHeight * 4.5;
    return narrowest * static_cast<double>(pool.clusters.size()) <= area.width()
               ? inOneRow(pool, selected, area, lineHeight)
               : inRows(pool, area, lineHeight);
}

std::optional<ClusterId> TopologyLayout::clusterAt(QPointF point) const {
    for (const ClusterId id : cards.ids()) {
        if (cards[id].contains(point)) {
            return id;
        }
    }
    return std::nullopt;
}

} // namespace forerun
