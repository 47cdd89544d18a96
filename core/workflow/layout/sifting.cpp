// Sifting, after Matuszewski, Schönfeld and Molitor (1999), within a window so that it stays
// linear.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <numeric>

namespace forerun {
namespace {

/// For each item of a layer, the sorted positions of its neighbours on one side.
class LinkEnds {
public:
    LinkEnds(const LayeredGraph& graph, const std::vector<int>& layer,
             std::vector<int> LayeredGraph::Item::* side, const std::vector<int>& position) {
        for (const int item : layer) {
            for (const int neighbour : graph.items[item].*side) {
                ends_.push_back(position[neighbour]);
            }
            std::sort(ends_.begin() + first_.back(), ends_.end());
            first_.push_back(static_cast<int>(ends_.size()));
        }
    }

    /// The crossings that are saved if `upper` goes below `lower`.
    long long gain(int upper, int lower) const {
        long long saved = 0;
        const int begin = first_[lower];
        const int end = first_[lower + 1];
        int above = begin;
        int notBelow = begin;
        for (int i = first_[upper]; i < first_[upper + 1]; ++i) {
            while (above < end && ends_[above] < ends_[i]) {
                ++above;
            }
            while (notBelow < end && ends_[notBelow] <= ends_[i]) {
                ++notBelow;
            }
            saved += (above - begin) - (end - notBelow);
        }
        return saved;
    }

private:
    std::vector<int> ends_;
    std::vector<int> first_{0};
};

} // namespace

void siftLayer(const LayeredGraph& graph, std::vector<int>& layer, std::vector<int>& position,
               int reach, bool restless) {
    const LinkEnds before(graph, layer, &LayeredGraph::Item::before, position);
    const LinkEnds after(graph, layer, &LayeredGraph::Item::after, position);
    const int size = static_cast<int>(layer.size());
    // Items go by the place that they had at the start.
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (int item = 0; item < size; ++item) {
        const int from = position[layer[item]];
        int to = from;
        long long most = 0;
        for (const int step : {-1, 1}) {
            long long saved = 0;
            const int last = std::clamp(from + (step * reach), 0, size - 1);
            for (int place = from; place != last;) {
                place += step;
                saved += step * (before.gain(item, order[place]) + after.gain(item, order[place]));
                if (saved > most || (restless && saved == most)) {
                    most = saved;
                    to = place;
                }
            }
        }
        for (int place = from; place != to; place += from < to ? 1 : -1) {
            order[place] = order[place + (from < to ? 1 : -1)];
            position[layer[order[place]]] = place;
        }
        order[to] = item;
        position[layer[item]] = to;
    }
    for (const int item : std::vector(layer)) {
        layer[position[item]] = item;
    }
}

} // namespace forerun
