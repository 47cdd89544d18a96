// Sweeps back and forth, sorting each layer by the mean position of its neighbours in the last,
// then sifts, and keeps the order with the fewest crossings. Small graphs get several fresh starts.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <random>

namespace forerun {
namespace {

using Side = std::vector<int> LayeredGraph::Item::*;

void notePositions(const std::vector<int>& layer, std::vector<int>& position) {
    for (int i = 0; i < std::ssize(layer); ++i) {
        position[layer[i]] = i;
    }
}

// An item with no neighbour on that side has no reason to move, and keeps its place.
void sortLayer(const LayeredGraph& graph, std::vector<int>& layer, Side side,
               std::vector<int>& position) {
    std::vector<std::pair<double, int>> movable;
    for (const int item : layer) {
        const std::vector<int>& neighbours = graph.items[item].*side;
        double sum = 0;
        for (const int neighbour : neighbours) {
            sum += position[neighbour];
        }
        if (!neighbours.empty()) {
            movable.emplace_back(sum / static_cast<double>(neighbours.size()), item);
        }
    }
    std::ranges::stable_sort(movable, {}, &std::pair<double, int>::first);
    auto next = movable.begin();
    for (int& item : layer) {
        if (!(graph.items[item].*side).empty()) {
            item = (next++)->second;
        }
    }
    notePositions(layer, position);
}

// Two links cross if their ends are in opposite order. A Fenwick tree counts those pairs.
long long countCrossings(const LayeredGraph& graph, const Layers& layers,
                         const std::vector<int>& position) {
    long long crossings = 0;
    for (std::size_t layer = 0; layer + 1 < layers.size(); ++layer) {
        const int size = static_cast<int>(layers[layer + 1].size());
        std::vector<int> endsBelow(size + 1);
        for (const int item : layers[layer]) {
            for (const int end : graph.items[item].after) {
                for (int i = size - position[end] - 1; i > 0; i -= i & -i) {
                    crossings += endsBelow[i];
                }
            }
            for (const int end : graph.items[item].after) {
                for (int i = size - position[end]; i <= size; i += i & -i) {
                    ++endsBelow[i];
                }
            }
        }
    }
    return crossings;
}

/// How hard to try. It depends on the size alone, never on the clock, so a layout can be repeated.
struct Effort {
    explicit Effort(std::size_t links)
        : starts(static_cast<int>(std::clamp<std::size_t>(20'000 / (links + 1), 1, 32))),
          reach(static_cast<int>(std::clamp<std::size_t>(600'000 / (links + 1), 1, 24))) {}

    int starts;
    int reach;
};

/// The search for one component's order.
class Untangler {
public:
    Untangler(const LayeredGraph& graph, const Layers& layers, std::vector<int>& position,
              const Progress& progress)
        : graph_(graph), position_(position), progress_(progress), best_(layers) {
        adopt(layers);
        fewest_ = countCrossings(graph_, layers_, position_);
    }

    Layers search(Effort effort) {
        std::minstd_rand random;
        for (int start = 0; start < effort.starts && fewest_ > 0; ++start) {
            progress_.advance(start, effort.starts);
            if (start > 0) {
                shuffle(random);
            }
            sortBackAndForth(start % 2 == 0, start == 0 ? 16 : 6);
            if (start == 0) {
                adopt(best_);
            }
            siftBackAndForth(effort.reach);
        }
        adopt(best_);
        siftBackAndForth(effort.reach);
        return best_;
    }

private:
    void adopt(const Layers& layers) {
        layers_ = layers;
        for (const std::vector<int>& layer : layers_) {
            notePositions(layer, position_);
        }
    }

    // Not std::shuffle, whose result differs between standard libraries.
    void shuffle(std::minstd_rand& random) {
        for (std::vector<int>& layer : layers_) {
            for (std::size_t i = 1; i < layer.size(); ++i) {
                std::swap(layer[i], layer[random() % (i + 1)]);
            }
            notePositions(layer, position_);
        }
    }

    void sortBackAndForth(bool rightwards, int sweeps) {
        for (int sweep = 0; sweep < sweeps && fewest_ > 0; ++sweep, rightwards = !rightwards) {
            for (std::size_t i = 1; i < layers_.size(); ++i) {
                sortLayer(graph_, layerAt(i, rightwards),
                          rightwards ? &LayeredGraph::Item::before : &LayeredGraph::Item::after,
                          position_);
            }
            keepIfBest();
        }
    }

    // Sifting never adds crossings. It ends after three sweeps that save none.
    void siftBackAndForth(int reach) {
        constexpr int mostSweeps = 8;
        long long crossings = keepIfBest();
        for (int sweep = 0, idle = 0; sweep < mostSweeps && idle < 3 && fewest_ > 0; ++sweep) {
            for (std::size_t i = 0; i < layers_.size(); ++i) {
                siftLayer(graph_, layerAt(i, sweep % 2 == 0), position_, reach, sweep % 3 != 0);
            }
            const long long now = keepIfBest();
            idle = now < crossings ? 0 : idle + 1;
            crossings = now;
        }
    }

    std::vector<int>& layerAt(std::size_t step, bool rightwards) {
        progress_.check();
        return layers_[rightwards ? step : layers_.size() - 1 - step];
    }

    long long keepIfBest() {
        const long long crossings = countCrossings(graph_, layers_, position_);
        if (crossings < fewest_) {
            fewest_ = crossings;
            best_ = layers_;
        }
        return crossings;
    }

    const LayeredGraph& graph_;
    std::vector<int>& position_;
    const Progress& progress_;
    Layers layers_;
    Layers best_;
    long long fewest_ = 0;
};

} // namespace

void reduceCrossings(LayeredGraph& graph, const Progress& progress) {
    std::vector<int> position(graph.items.size());
    const auto count = static_cast<double>(graph.components.size());
    double done = 0;
    for (Layers& layers : graph.components) {
        const Progress part = progress.part(done / count, (done + 1) / count);
        layers = Untangler(graph, layers, position, part).search(Effort(graph.linkCount));
        ++done;
    }
}

} // namespace forerun
