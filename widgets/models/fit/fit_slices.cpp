#include "widgets/models/fit/fit_slices.h"

#include <algorithm>

namespace forerun {

std::vector<Slice> slicesOf(const MetricFit& fit, std::size_t parameter) {
    std::set<double> distinct;
    for (const Observation& observation : fit.observations.all) {
        distinct.insert(observation.sample.at[parameter]);
    }
    if (distinct.empty() && fit.law) {
        const scaling::Axis& axis = fit.law->axes[parameter];
        distinct = {axis.least, axis.most};
    }
    constexpr std::size_t mostValues = 16;
    constexpr std::size_t bins = 6;
    const std::vector<double> values(distinct.begin(), distinct.end());
    const std::size_t count = values.size() <= mostValues ? values.size() : bins;
    std::vector<Slice> slices;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first = i * values.size() / count;
        const std::size_t last = ((i + 1) * values.size() / count) - 1;
        slices.push_back({values[first], values[last], values[(first + last) / 2]});
    }
    return slices;
}

std::vector<Slice> fullestSlices(const MetricFit& fit, std::size_t along) {
    std::vector<const Sample*> left;
    for (const Observation& observation : fit.observations.all) {
        left.push_back(&observation.sample);
    }
    std::vector<Slice> chosen(fit.observations.parameters.size());
    for (std::size_t parameter = 0; parameter < chosen.size(); ++parameter) {
        if (parameter == along) {
            continue;
        }
        std::ptrdiff_t most = 0;
        for (const Slice& slice : slicesOf(fit, parameter)) {
            const auto count = std::ranges::count_if(
                left, [&](const Sample* sample) { return slice.holds(sample->at[parameter]); });
            if (count >= most) {
                most = count;
                chosen[parameter] = slice;
            }
        }
        std::erase_if(left, [&](const Sample* sample) {
            return !chosen[parameter].holds(sample->at[parameter]);
        });
    }
    return chosen;
}

} // namespace forerun
