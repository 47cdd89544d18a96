#include "core/models/scaling/judge.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace forerun::scaling {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using std::numbers::pi;

constexpr int room = mostTerms + 1;
using Small = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, room, room>;
using SmallVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, room, 1>;

constexpr double finestNoise = 1e-7;
/// Nothing is assumed of noise but that its logarithm lies in a range this wide.
constexpr double widthOfNoisePrior = 16;
/// Wider noise than this is rare, so few points are no reason to fear it unless they show it.
constexpr double widestGuess = 0.7;
/// The usual scatter counts for as much as this many points.
constexpr double weightOfUsualScatter = 3;
/// Without repeats, nothing shows that the scatter around a law is mere noise.
constexpr double costOfNoRepeats = 2.5;
constexpr std::size_t mostWalkSteps = 7;

/// The conjugate prior of the errors' variance, as the squares and the count that it is worth.
struct VariancePrior {
    double count = 0;
    double squares = 0;
    double logFactor = 0;
};

double logGamma(double x) {
    int sign = 0;
    return lgamma_r(x, &sign); // std::lgamma writes to a global.
}

double logIntegral(double count, double squares) {
    return logGamma(count / 2) - (count / 2 * std::log(pi * squares));
}

VariancePrior priorOf(const Points& points, const Errors& errors) {
    const double repeats = points.repeats();
    const double squares = points.squaresOfRepeats() + ((repeats + 1) * finestNoise * finestNoise);
    const double vague = -std::log(2 * widthOfNoisePrior);
    if (errors.usualScatter == 0) {
        return {repeats, squares, vague - (repeats > 0 ? 0 : costOfNoRepeats)};
    }
    double ofMeans = 0;
    for (const Point& point : points.all) {
        ofMeans += squares / std::max(repeats, 1.0) /
                   static_cast<double>(point.count() * points.all.size());
    }
    VariancePrior prior{weightOfUsualScatter,
                        weightOfUsualScatter * (std::pow(errors.usualScatter, 2) + ofMeans)};
    prior.logFactor = -logIntegral(prior.count, prior.squares) +
                      (repeats > 0 ? vague + logIntegral(repeats, squares) : 0);
    return prior;
}

// A row for each step of a walk that starts at the largest value of an axis and goes down.
MatrixXd walkSteps(const Points& points) {
    MatrixXd steps(0, std::ssize(points.all));
    for (std::size_t axis = 0; axis < points.axes.size(); ++axis) {
        std::vector<double> places;
        for (const Point& point : points.all) {
            places.push_back(points.axes[axis].scaled(point.at[axis]));
        }
        std::vector<double> knots = places;
        std::ranges::sort(knots);
        knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
        const std::size_t count = std::min(knots.size() - 1, mostWalkSteps);
        for (std::size_t step = 0; step < count; ++step) {
            const double from = knots[step * (knots.size() - 1) / count];
            const double to = knots[(step + 1) * (knots.size() - 1) / count];
            steps.conservativeResize(steps.rows() + 1, Eigen::NoChange);
            for (Index i = 0; i < steps.cols(); ++i) {
                steps(steps.rows() - 1, i) =
                    std::clamp((to - places[i]) / (to - from), 0.0, 1.0) * std::sqrt(to - from);
            }
        }
    }
    return steps;
}

// Student's t over the normal at 95%, for a variance that rests on few points (Cornish-Fisher).
double allowanceFor(double count) {
    return 1 + (0.926 / count) + (0.864 / (count * count)) + (0.6 / (count * count * count));
}

std::optional<int> idleTermOf(const Candidate& law) {
    std::optional<int> idle;
    double least = 3; // Standard errors.
    const std::size_t size = law.terms.size();
    for (std::size_t i = 0; i < size && size > 1; ++i) {
        const double score =
            std::abs(law.terms[i].coefficient) / std::sqrt(law.covariance[i * (size + 1)]);
        if (score < least) {
            least = score;
            idle = static_cast<int>(i);
        }
    }
    return idle;
}

} // namespace

