#include "core/models/pepa/fluid/integrator.h"

#include "core/base/text.h"
#include "core/models/pepa/fluid/flows.h"
#include "core/models/pepa/fluid/ublas_storage.h"

#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/rosenbrock4_dense_output.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>
#include <fmt/format.h>

#include <numeric>

namespace forerun::pepa {
namespace {

namespace odeint = boost::numeric::odeint;

using Shares = std::vector<double>;
using StiffShares = boost::numeric::ublas::vector<double>;
using Jacobian = boost::numeric::ublas::matrix<double>;
using Explicit = odeint::result_of::make_dense_output<odeint::runge_kutta_dopri5<Shares>>::type;
using Implicit = odeint::result_of::make_dense_output<odeint::rosenbrock4<double>>::type;

constexpr double absoluteError = 2e-10; // As a share of a component.
constexpr double relativeError = 1e-8;
constexpr std::size_t mostStiffSlots = 1'500;
constexpr std::size_t mostSteps = 5'000'000;

} // namespace

class Integrator::Steppers {
public:
    explicit Steppers(const System& system)
        : system_(system), flows_(system),
          explicit_(odeint::make_dense_output(absoluteError, relativeError,
                                              odeint::runge_kutta_dopri5<Shares>())) {
        Shares shares = system.start;
        std::ranges::transform(shares, flows_.sizes(), shares.begin(), std::divides());
        Shares slopes(shares.size());
        flows_.slopesAt<double>(shares, slopes);
        const double steepest = std::ranges::max(slopes);
        explicit_.initialize(shares, 0.0, steepest > 0 ? 1e-3 / steepest : 1);
    }

    std::pair<double, double> span{0, 0};

    void step() {
        try {
            span = implicit_ || isStiff() ? stepImplicitly() : stepExplicitly();
        } catch (const odeint::odeint_error&) {
            steps_ = mostSteps;
        }
        if (++steps_ > mostSteps || !std::isfinite(span.second)) {
            throw InputError(
                {system_.file},
                fmt::format("the fluid equations cannot be followed beyond the time {}",
                            formatNumber(span.first)),
                "ask for earlier times, or use the simulation");
        }
    }

    std::vector<double> countsAt(double time) {
        if (steps_ == 0) {
            return system_.start;
        }
        Shares counts(system_.allSlots.size());
        if (implicit_) {
            StiffShares shares(counts.size());
            implicit_->calc_state(time, shares);
            std::ranges::copy(shares, counts.begin());
        } else {
            explicit_.calc_state(time, counts);
        }
        // The steps conserve each sum, but may pass below zero by their error.
        for (const Component& component : system_.components) {
            const std::span own(counts.data() + component.first, counts.data() + component.end);
            std::ranges::transform(own, own.begin(),
                                   [](double share) { return std::max(0.0, share); });
            const double total = std::reduce(own.begin(), own.end());
            std::ranges::transform(own, own.begin(), [&](double share) {
                return total > 0 ? share / total * component.size : 0;
            });
        }
        return counts;
    }

private:
    // A kink shortens only a few steps. The more slots, the dearer an implicit step is.
    bool isStiff() {
        constexpr int patience = 30;
        const double slots = static_cast<double>(system_.allSlots.size());
        const bool isTiny = (span.second - span.first) * (1000 + (5 * slots * slots)) < span.second;
        tinySteps_ = isTiny ? tinySteps_ + 1 : 0;
        return tinySteps_ > patience && system_.allSlots.size() <= mostStiffSlots;
    }

    std::pair<double, double> stepExplicitly() {
        return explicit_.do_step([this](const Shares& shares, Shares& slopes, double /*time*/) {
            flows_.slopesAt<double>(shares, slopes);
        });
    }

    std::pair<double, double> stepImplicitly() {
        const std::size_t size = system_.allSlots.size();
        if (!implicit_) {
            StiffShares shares(size);
            std::ranges::copy(explicit_.current_state(), shares.begin());
            implicit_.emplace(odeint::make_dense_output(absoluteError, relativeError,
                                                        odeint::rosenbrock4<double>()));
            implicit_->initialize(shares, span.second, span.second - span.first);
        }
        return implicit_->do_step(std::pair(
            [&](const StiffShares& shares, StiffShares& slopes, double /*time*/) {
                flows_.slopesAt<double>({&shares[0], size}, {&slopes[0], size});
            },
            [&](const StiffShares& shares, Jacobian& jacobian, double /*time*/,
                StiffShares& alongTime) {
                differentiate(shares, jacobian);
                alongTime.clear();
            }));
    }

    void differentiate(const StiffShares& shares, Jacobian& jacobian) {
        std::vector<Dual> point;
        std::ranges::transform(shares, std::back_inserter(point),
                               [](double share) { return Dual{share}; });
        std::vector<Dual> slopes(point.size());
        for (std::size_t column = 0; column < point.size(); ++column) {
            point[column].slope = 1;
            flows_.slopesAt<Dual>(point, slopes);
            point[column].slope = 0;
            for (std::size_t row = 0; row < point.size(); ++row) {
                jacobian(row, column) = slopes[row].slope;
            }
        }
    }

    const System& system_;
    Flows flows_;
    Explicit explicit_;
    std::optional<Implicit> implicit_;
    std::size_t steps_ = 0;
    int tinySteps_ = 0;
};

Integrator::Integrator(const System& system) : steppers_(std::make_unique<Steppers>(system)) {}

Integrator::~Integrator() = default;

double Integrator::before() const {
    return steppers_->span.first;
}

double Integrator::now() const {
    return steppers_->span.second;
}

void Integrator::step() {
    steppers_->step();
}

std::vector<double> Integrator::countsAt(double time) {
    return steppers_->countsAt(time);
}

} // namespace forerun::pepa
