#include "core/records/queues/sign_weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace forerun {
namespace {

// A little above 0.95, since the weights lag behind a queue that changes.
constexpr double levelAimedAt = 0.96;
constexpr double firstWeight = 0.2;
constexpr double firstSquare = 0.01;
constexpr double pace = 0.1;
// One burst of jobs must neither silence a sign nor make it the only one.
constexpr double leastWeight = 0.02;
constexpr double mostWeight = 1;

} // namespace

SignWeights::SignWeights() {
    weights_.fill(firstWeight);
    squares_.fill(firstSquare);
}

double SignWeights::sumOf(const Signs& signs) const {
    return std::inner_product(weights_.begin(), weights_.end(), signs.begin(), 0.0);
}

// Exponentiated gradient with AdaGrad's step sizes. The loss is that of the sum's logarithm, so
// that minutes and days teach alike.
void SignWeights::learn(const Signs& signs, bool wasExceeded, double importance) {
    const double pull = importance * (levelAimedAt - (wasExceeded ? 0 : 1)) / (sumOf(signs) + 1);
    for (std::size_t i = 0; i < signCount; ++i) {
        const double slope = pull * weights_[i] * signs[i];
        squares_[i] += slope * slope;
        weights_[i] = std::clamp(weights_[i] * std::exp(pace * slope / std::sqrt(squares_[i])),
                                 leastWeight, mostWeight);
    }
}

} // namespace forerun
