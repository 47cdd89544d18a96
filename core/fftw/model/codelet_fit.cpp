#include "core/fftw/model/codelet_fit.h"

#include <Eigen/IterativeLinearSolvers>

namespace forerun::fftw {

int CodeletFit::newColumn() {
    weights_.push_back(0);
    return static_cast<int>(weights_.size()) - 1;
}

void CodeletFit::beginBatch() {
    batchColumn_ = newColumn();
}

void CodeletFit::add(const std::vector<Term>& terms, double seconds) {
    TimedTerms& sample = samples_.emplace_back();
    sample.seconds = seconds;
    for (const Term& term : terms) {
        NumberedTerm& numbered = sample.terms.emplace_back();
        numbered.amount = term.amount;
        for (const std::string& trait : term.traits) {
            if (!columnOfTrait_.contains(trait)) {
                columnOfTrait_[trait] = newColumn();
            }
            numbered.columns.push_back(columnOfTrait_[trait]);
        }
        if (batchColumn_) {
            numbered.columns.push_back(*batchColumn_);
        }
    }
}

void CodeletFit::improve() {
    constexpr double ridge = 0.3;     // The noise of a time, over the effect of a usual trait.
    constexpr double outlying = 0.08; // A greater error counts in proportion, and not squared.
    const auto columns = static_cast<int>(weights_.size());
    std::vector<Eigen::Triplet<double>> slopes;
    Eigen::VectorXd wanted(std::ssize(samples_) + columns);
    int row = 0;
    for (const TimedTerms& sample : samples_) {
        std::vector<double> parts;
        double predicted = 0;
        for (const NumberedTerm& term : sample.terms) {
            double sum = 0;
            for (const int column : term.columns) {
                sum += weights_[column];
            }
            predicted += parts.emplace_back(term.amount * CodeletModel::usualPrice * std::exp(sum));
        }
        const double error = std::log(sample.seconds / predicted);
        const double trust = std::sqrt(outlying / std::max(std::abs(error), outlying));
        for (std::size_t term = 0; term < parts.size(); ++term) {
            for (const int column : sample.terms[term].columns) {
                slopes.emplace_back(row, column, trust * parts[term] / predicted);
            }
        }
        wanted[row++] = trust * error;
    }
    for (int column = 0; column < columns; ++column) {
        slopes.emplace_back(row, column, ridge);
        wanted[row++] = -ridge * weights_[column];
    }
    Eigen::SparseMatrix<double> matrix(row, columns);
    matrix.setFromTriplets(slopes.begin(), slopes.end());
    Eigen::LeastSquaresConjugateGradient<Eigen::SparseMatrix<double>> solver(matrix);
    solver.setMaxIterations(60);
    const Eigen::VectorXd change = solver.solve(wanted);
    // The slopes hold only nearby.
    Eigen::VectorXd::Map(weights_.data(), columns) +=
        change / std::max(1.0, change.cwiseAbs().maxCoeff());
}

std::unordered_map<std::string, double> CodeletFit::weights() {
    constexpr int steps = 8;
    for (int step = 0; step < steps && !samples_.empty(); ++step) {
        improve();
    }
    std::unordered_map<std::string, double> result;
    for (const auto& [trait, column] : columnOfTrait_) {
        result[trait] = weights_[column];
    }
    return result;
}

} // namespace forerun::fftw