/// Generalised least squares on the log scale, by Gauss-Newton steps.
class Judge::Regression {
public:
    Regression(const Points& points, const FactorTable& table, const Errors& errors)
        : points_(points), table_(table), errors_(errors), prior_(priorOf(points, errors)),
          count_(std::ssize(points.all)), weights_(count_), slopes_(count_), target_(count_),
          terms_(count_, room), design_(count_, room) {
        prior_.logFactor += std::log(errors.probability);
        const double highest = std::ranges::max(points.all, {}, &Point::level).level;
        for (Index i = 0; i < count_; ++i) {
            weights_[i] = isExact() ? std::sqrt(points.all[i].count())
                                    : std::exp(errors.jitter * (points.all[i].level - highest));
            prior_.logFactor += std::log(weights_[i]);
            expandAround(i, points.scale.valueOf(points.all[i].level));
        }
        screenSlopes_ = slopes_;
        screenTarget_ = target_;
        if (errors.walk > 0) {
            allowForWalk();
        }
        for (Index size = 0; size < room; ++size) {
            logGammas_[size] = freedom(size) > 0 ? logGamma(freedom(size) / 2) : 0;
        }
    }

    double screen(const Hypothesis& hypothesis) {
        return start(hypothesis) ? logEvidence(hypothesis) : -HUGE_VAL;
    }

    void screenAround(const Candidate& law) {
        for (Index i = 0; i < count_; ++i) {
            expandAround(i, law.valueAt(points_.all[i].at));
        }
        screenSlopes_ = slopes_;
        screenTarget_ = target_;
    }

    std::optional<Verdict> weigh(const Hypothesis& hypothesis) {
        if (!start(hypothesis) || !converge()) {
            return std::nullopt;
        }
        Verdict verdict{hypothesis, logEvidence(hypothesis), candidateOf(hypothesis)};
        if (!std::isfinite(verdict.logEvidence) || !verdict.candidate.isSound()) {
            return std::nullopt;
        }
        verdict.idleTerm = idleTermOf(verdict.candidate);
        return verdict;
    }

private:
    bool isExact() const { return errors_.usualScatter == 0; }
    double freedom(Index size) const { return prior_.count + static_cast<double>(count_ - size); }

    // By Woodbury's identity, the walk takes |walk_ * r|^2 off the squares of residuals r.
    void allowForWalk() {
        walk_ = walkSteps(points_) * weights_.asDiagonal() * std::sqrt(errors_.walk);
        MatrixXd inner = walk_.lazyProduct(walk_.transpose());
        inner.diagonal().array() += 1;
        const Eigen::LLT<MatrixXd> root(inner);
        root.matrixL().solveInPlace(walk_);
        prior_.logFactor -= root.matrixLLT().diagonal().array().log().sum();
        walk_.transposeInPlace();
        walked_.resize(walk_.cols(), room);
    }

    void expandAround(Index i, double value) {
        slopes_[i] = points_.scale.slope(value);
        target_[i] = points_.all[i].level - points_.scale.of(value) + (value * slopes_[i]);
    }

    bool start(const Hypothesis& hypothesis) {
        size_ = hypothesis.termCount();
        if (size_ > count_ || freedom(size_) < 1) {
            return false;
        }
        table_.evaluate(hypothesis, {terms_.data(), static_cast<std::size_t>(terms_.size())});
        return solve(screenSlopes_, screenTarget_);
    }

    bool converge() {
        constexpr int mostSteps = 12;
        for (int step = 0; step < mostSteps; ++step) {
            const SmallVector before = coefficients();
            for (Index i = 0; i < count_; ++i) {
                expandAround(i, terms_.row(i).head(size_).dot(before));
            }
            if (!solve(slopes_, target_)) {
                return false;
            }
            if ((shares_ - before.cwiseProduct(scales_)).cwiseAbs().maxCoeff() < 0.01) {
                if (isExact()) { // The difference in `solve` has too few digits for exact points.
                    squares_ = (design_.leftCols(size_).lazyProduct(shares_) - design_.col(size_))
                                   .squaredNorm();
                }
                return true;
            }
        }
        return false;
    }

    // Each term is scaled so that its unknown is its largest share of any point. Those are of the
    // order of one whatever the units, which gives them a prior and the equations a good condition.
    bool solve(const VectorXd& slopes, const VectorXd& target) {
        scales_.resize(size_);
        for (Index j = 0; j < size_; ++j) {
            design_.col(j) = terms_.col(j).cwiseProduct(slopes);
            scales_[j] = design_.col(j).cwiseAbs().maxCoeff();
            design_.col(j).array() *= weights_.array() * (1 / scales_[j]);
        }
        design_.col(size_) = target.cwiseProduct(weights_);
        for (Index j = 0; j <= size_; ++j) {
            for (Index step = 0; step < walk_.cols(); ++step) {
                walked_(step, j) = walk_.col(step).dot(design_.col(j));
            }
        }
        const auto product = [&](Index a, Index b) {
            return design_.col(a).dot(design_.col(b)) -
                   (walk_.cols() > 0 ? walked_.col(a).dot(walked_.col(b)) : 0);
        };
        Small normal(size_, size_);
        SmallVector right(size_);
        for (Index a = 0; a < size_; ++a) {
            right[a] = product(a, size_);
            for (Index b = 0; b <= a; ++b) {
                normal(a, b) = normal(b, a) = product(a, b);
            }
        }
        root_.compute(normal);
        if (root_.info() != Eigen::Success || !(root_.matrixLLT().diagonal().minCoeff() > 1e-6)) {
            return false;
        }
        shares_ = root_.solve(right);
        squares_ = std::max(0.0, product(size_, size_) - shares_.dot(right));
        return shares_.allFinite();
    }

