// How well a hypothesis explains the points: its marginal likelihood, with the coefficients and the
// size of the errors integrated out.
#pragma once

#include "core/models/scaling/hypothesis.h"

#include <memory>

namespace forerun::scaling {

/// An account of why the points do not lie on the law.
struct Errors {
    double probability = 1;
    /// Zero if the law is exact, so that points scatter only as their repeats do. Otherwise each
    /// point has an error of its own, and this is its usual size.
    double usualScatter = 0;
    /// The errors also add up along each axis like a random walk, with this variance for each
    /// e-fold step, in units of a point's own. The law then follows the largest points most.
    double walk = 0;
    /// A point's own error grows with this power of how much smaller it is than the largest: a
    /// second of jitter matters more to a short run.
    double jitter = 0;
};

struct Verdict {
    Hypothesis hypothesis;
    double logEvidence = 0; ///< Includes the priors of the hypothesis and of the errors.
    Candidate candidate;
    /// The term that the points call for least, if they hardly do.
    std::optional<int> idleTerm;
};

/// Not for several threads at once.
class Judge {
public:
    /// The arguments must outlive it.
    Judge(const Points& points, const FactorTable& table, const Errors& errors);
    Judge(Judge&&) noexcept;
    Judge& operator=(Judge&&) noexcept;
    ~Judge();

    /// The log evidence, quickly: it takes relative errors for differences of logarithms. Minus
    /// infinity for a hypothesis that the points cannot determine.
    double screen(const Hypothesis& hypothesis);
    /// Takes errors relative to this law from now on, and no longer to the points themselves.
    void screenAround(const Candidate& law);
    std::optional<Verdict> weigh(const Hypothesis& hypothesis);

private:
    class Regression; // Keeps Eigen out of this header.
    std::unique_ptr<Regression> regression_;
};

} // namespace forerun::scaling
