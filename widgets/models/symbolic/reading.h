// An outline's numbers for one measure: an amount of work, one of the user's quantities, or time.
#pragma once

#include "core/models/demand/tariff.h"
#include "widgets/common/charts/plot_scale.h"
#include <QString>

namespace forerun {

class Reading {
public:
    /// No quantity can have this name.
    static constexpr std::string_view time = "time on a machine";

    /// The first three must outlive it.
    Reading(const Model& model, const demand::Outline& outline,
            const demand::Calculator& calculator, Machine machine, std::string measure);

    const demand::Outline& outline() const { return outline_; }
    const demand::Calculator& calculator() const { return calculator_; }
    std::optional<demand::Amount> amount() const { return demand::amountNamed(measure_); }
    /// Whether the values of blocks add up.
    bool hasShares() const { return amount() || measure_ == time; }
    QString title() const;
    PlotUnit unit() const;
    QString format(double value) const;

    /// For all calls of each block. NaN stands for unknown.
    std::vector<double> valuesAt(const Scope& point) const;
    /// The value of `input` nearest to its own in `point` at which the program runs.
    double nearestValid(Scope point, const std::string& input) const;
    /// From `least` to `most` on a logarithmic scale, but only those at which the program runs.
    std::vector<double> valuesOf(const std::string& input, Scope point, double least,
                                 double most) const;

private:
    const Model& model_;
    const demand::Outline& outline_;
    const demand::Calculator& calculator_;
    Machine machine_;
    std::string measure_;
};

/// "Flops", "Time", or a quantity's own name.
QString titleOfMeasure(std::string_view measure);

} // namespace forerun
