#include "core/models/pepa/exact/balance.h"

#include <Eigen/Core>
#include <Eigen/Jacobi>

#include <numeric>

namespace forerun::pepa {
namespace {

using Vector = Eigen::VectorXd;

constexpr double wantedResidual = 1e-13;
constexpr double tolerableResidual = 1e-11;

/// The elimination of Grassmann, Taksar and Heyman. It never subtracts, so
/// rates of any size are safe, and it keeps within the band that the arcs span.
class Elimination {
public:
    Elimination(const Chain& chain, const std::vector<bool>& members)
        : chain_(chain), ranks_(chain.size()) {
        for (Index state = 0; state < chain.size(); ++state) {
            if (members[state]) {
                ranks_[state] = static_cast<Index>(states_.size());
                states_.push_back(state);
            }
        }
        for (std::size_t rank = 0; rank < states_.size() && isAffordable(); ++rank) {
            for (const Index target : chain.row(states_[rank]).targets) {
                reach_ = std::max<std::size_t>(reach_, std::abs(std::ptrdiff_t{ranks_[target]} -
                                                                static_cast<std::ptrdiff_t>(rank)));
            }
        }
    }

    bool isAffordable() const {
        const double cells = 1.0 * states_.size() * reach_;
        return cells * reach_ <= 4e8 && cells <= 5e7;
    }

    std::vector<double> solve(const Progress& progress) {
        band_.assign(states_.size() * ((2 * reach_) + 1), 0);
        for (std::size_t rank = 0; rank < states_.size(); ++rank) {
            const auto [targets, rates] = chain_.row(states_[rank]);
            for (std::size_t arc = 0; arc < targets.size(); ++arc) {
                at(rank, ranks_[targets[arc]]) += rates[arc];
            }
        }
        for (std::size_t rank = states_.size() - 1; rank > 0; --rank) {
            progress.check();
            eliminate(rank);
        }
        return substitute();
    }

private:
    double& at(std::size_t row, std::size_t column) {
        return band_[(2 * reach_ * row) + reach_ + column];
    }
    std::size_t firstNear(std::size_t rank) const { return rank - std::min(rank, reach_); }

    void eliminate(std::size_t rank) {
        const std::size_t first = firstNear(rank);
        const auto width = static_cast<Eigen::Index>(rank - first);
        const Eigen::Map<Vector> onward(&at(rank, first), width);
        const double leaving = onward.sum();
        for (std::size_t row = first; row < rank; ++row) {
            if (const double share = at(row, rank) /= leaving; share != 0) {
                Eigen::Map<Vector>(&at(row, first), width) += share * onward;
            }
        }
    }

    // The chances of a large array span more than doubles do.
    std::vector<double> substitute() {
        constexpr double large = 1e100;
        std::vector<double> weights(chain_.size());
        weights[states_[0]] = 1;
        std::size_t firstAboveZero = 0;
        for (std::size_t rank = 1; rank < states_.size(); ++rank) {
            double& weight = weights[states_[rank]];
            for (std::size_t row = firstNear(rank); row < rank; ++row) {
                weight += weights[states_[row]] * at(row, rank);
            }
            for (std::size_t row = firstAboveZero; weight > large && row <= rank; ++row) {
                firstAboveZero +=
                    (weights[states_[row]] /= weight) == 0 && row == firstAboveZero ? 1 : 0;
            }
        }
        return normalised(std::move(weights));
    }

    const Chain& chain_;
    std::vector<Index> ranks_;
    std::vector<Index> states_;
    std::size_t reach_ = 0;
    std::vector<double> band_;
};

/// Restarted GMRES on the fixed point of Gauss-Seidel sweeps. The unknown is the flow that one
/// sweep hands to the next, so the arcs are only ever followed forwards.
class Iteration {
public:
    Iteration(const Chain& chain, const std::vector<bool>& members, const Progress& progress)
        : chain_(chain), members_(members), progress_(progress), flow_(chain.size()),
          basis_(chain.size(), std::clamp<Eigen::Index>(80'000'000 / chain.size(), 6, 41)) {
        for (std::size_t state = 0; state < chain.size(); ++state) {
            flow_(state) = members[state] ? 1 : 0;
        }
    }

