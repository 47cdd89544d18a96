// Joins the waypoints of a long edge into level runs, which then move as one, as the blocks of
// Brandes and Köpf (2001) do.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace forerun {
namespace {

/// A vertex, or waypoints of one edge in neighbouring layers.
struct Run {
    struct Neighbour {
        int run = 0;
        double distance = 0; ///< The least that keeps the two apart.
    };

    std::vector<int> linked;
    std::vector<Neighbour> above;
    std::vector<Neighbour> below;
    double y = 0;
    int length = 0;
};

// The most waypoints of the layer whose links to the waypoints before them do not cross: a longest
// increasing subsequence. Runs that crossed could not both be level.
std::vector<int> levelWaypoints(const LayeredGraph& graph, const std::vector<int>& layer,
                                const std::vector<double>& y) {
    const auto previousY = [&](int place) { return y[graph.items[layer[place]].before.front()]; };
    std::vector<int> lastOfLength;
    std::vector<int> predecessor(layer.size());
    for (int place = 0; place < std::ssize(layer); ++place) {
        if (!graph.isWaypoint(layer[place]) ||
            !graph.isWaypoint(graph.items[layer[place]].before.front())) {
            continue;
        }
        const auto slot = std::ranges::lower_bound(lastOfLength, previousY(place), {}, previousY);
        predecessor[place] = slot == lastOfLength.begin() ? -1 : *std::prev(slot);
        if (slot == lastOfLength.end()) {
            lastOfLength.push_back(place);
        } else {
            *slot = place;
        }
    }
    std::vector<int> level;
    for (int place = lastOfLength.empty() ? -1 : lastOfLength.back(); place >= 0;
         place = predecessor[place]) {
        level.push_back(layer[place]);
    }
    return level;
}

class Runs {
public:
    Runs(const LayeredGraph& graph, const LayoutStyle& style, const std::vector<double>& y)
        : runOf_(graph.items.size(), -1) {
        for (const std::vector<int>& layer : std::views::join(graph.components)) {
            for (const int waypoint : levelWaypoints(graph, layer, y)) {
                runOf_[waypoint] = runOf_[graph.items[waypoint].before.front()];
            }
            for (std::size_t i = 0; i < layer.size(); ++i) {
                add(graph, layer[i], y[layer[i]]);
                if (i > 0) {
                    keepApart(
                        runOf_[layer[i - 1]], runOf_[layer[i]],
                        (roomFor(graph, layer[i - 1], style) + roomFor(graph, layer[i], style)) /
                            2);
                }
            }
        }
        sortDownwards();
    }

    double yOf(std::size_t item) const { return runs_[runOf_[item]].y; }

    /// Pushing all overlaps down clears them, as does pushing them up, and so does the mean of
    /// both.
    void separate() {
        std::vector<double> lowered(runs_.size());
        for (const int id : downwards_) {
            lowered[id] = runs_[id].y;
            for (const auto [other, distance] : runs_[id].above) {
                lowered[id] = std::max(lowered[id], lowered[other] + distance);
            }
        }
        for (const int id : std::views::reverse(downwards_)) {
            runs_[id].y = std::min(runs_[id].y, lowestFor(runs_[id]));
        }
        for (const int id : downwards_) {
            runs_[id].y = (runs_[id].y + lowered[id]) / 2;
        }
    }

    /// Moves each run towards the middle of those that it is linked to, as far as there is room.
    void settle(bool fromTheTop) {
        std::vector<double> heights;
        for (std::size_t i = 0; i < downwards_.size(); ++i) {
            Run& run = runs_[downwards_[fromTheTop ? i : downwards_.size() - 1 - i]];
            heights.clear();
            for (const int other : run.linked) {
                heights.push_back(runs_[other].y);
            }
            if (!heights.empty()) {
                std::ranges::sort(heights);
                const double wanted = std::clamp(run.y, heights[(heights.size() - 1) / 2],
                                                 heights[heights.size() / 2]);
                run.y = std::max(highestFor(run), std::min(wanted, lowestFor(run)));
            }
        }
    }

private:
    void add(const LayeredGraph& graph, int item, double y) {
        if (runOf_[item] < 0) {
            runOf_[item] = static_cast<int>(runs_.size());
            runs_.emplace_back();
            for (const int before : graph.items[item].before) {
                runs_.back().linked.push_back(runOf_[before]);
                runs_[runOf_[before]].linked.push_back(runOf_[item]);
            }
        }
        Run& run = runs_[runOf_[item]];
        ++run.length;
        run.y += (y - run.y) / run.length;
    }

    void keepApart(int upper, int lower, double distance) {
        if (runs_[upper].below.empty() || runs_[upper].below.back().run != lower) {
            runs_[upper].below.push_back({lower, distance});
            runs_[lower].above.push_back({upper, distance});
        }
    }

    void sortDownwards() {
        std::vector<std::size_t> waiting;
        for (const Run& run : runs_) {
            if (run.above.empty()) {
                downwards_.push_back(static_cast<int>(waiting.size()));
            }
            waiting.push_back(run.above.size());
        }
        for (std::size_t i = 0; i < downwards_.size(); ++i) {
            for (const Run::Neighbour& lower : runs_[downwards_[i]].below) {
                if (--waiting[lower.run] == 0) {
                    downwards_.push_back(lower.run);
                }
            }
        }
    }

    double highestFor(const Run& run) const {
        double y = std::numeric_limits<double>::lowest();
        for (const auto [other, distance] : run.above) {
            y = std::max(y, runs_[other].y + distance);
        }
        return y;
    }

    double lowestFor(const Run& run) const {
        double y = std::numeric_limits<double>::max();
        for (const auto [other, distance] : run.below) {
            y = std::min(y, runs_[other].y - distance);
        }
        return y;
    }

    std::vector<int> runOf_;
    std::vector<Run> runs_;
    std::vector<int> downwards_; ///< Each run after all that are above it.
};

} // namespace

void straightenEdges(const LayeredGraph& graph, const LayoutStyle& style, std::vector<double>& y,
                     const Progress& progress) {
    constexpr int rounds = 8;
    Runs runs(graph, style, y);
    runs.separate();
    for (int round = 0; round < rounds; ++round) {
        progress.advance(round, rounds);
        runs.settle(round % 2 == 0);
    }
    for (std::size_t item = 0; item < y.size(); ++item) {
        y[item] = runs.yOf(item);
    }
}

} // namespace forerun