    SmallVector coefficients() const { return shares_.cwiseQuotient(scales_); }
    double variance() const { return (prior_.squares + squares_) / freedom(size_); }

    double logEvidence(const Hypothesis& hypothesis) const {
        // A law that is only near the truth gains nothing from a rare exponent.
        double evidence = table_.logPrior(hypothesis, isExact() ? 1 : 2) + prior_.logFactor;
        double volume = 1;
        for (Index j = 0; j < size_; ++j) {
            // The points cannot leave a share less certain than its prior does.
            volume *= std::pow(root_.matrixLLT()(j, j), 2) + (2 * pi * variance());
            evidence -= shares_[j] < 0 ? table_.costOfNegative(hypothesis, j) : 0;
        }
        // Shares beyond one come from terms that cancel.
        volume *= std::max(1.0, shares_.cwiseAbs().maxCoeff());
        return evidence + logGammas_[size_] - (std::log(volume) / 2) -
               (freedom(size_) / 2 * std::log(pi * (prior_.squares + squares_)));
    }

    double medianMiss() const {
        const SmallVector weights = coefficients();
        std::vector<double> misses(count_);
        for (Index i = 0; i < count_; ++i) {
            const double value = terms_.row(i).head(size_).dot(weights);
            misses[i] = std::abs(points_.all[i].level - points_.scale.of(value));
        }
        return medianOf(std::move(misses));
    }

    Candidate candidateOf(const Hypothesis& hypothesis) const {
        const double widened = std::min(variance() * std::pow(allowanceFor(freedom(size_)), 2),
                                        std::max(variance(), widestGuess * widestGuess));
        Candidate law{.terms = table_.termsOf(hypothesis),
                      .drift = std::sqrt(widened * errors_.walk)};
        law.noise = std::sqrt(widened);
        if (!isExact()) { // The variance is then that of the largest point's mean alone.
            const double ofRepeats = points_.squaresOfRepeats() / std::max(1.0, points_.repeats());
            law.noise = std::hypot(std::max(law.noise, 2 * medianMiss()), std::sqrt(ofRepeats));
        }
        for (Index a = 0; a < size_; ++a) {
            law.terms[a].coefficient = shares_[a] / scales_[a];
            const SmallVector inverse = root_.solve(SmallVector::Unit(size_, a));
            for (Index b = 0; b < size_; ++b) {
                law.covariance.push_back(widened * inverse[b] / scales_[a] / scales_[b]);
            }
        }
        return law;
    }

    const Points& points_;
    const FactorTable& table_;
    Errors errors_;
    VariancePrior prior_;
    Index count_;
    VectorXd weights_;
    MatrixXd walk_;
    std::array<double, room> logGammas_{};
    VectorXd screenSlopes_;
    VectorXd screenTarget_;

    // Of the hypothesis in hand. They are kept so that judging one allocates nothing.
    Index size_ = 0;
    VectorXd slopes_;
    VectorXd target_;
    MatrixXd terms_;
    MatrixXd design_;
    MatrixXd walked_;
    SmallVector scales_;
    SmallVector shares_;
    Eigen::LLT<Small> root_;
    double squares_ = 0;
};

Judge::Judge(const Points& points, const FactorTable& table, const Errors& errors)
    : regression_(std::make_unique<Regression>(points, table, errors)) {}
Judge::Judge(Judge&&) noexcept = default;
Judge& Judge::operator=(Judge&&) noexcept = default;
Judge::~Judge() = default;

double Judge::screen(const Hypothesis& hypothesis) {
    return regression_->screen(hypothesis);
}

void Judge::screenAround(const Candidate& law) {
    regression_->screenAround(law);
}

std::optional<Verdict> Judge::weigh(const Hypothesis& hypothesis) {
    return regression_->weigh(hypothesis);
}

} // namespace forerun::scaling
