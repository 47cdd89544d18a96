// A continuous-time Markov chain, as the arcs out of each state.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/pepa/system.h"

namespace forerun::pepa {

class Chain {
public:
    /// No arc leads back to its own state. Two may lead to the same.
    struct Row {
        std::span<const Index> targets;
        const double* rates = nullptr;
    };

    std::size_t size() const { return exitRates_.size(); }
    std::size_t arcCount() const { return arcCount_; }
    double exitRate(std::size_t state) const { return exitRates_[state]; }

    Row row(std::size_t state) const {
        const Block& block = blocks_[state / statesOfBlock];
        const Index* ends = &block.ends[state % statesOfBlock];
        return {{block.targets.data() + ends[0], block.targets.data() + ends[1]},
                block.rates.data() + ends[0]};
    }

    /// Adds so much times each of the state's rates to the entry of its target.
    void spread(std::size_t state, double amount, double* into) const {
        const auto [targets, rates] = row(state);
        for (std::size_t arc = 0; arc < targets.size(); ++arc) {
            into[targets[arc]] += amount * rates[arc];
        }
    }

    void addRow(std::span<const Index> targets, std::span<const double> rates);

private:
    // One growing vector would need three times the memory at the moment that it moves.
    static constexpr std::size_t statesOfBlock = 4096;
    struct Block {
        std::vector<Index> ends{0};
        std::vector<Index> targets;
        std::vector<double> rates;
    };

    std::vector<Block> blocks_;
    std::vector<double> exitRates_;
    std::size_t arcCount_ = 0;
};

/// The sets of states that the chain never leaves once it is in them.
struct ClosedClasses {
    std::size_t count = 0;
    std::vector<bool> holds; ///< For each state, whether one of them does.
};

ClosedClasses closedClassesOf(const Chain& chain, const Progress& progress = {});

} // namespace forerun::pepa
