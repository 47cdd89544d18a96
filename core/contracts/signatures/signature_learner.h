// Learns a signature from the attempt itself, and reclusters when it enters a new phase.
#pragma once

#include "core/contracts/signatures/signature.h"

#include <map>

namespace forerun {

class SignatureLearner {
public:
    /// `given` is from earlier runs. It is never changed, and goes before what is learned.
    explicit SignatureLearner(Signature given = {});

    /// Null while the rank does something that has not been learned.
    const Behaviour* nearest(const Stride& stride) const;
    /// Whether it goes so much faster than it was learned to that this should be learned anew.
    bool isOutdoneBy(const Stride& stride) const;
    /// Takes a stride that no behaviour describes, and that nothing outside has slowed.
    void learn(const Stride& stride);
    /// Clusters what has been learned since. It ends the life of what `nearest` gave.
    void recluster();

    /// The given behaviours, and then the learned ones.
    Signature signature() const;

private:
    struct Lessons {
        std::vector<Stride> kept; ///< Oldest first.
        std::vector<Stride> fresh;
    };

    const Behaviour* nearestLearned(const Stride& stride) const;

    Signature given_;
    Signature learned_;
    std::map<int, Lessons> ranks_;
    bool isStale_ = false;
};

} // namespace forerun
