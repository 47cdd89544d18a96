// How amounts are laid along an axis of a plot, and where its labels go.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace forerun {

enum class PlotUnit : std::uint8_t { Plain, Count, Seconds, Bytes, Memory, Percent };

/// Maps amounts to places. A logarithmic scale that must hold zero is linear close to it.
class PlotScale {
public:
    struct Tick {
        double place = 0;
        std::string label;
    };

    explicit PlotScale(PlotUnit unit = PlotUnit::Plain) : unit_(unit) {}
    /// One that has a place for each of `amounts`.
    static PlotScale logarithmic(PlotUnit unit, std::span<const double> amounts);
    /// Linear up to about `pivot` on either side of zero.
    static PlotScale aroundZero(PlotUnit unit, double pivot);

    bool isLinear() const { return shape_ == Shape::Linear; }
    /// Finite for every finite amount.
    double placeOf(double amount) const;
    double amountAt(double place) const;
    /// Round amounts between two places, about `room` at most.
    std::vector<Tick> ticks(double from, double to, int room) const;

    bool operator==(const PlotScale&) const = default;

private:
    enum class Shape : std::uint8_t { Linear, Logarithmic, AroundZero };

    std::vector<Tick> evenTicks(double from, double to, int room) const;
    std::vector<Tick> ladderTicks(double from, double to, int room) const;

    PlotUnit unit_;
    Shape shape_ = Shape::Linear;
    double pivot_ = 1;
};

} // namespace forerun
