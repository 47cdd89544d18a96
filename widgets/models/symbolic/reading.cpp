#include "widgets/models/symbolic/reading.h"

#include "core/base/units.h"
#include "core/models/allocation_scope.h"
#include "widgets/common/facts/words.h"
#include <QObject>
#include <cmath>

namespace forerun {

using demand::Amount;

QString titleOfMeasure(std::string_view measure) {
    const std::array titles{QObject::tr("Flops"),    QObject::tr("Loads"),
                            QObject::tr("Stores"),   QObject::tr("Memory"),
                            QObject::tr("Messages"), QObject::tr("Bytes sent")};
    const auto amount = demand::amountNamed(measure);
    return amount                     ? titles.at(static_cast<std::size_t>(*amount))
           : measure == Reading::time ? QObject::tr("Time")
                                      : qt(measure);
}

Reading::Reading(const Model& model, const demand::Outline& outline,
                 const demand::Calculator& calculator, Machine machine, std::string measure)
    : model_(model), outline_(outline), calculator_(calculator), machine_(std::move(machine)),
      measure_(std::move(measure)) {}

QString Reading::title() const {
    return titleOfMeasure(measure_);
}

PlotUnit Reading::unit() const {
    return measure_ == time                                                 ? PlotUnit::Seconds
           : amount() == Amount::Memory || amount() == Amount::MessageBytes ? PlotUnit::Bytes
                                                                            : PlotUnit::Count;
}

QString Reading::format(double value) const {
    return !std::isfinite(value)
               ? QString()
               : qt(measure_ == time
                        ? formatDuration(value)
                        : demand::formatAmount(amount().value_or(Amount::Flops), value));
}

std::vector<double> Reading::valuesAt(const Scope& point) const {
    const auto figures = calculator_.at(point);
    const demand::Tariff tariff(allocationAsked(model_, point, machine_), figures.ranks(),
                                figures.inAll()[Amount::Memory].value);
    const Scope parameters = hasShares() ? Scope() : figures.parameters();
    std::vector<double> values;
    for (std::size_t block = 0; block < outline_.blocks.size(); ++block) {
        const demand::Work work = figures.inAll(block);
        values.push_back(
            amount() ? work[*amount()].value
            : measure_ == time
                ? tariff.secondsOf(work).value
                : demand::resultsOf(outline_, parameters, work).find(measure_).value_or(NAN));
    }
    return values;
}

double Reading::nearestValid(Scope point, const std::string& input) const {
    constexpr int farthest = 64;
    const double wanted = point.find(input).value_or(1);
    const bool isBound =
        std::ranges::any_of(outline_.conditions, [&](const demand::Claim& condition) {
            return std::ranges::count(condition.formula.names(), input) > 0;
        });
    if (!isBound) {
        return wanted;
    }
    const auto runsAt = [&](double value) {
        point.set(input, value);
        return value >= 1 && !calculator_.at(point).brokenCondition();
    };
    // Squares and powers of two lie too far apart to be found by counting.
    const double power = std::exp2(std::round(std::log2(wanted)));
    const double square = std::pow(std::round(std::sqrt(wanted)), 2);
    for (int away = 0; away < farthest; ++away) {
        for (const double value : {std::round(wanted) + away, std::round(wanted) - away}) {
            if (runsAt(value)) {
                return value;
            }
        }
        for (const double value : {square, power}) {
            if (away == 8 && runsAt(value)) {
                return value;
            }
        }
    }
    return wanted;
}

std::vector<double> Reading::valuesOf(const std::string& input, Scope point, double least,
                                      double most) const {
    constexpr int steps = 40;
    const bool isWhole = point.find(input) == std::floor(point.find(input).value_or(0));
    std::vector<double> values;
    for (int step = 0; step <= steps; ++step) {
        const double wanted = least * std::pow(most / least, 1.0 * step / steps);
        point.set(input, isWhole ? std::max(1.0, std::round(wanted)) : wanted);
        if (const double value = nearestValid(point, input);
            values.empty() || value > values.back()) {
            values.push_back(value);
        }
    }
    return values;
}

} // namespace forerun
