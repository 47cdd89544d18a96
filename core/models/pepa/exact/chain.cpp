#include "core/models/pepa/exact/chain.h"

#include <numeric>

namespace forerun::pepa {
namespace {

constexpr Index unnumbered = std::numeric_limits<Index>::max();

/// Tarjan's strong components, with a stack of its own, as the path may hold every state.
class ComponentSearch {
public:
    ComponentSearch(const Chain& chain, const Progress& progress)
        : chain_(chain), progress_(progress), marks_(chain.size()),
          found_{0, std::vector<bool>(chain.size())} {}

    ClosedClasses run() {
        for (Index root = 0; root < chain_.size(); ++root) {
            if (marks_[root] == 0) {
                enter(root);
            }
            while (!path_.empty()) {
                advance();
            }
        }
        return std::move(found_);
    }

private:
    struct Visit {
        Index state = 0;
        Index low = 0;
        Index arc = 0;
        bool leaks = false; ///< An arc of its part of the component leads out.
    };

    void enter(Index state) {
        progress_.check();
        marks_[state] = ++entered_;
        open_.push_back(state);
        path_.push_back({state, entered_});
    }

    void advance() {
        Visit& visit = path_.back();
        const auto targets = chain_.row(visit.state).targets;
        while (visit.arc < targets.size()) {
            const Index target = targets[visit.arc++];
            if (marks_[target] == 0) {
                enter(target);
                return;
            }
            visit.low = std::min(visit.low, marks_[target]);
            visit.leaks = visit.leaks || marks_[target] == unnumbered;
        }
        leave();
    }

    void leave() {
        const Visit visit = path_.back();
        path_.pop_back();
        const bool isRoot = visit.low == marks_[visit.state];
        while (isRoot && marks_[visit.state] != unnumbered) {
            found_.holds[open_.back()] = !visit.leaks;
            marks_[open_.back()] = unnumbered;
            open_.pop_back();
        }
        found_.count += isRoot && !visit.leaks ? 1 : 0;
        if (!path_.empty()) {
            path_.back().low = std::min(path_.back().low, visit.low);
            path_.back().leaks = path_.back().leaks || isRoot || visit.leaks;
        }
    }

    const Chain& chain_;
    const Progress& progress_;
    std::vector<Index> marks_; ///< Zero, then the order of entry, and `unnumbered` when done.
    std::vector<Index> open_;
    std::vector<Visit> path_;
    Index entered_ = 0;
    ClosedClasses found_;
};

} // namespace

void Chain::addRow(std::span<const Index> targets, std::span<const double> rates) {
    if (size() % statesOfBlock == 0) {
        const std::size_t usual = blocks_.empty() ? 0 : blocks_.back().targets.size() * 9 / 8;
        if (!blocks_.empty() && blocks_.back().targets.capacity() > usual * 9 / 8) {
            blocks_.back().targets.shrink_to_fit();
            blocks_.back().rates.shrink_to_fit();
        }
        blocks_.emplace_back().targets.reserve(usual);
        blocks_.back().rates.reserve(usual);
    }
    Block& block = blocks_.back();
    block.targets.insert(block.targets.end(), targets.begin(), targets.end());
    block.rates.insert(block.rates.end(), rates.begin(), rates.end());
    block.ends.push_back(static_cast<Index>(block.targets.size()));
    exitRates_.push_back(std::accumulate(rates.begin(), rates.end(), 0.0));
    arcCount_ += targets.size();
}

ClosedClasses closedClassesOf(const Chain& chain, const Progress& progress) {
    return ComponentSearch(chain, progress).run();
}

} // namespace forerun::pepa
