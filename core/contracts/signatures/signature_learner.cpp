#include "core/contracts/signatures/signature_learner.h"

#include <algorithm>
#include <utility>

namespace forerun {
namespace {

constexpr std::size_t stridesOfLesson = 4;
constexpr std::size_t stridesOfRank = 6 * stridesOfLesson;

} // namespace

SignatureLearner::SignatureLearner(Signature given) : given_(std::move(given)) {}

// A rank may be on a slower node than those that have learned before it.
const Behaviour* SignatureLearner::nearestLearned(const Stride& stride) const {
    const Behaviour* nearest = learned_.nearest(stride);
    return nearest != nullptr && std::ranges::binary_search(nearest->ranks, stride.rank) ? nearest
                                                                                         : nullptr;
}

const Behaviour* SignatureLearner::nearest(const Stride& stride) const {
    const Behaviour* given = given_.nearest(stride);
    return given != nullptr ? given : nearestLearned(stride);
}

bool SignatureLearner::isOutdoneBy(const Stride& stride) const {
    constexpr double muchFaster = 1.4;
    const Behaviour* learned = given_.nearest(stride) == nullptr ? nearestLearned(stride) : nullptr;
    return learned != nullptr && stride.step.seconds * muchFaster < learned->step.seconds;
}

void SignatureLearner::learn(const Stride& stride) {
    auto& [kept, fresh] = ranks_[stride.rank];
    fresh.push_back(stride);
    if (fresh.size() < stridesOfLesson) {
        return;
    }
    const Signature lesson = signatureOf(fresh);
    if (lesson.behaviours.empty()) {
        fresh.erase(fresh.begin());
        return;
    }
    // The same work at an earlier, slower pace would excuse a later slowdown.
    std::erase_if(kept,
                  [&](const Stride& old) { return lesson.behaviours.front().demandsLike(old); });
    std::ranges::move(std::exchange(fresh, {}), std::back_inserter(kept));
    kept.erase(kept.begin(), kept.end() - std::min(kept.size(), stridesOfRank));
    isStale_ = true;
}

void SignatureLearner::recluster() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    std::vector<Stride> strides;
    for (const auto& [rank, lessons] : ranks_) {
        strides.insert(strides.end(), lessons.kept.begin(), lessons.kept.end());
    }
    learned_ = signatureOf(strides);
}

Signature SignatureLearner::signature() const {
    Signature both = given_;
    both.behaviours.insert(both.behaviours.end(), learned_.behaviours.begin(),
                           learned_.behaviours.end());
    return both;
}

} // namespace forerun
