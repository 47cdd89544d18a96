// What FFTW's codelets cost on one machine, and the file that keeps it.
#pragma once

#include "core/base/field.h"
#include "core/fftw/model/terms.h"

#include <unordered_map>

namespace forerun::fftw {

struct CodeletModel {
    /// Seconds for an operation of which nothing else is known.
    static constexpr double usualPrice = 1e-10;

    std::string library; ///< FFTW's version string, which names its instruction sets too.
    std::string processor;
    int largest = 1; ///< The largest size that it was calibrated on.
    /// For each trait, the logarithm of its factor on the price.
    std::unordered_map<std::string, double> weights;

    /// Seconds for one operation.
    double priceOf(const std::vector<std::string>& traits) const;
    StepCosts costsIn(const PlanSpace& space) const;
};

Tree treeOf(const CodeletModel& model);
/// Throws `InputError`.
CodeletModel codeletModelFrom(const Field& document);

} // namespace forerun::fftw
