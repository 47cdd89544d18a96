#include "core/models/pepa/exact/state_space.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/stepper.h"

#include <fmt/format.h>

namespace forerun::pepa {
namespace {

/// Numbers keys in the order in which they come, by open addressing.
class Numbering {
public:
    Numbering(std::vector<Word>& keys, std::size_t words)
        : keys_(keys), words_(words), table_(1024) {}

    std::size_t size() const { return size_; }

    Word hashOf(const Word* key) const {
        Word hash = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            hash = (hash ^ key[word]) * 0x9e3779b97f4a7c15;
            hash = (hash ^ (hash >> 32U)) * 0xbf58476d1ce4e5b9;
        }
        return hash;
    }

    void prefetch(Word hash) const { __builtin_prefetch(&table_[hash >> shift_]); }

    void prefetchKey(Word hash) const {
        __builtin_prefetch(keys_.data() +
                           ((std::max<Index>(table_[hash >> shift_], 1) - 1) * words_));
    }

    Index numberOf(const Word* key, Word hash) {
        std::size_t place = hash >> shift_;
        for (; table_[place] != 0; place = (place + 1) & (table_.size() - 1)) {
            if (isSame(key, &keys_[(table_[place] - 1) * words_])) {
                return table_[place] - 1;
            }
        }
        for (std::size_t word = 0; word < words_; ++word) {
            keys_.push_back(key[word]);
        }
        table_[place] = ++size_;
        if (size_ > table_.size() * 2 / 5) {
            grow();
        }
        return size_ - 1;
    }

    bool isSame(const Word* one, const Word* other) const {
        Word difference = one[0] ^ other[0];
        for (std::size_t word = 1; word < words_; ++word) {
            difference |= one[word] ^ other[word];
        }
        return difference == 0;
    }

private:
    void grow() {
        const unsigned doublings = table_.size() < (1U << 20U) ? 2 : 1;
        table_.assign(table_.size() << doublings, 0);
        shift_ -= doublings;
        for (Index state = 0; state < size_; ++state) {
            std::size_t place = hashOf(&keys_[state * words_]) >> shift_;
            while (table_[place] != 0) {
                place = (place + 1) & (table_.size() - 1);
            }
            table_[place] = state + 1;
        }
    }

    std::vector<Word>& keys_;
    std::size_t words_;
    std::vector<Index> table_; ///< Each number plus one.
    unsigned shift_ = 64 - 10;
    Index size_ = 0;
};

class Explorer {
public:
    Explorer(const System& system, const Exploration& exploration, StateSpace& space)
        : system_(system), exploration_(exploration), space_(space),
          stepper_(system, space.packing), numbering_(space.keys, space.packing.words()) {}

    void run(const Progress& progress) {
        const Beginnings& given = exploration_.beginnings;
        begin(given.keys.empty() ? Beginnings{space_.packing.pack(system_.start), {1}} : given);
        for (Index state = 0; state < numbering_.size(); ++state) {
            progress.check();
            expand(state);
            keepToLimit();
        }
        if (stepper_.hasMixed()) {
            space_.warnings.push_back(
                warning({system_.file},
                        "one side of a cooperation offers an action both actively and passively, "
                        "and then only the passive offer is taken",
                        "give both a rate, or make both passive"));
        }
    }

private:
    void begin(const Beginnings& beginnings) {
        for (std::size_t index = 0; index < beginnings.chances.size(); ++index) {
            const Word* key = &beginnings.keys[index * space_.packing.words()];
            const Index state = numbering_.numberOf(key, numbering_.hashOf(key));
            space_.start.resize(numbering_.size());
            space_.start[state] += beginnings.chances[index];
        }
    }

    void expand(Index state) {
        const std::optional<Goal>& goal = exploration_.goal;
        stepper_.visit(space_.keyOf(state));
        if (goal && ((*space_.keyOf(state) & Packing::goalBit) != 0 ||
                     goal->isReachedIn(stepper_.marking().counts))) {
            space_.goals.push_back(state);
            space_.chain.addRow({}, {});
            return;
        }
        if (stepper_.steps().empty()) {
            space_.deadEnds.push_back(state);
        }
        mergeSteps();
        for (const Sought& sought : sought_) {
            numbering_.prefetchKey(sought.hash);
        }
        std::size_t arcs = 0;
        targets_.resize(sought_.size());
        for (std::size_t index = 0; index < sought_.size(); ++index) {
            targets_[arcs] = numbering_.numberOf(sought_[index].key, sought_[index].hash);
            rates_[arcs] = rates_[index];
            arcs += targets_[arcs] != state ? 1 : 0;
        }
        space_.chain.addRow({targets_.data(), arcs}, {rates_.data(), arcs});
    }

    // All places in the table are asked for before the first is needed.
    void mergeSteps() {
        constexpr Index noChannel = std::numeric_limits<Index>::max();
        const Index goalChannel =
            exploration_.goal ? exploration_.goal->channel.value_or(noChannel) : noChannel;
        sought_.clear();
        rates_.clear();
        for (std::size_t index = 0; const Stepper::Step& step : stepper_.steps()) {
            Word* key = stepper_.targetOf(index++);
            *key |= step.channel == goalChannel ? Packing::goalBit : 0;
            if (!sought_.empty() && numbering_.isSame(key, sought_.back().key)) {
                rates_.back() += step.rate;
            } else {
                sought_.push_back({key, numbering_.hashOf(key)});
                numbering_.prefetch(sought_.back().hash);
                rates_.push_back(step.rate);
            }
        }
    }

    void keepToLimit() const {
        constexpr std::size_t bytesOfState = 200;
        const std::size_t most = exploration_.mostStates;
        const std::size_t bytes = (12 * space_.chain.arcCount()) + (16 * space_.keys.size());
        if (numbering_.size() > most ||
            bytes > bytesOfState * std::max<std::size_t>(most, 1'000'000)) {
            throw TooLarge(
                {system_.file},
                numbering_.size() > most
                    ? fmt::format("the model has more than {}", counted(most, "state"))
                    : fmt::format("the model's states and transitions need more than the {} "
                                  "that a limit of {} allows",
                                  formatBytes(1.0 * bytes), counted(most, "state")),
                "use the fluid analysis (--fluid) or the simulation, which need no states, or "
                "raise the limit (--max-states)");
        }
    }

    struct Sought {
        const Word* key = nullptr;
        Word hash = 0;
    };

    const System& system_;
    const Exploration& exploration_;
    StateSpace& space_;
    Stepper stepper_;
    Numbering numbering_;
    std::vector<Sought> sought_;
    std::vector<Index> targets_;
    std::vector<double> rates_;
};

} // namespace

StateSpace derive(const System& system, const Exploration& exploration, const Progress& progress) {
    StateSpace space{Packing(system)};
    Explorer(system, exploration, space).run(progress);
    return space;
}

} // namespace forerun::pepa
