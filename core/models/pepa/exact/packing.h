// States as a few words of bits. A move adds the same amount to every state that it starts from.
#pragma once

#include "core/models/pepa/system.h"

namespace forerun::pepa {

using Word = std::uint64_t;

/// A state, unpacked.
struct Marking {
    std::vector<double> counts;  ///< For each slot.
    std::vector<Index> occupied; ///< The slots that have any.
};

class Packing {
public:
    explicit Packing(const System& system);

    std::size_t words() const { return words_; }

    std::vector<Word> pack(std::span<const double> counts) const;
    /// `marking` must be new, or from this function.
    void unpack(const Word* key, Marking& marking) const;
    void addMove(const Move& move, Word* key) const {
        key[weights_[move.from].word] -= weights_[move.from].amount;
        key[weights_[move.to].word] += weights_[move.to].amount;
    }

    /// One more bit, which tells that the action of a goal has happened.
    static constexpr Word goalBit = 1;

private:
    struct Field {
        Index word = 0;
        int shift = 0;
        Word mask = 0;

        Word in(const Word* key) const { return (key[word] >> shift) & mask; }
    };
    /// What one member adds to a key by being in a slot.
    struct Weight {
        Index word = 0;
        Word amount = 0;
    };
    /// A single process has one field, for its slot. An array has one for each count but the first.
    struct Part {
        Index first = 0;
        Index end = 0;
        double size = 1;
        std::size_t firstField = 0;
    };

    Field addField(Word largest);

    std::size_t words_ = 1;
    int usedBits_ = 1;
    std::vector<Field> fields_;
    std::vector<Weight> weights_;
    std::vector<Part> parts_;
};

} // namespace forerun::pepa