    Balance solve() {
        constexpr int patience = 30;
        double residual = measureResidual();
        double best = residual;
        for (int idle = 0;
             residual > wantedResidual && idle < (residual < tolerableResidual ? 2 : patience);) {
            constexpr std::size_t digits = 13;
            progress_.advance(
                static_cast<std::size_t>(std::clamp(-std::log10(best), 0.0, 1.0 * digits)), digits);
            improve();
            residual = measureResidual();
            idle = residual < 0.8 * best ? 0 : idle + 1;
            best = idle == 0 ? residual : best;
        }
        if (!(residual <= tolerableResidual)) {
            return {{}, residual};
        }
        basis_.resize(0, 0);
        flow_ = flow_.cwiseMax(0);
        std::vector<double> weights(chain_.size());
        sweep(flow_.data(), weights.data());
        return {normalised(std::move(weights)), residual};
    }

private:
    void sweep(double* flow, double* weights = nullptr) const {
        progress_.check();
        for (std::size_t state = 0; state < chain_.size(); ++state) {
            if (members_[state]) {
                const double weight = std::exchange(flow[state], 0) / chain_.exitRate(state);
                chain_.spread(state, weight, flow);
                if (weights != nullptr) {
                    weights[state] = weight;
                }
            }
        }
    }

    // A sweep costs less than a vector of the basis does, so each takes several. The mean of two
    // keeps a cycle among the sweeps from passing for a fixed point.
    void setToChangeOf(const Eigen::Ref<const Vector>& flow, Eigen::Ref<Vector> change) {
        constexpr int sweeps = 3;
        spare_ = flow;
        for (int done = 1; done < sweeps; ++done) {
            sweep(spare_.data());
        }
        change = (0.5 * spare_) - flow;
        sweep(spare_.data());
        change += 0.5 * spare_;
    }

    double measureResidual() {
        flow_ /= flow_.sum();
        setToChangeOf(flow_, basis_.col(0));
        return basis_.col(0).lpNorm<1>() / flow_.lpNorm<1>();
    }

    // Starts from the residual in the first column.
    void improve() {
        const Eigen::Index most = basis_.cols() - 1;
        const double enough =
            0.3 * wantedResidual * basis_.col(0).norm() / basis_.col(0).lpNorm<1>();
        Eigen::MatrixXd hessenberg = Eigen::MatrixXd::Zero(most + 1, most);
        Vector goal = Vector::Unit(most + 1, 0) * basis_.col(0).norm();
        std::vector<Eigen::JacobiRotation<double>> rotations(most);
        basis_.col(0).normalize();
        Eigen::Index size = 0;
        for (; size < most && std::abs(goal(size)) > enough; ++size) {
            auto next = basis_.col(size + 1);
            auto column = hessenberg.col(size);
            setToChangeOf(basis_.col(size), next);
            for (Eigen::Index known = 0; known <= size; ++known) {
                column(known) = basis_.col(known).dot(next);
                next -= column(known) * basis_.col(known);
            }
            column(size + 1) = next.norm();
            next.normalize();
            for (Eigen::Index known = 0; known <= size; ++known) {
                if (known == size) {
                    rotations[known].makeGivens(column(known), column(known + 1));
                    goal.applyOnTheLeft(known, known + 1, rotations[known].adjoint());
                }
                column.applyOnTheLeft(known, known + 1, rotations[known].adjoint());
            }
        }
        flow_.noalias() -= basis_.leftCols(size) * hessenberg.topLeftCorner(size, size)
                                                       .triangularView<Eigen::Upper>()
                                                       .solve(goal.head(size));
    }

    const Chain& chain_;
    const std::vector<bool>& members_;
    const Progress& progress_;
    Vector flow_;
    Vector spare_;
    Eigen::MatrixXd basis_;
};

} // namespace

std::vector<double> normalised(std::vector<double> weights) {
    const double total = std::reduce(weights.begin(), weights.end());
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}

Balance balanceOf(const Chain& chain, const std::vector<bool>& members, const Progress& progress) {
    if (Elimination elimination(chain, members); elimination.isAffordable()) {
        std::vector<double> chances = elimination.solve(progress);
        if (std::ranges::all_of(chances, [](double chance) { return std::isfinite(chance); })) {
            return {std::move(chances)};
        }
    }
    return Iteration(chain, members, progress).solve();
}

} // namespace forerun::pepa
