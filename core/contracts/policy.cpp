#include "core/contracts/policy.h"

#include <algorithm>

namespace forerun {

void Policy::add(double output, double seconds) {
    const double severity = (undecidedOutput - output) / undecidedOutput;
    debt_ = std::clamp(debt_ + (seconds * (severity > 0 ? severity : severity / 2)), 0.0, limit_);
    isViolated_ = isViolated_ ? debt_ > 0 : debt_ >= limit_;
}

} // namespace forerun
