// The transitions out of one state, by PEPA's operational rules.
#pragma once

#include "core/models/pepa/apparent_rate.h"
#include "core/models/pepa/exact/packing.h"

namespace forerun::pepa {

class Stepper {
public:
    struct Step {
        double rate = 0;
        Index channel = 0;
        Index move = 0; ///< One of those that take part.
        bool isPassive = false;
    };

    /// Both must outlive it.
    Stepper(const System& system, const Packing& packing);

    /// Finds the steps from there. Throws `InputError` if one of them is passive.
    void visit(const Word* key);

    const Marking& marking() const { return marking_; }
    std::span<const Step> steps() const { return {steps_.data(), size_}; }
    /// The state that a step leads to. The caller may change it.
    Word* targetOf(std::size_t step) { return &keys_[step * words_]; }
    /// Whether some action has been offered both actively and passively to the same partner.
    bool hasMixed() const { return hasMixed_; }

private:
    struct Solo {
        Index move = 0;
        Index channel = 0;
    };
    struct Shared {
        const Offer::Meeting* meeting = nullptr;
        Index channel = 0;
        /// For each side, a bit for each slot that it can start from. Slots 64 apart share one.
        std::vector<Word> sources;
    };

    void makeRoom(std::size_t more);
    void push(const Step& step);
    void copyStep(std::size_t from, std::size_t to);
    ApparentRate gather(const Offer& offer);
    ApparentRate meet(const Offer::Meeting& meeting);
    void turnIntoShares(std::size_t first, ApparentRate apparent);
    void combine(std::size_t first, std::size_t second);

    const System& system_;
    const Packing& packing_;
    std::size_t words_;
    std::vector<std::vector<Solo>> solosOfSlot_; ///< By where they lead.
    std::vector<Shared> shared_;
    std::vector<double> rates_;
    Marking marking_;
    std::vector<Step> steps_; ///< The first `size_` count.
    std::vector<Word> keys_;  ///< For each step. Until the end of a visit, only what it adds.
    std::size_t size_ = 0;
    bool hasMixed_ = false;
};

} // namespace forerun::pepa
