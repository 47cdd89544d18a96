// Finds the prices of codelets from the times of whole plans. A codelet timed alone would find the
// caches in another state than it does within a transform.
#pragma once

#include "core/fftw/model/codelet_model.h"

namespace forerun::fftw {

class CodeletFit {
public:
    /// The plans added from now on are timed close together. What slows them all alike is put
    /// down to the machine's load, as far as other batches disagree.
    void beginBatch();
    /// `terms` are those of a whole transform.
    void add(const std::vector<Term>& terms, double seconds);

    /// Minimises Huber's loss of the logarithms of the times by Gauss-Newton steps, with a ridge
    /// that holds a rare trait near no effect. It starts from its last result.
    std::unordered_map<std::string, double> weights();

private:
    struct NumberedTerm {
        double amount = 0;
        std::vector<int> columns;
    };
    struct TimedTerms {
        std::vector<NumberedTerm> terms;
        double seconds = 0;
    };

    int newColumn();
    void improve();

    std::unordered_map<std::string, int> columnOfTrait_;
    std::vector<double> weights_;
    std::vector<TimedTerms> samples_;
    std::optional<int> batchColumn_;
};

} // namespace forerun::fftw
