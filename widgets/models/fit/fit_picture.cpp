#include "widgets/models/fit/fit_picture.h"

#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "core/models/scaling/fit.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_words.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace forerun {
namespace {

using scaling::Law;
using scaling::Position;

class FitPicture {
    Q_DECLARE_TR_FUNCTIONS(forerun::FitPicture)

public:
    FitPicture(const MetricFit& fit, const FitViewpoint& viewpoint)
        : all_(fit.observations), law_(fit.law ? &*fit.law : nullptr), view_(viewpoint) {}

    PlotData make(std::span<const Scope> tasks) && {
        data_.residualTitle = tr("residual");
        addPoints();
        if (view_.along) {
            layOutParameter(*view_.along, tasks);
        } else {
            const double count = std::max(1.0, static_cast<double>(all_.all.size()));
            data_.x = {tr("runs, in order"), PlotScale(PlotUnit::Count), 0.5, count + 0.5};
        }
        if (law_ != nullptr && view_.along) {
            addCurves(*law_, *view_.along);
        } else if (law_ != nullptr && law_->parameters().empty()) {
            addStretch(*law_, {data_.x.least, data_.x.most}, false);
        }
        layOutAmounts();
        return std::move(data_);
    }

private:
    bool isInSlices(const Sample& sample) const {
        for (std::size_t i = 0; view_.along && i < sample.at.size(); ++i) {
            if (i != view_.along && !view_.slices[i].holds(sample.at[i])) {
                return false;
            }
        }
        return true;
    }

    // An estimate weighs every candidate, which is too slow for very many places. So many leave
    // little doubt, and the likeliest candidate serves as well.
    std::optional<double> residualOf(const Sample& sample) {
        constexpr std::size_t mostEstimates = 500;
        if (law_ == nullptr) {
            return std::nullopt;
        }
        const Position at = scaling::positionOf(sample);
        if (medians_.size() < mostEstimates && !medians_.contains(at)) {
            medians_[at] = law_->estimate(at).median;
        }
        const auto known = medians_.find(at);
        const double median = known != medians_.end()
                                  ? known->second
                                  : law_->regimeAt(at).candidates.front().valueAt(at);
        const double ratio = sample.value / median;
        return std::isfinite(ratio) && median > 0 ? std::optional(ratio - 1) : std::nullopt;
    }

    void addPoints() {
        using Shape = PlotPoints::Shape;
        // In the order of `Use`, and then those that count as lower bounds.
        data_.points = {{tr("measured"), Shape::Disc, PlotInk::Text},
                        {tr("excluded"), Shape::Cross, PlotInk::Warning},
                        {tr("failed"), Shape::Square, PlotInk::Muted},
                        {tr("disturbed"), Shape::Diamond, PlotInk::Muted},
                        {tr("other machine"), Shape::Circle, PlotInk::Muted},
                        {tr("outlier"), Shape::Star, PlotInk::Warning},
                        {tr("cut short"), Shape::Triangle, PlotInk::Warning}};
        std::vector<std::size_t> order(all_.all.size());
        std::iota(order.begin(), order.end(), 0);
        if (!view_.along) {
            std::ranges::stable_sort(order, {},
                                     [&](std::size_t id) { return all_.all[id].record->start; });
        }
        double rank = 0;
        for (const std::size_t id : order) {
            const auto& [record, sample, use] = all_.all[id];
            if (isInSlices(sample)) {
                const bool counts = use == Use::Counted;
                PlotPoints& set = counts && sample.censored
                                      ? data_.points.back()
                                      : data_.points[static_cast<std::size_t>(use)];
                set.points.push_back({view_.along ? sample.at[*view_.along] : ++rank, sample.value,
                                      counts ? residualOf(sample) : std::nullopt, id});
            }
        }
        std::erase_if(data_.points, [](const PlotPoints& set) { return set.points.empty(); });
        std::ranges::reverse(data_.points); // Those that count lie on top.
    }

    void layOutParameter(std::size_t along, std::span<const Scope> tasks) {
        const std::string& name = all_.parameters[along];
        for (const Scope& task : tasks) {
            if (const auto value = task.find(name)) {
                data_.marks.push_back(*value);
            }
        }
        data_.marksName = tr("your tasks");
        data_.cursor = view_.asked.find(name);
        std::vector<double> xs = data_.marks;
        for (const Observation& observation : all_.all) {
            xs.push_back(observation.sample.at[along]);
        }
        if (law_ != nullptr) {
            const scaling::Axis& axis = law_->axes[along];
            xs.insert(xs.end(),
                      {axis.least, axis.most, 1.5 * axis.most, data_.cursor.value_or(axis.most)});
        }
        const PlotUnit unit = FitWords::unitOf(name);
        const auto [least, most] = std::ranges::minmax(xs);
        data_.x = {qt(shortened(name, 60)),
                   view_.logX ? PlotScale::logarithmic(unit, xs) : PlotScale(unit), least, most};
    }

    Position positionAt(double x) const {
        Position at{};
        for (std::size_t i = 0; i < view_.slices.size(); ++i) {
            at[i] = i == view_.along ? x : view_.slices[i].at;
        }
        return at;
    }

    /// Evenly spaced on the screen, and on both sides of a change of regime.
    std::vector<double> stepsBetween(double from, double to) const {
        constexpr int steps = 60;
        const PlotScale& scale = data_.x.scale;
        std::vector<double> xs{from, to};
        for (int i = 1; i < steps; ++i) {
            xs.push_back(
                scale.amountAt(std::lerp(scale.placeOf(from), scale.placeOf(to), 1.0 * i / steps)));
        }
        if (const auto& change = law_->change;
            change && change->axis == view_.along && change->at > from && change->at <= to) {
            xs.insert(xs.end(), {change->at - (1e-9 * std::abs(change->at)), change->at});
        }
        std::ranges::sort(xs);
        return xs;
    }

    void addStretch(const Law& law, const std::vector<double>& xs, bool extrapolated) {
        PlotLine median{.style = extrapolated ? Qt::DashLine : Qt::SolidLine, .x = xs};
        PlotBand band{.faint = extrapolated, .x = xs};
        for (const double x : xs) {
            const Range range = law.estimate(positionAt(x)).range();
            median.y.push_back(range.median);
            band.low.push_back(range.p05);
            band.high.push_back(range.p95);
        }
        if (std::ranges::count(data_.lines, median.style, &PlotLine::style) == 0) {
            median.name = extrapolated ? tr("extrapolated") : tr("median");
        }
        if (data_.bands.empty()) {
            band.name = law.knowsSpread() ? tr("90% range") : tr("assumed range");
        }
        data_.lines.push_back(std::move(median));
        data_.bands.push_back(std::move(band));
    }

    void addCurves(const Law& law, std::size_t along) {
        const scaling::Axis& axis = law.axes[along];
        const auto add = [&](double from, double to) {
            if (from < to) {
                addStretch(law, stepsBetween(from, to),
                           law.estimate(positionAt(std::midpoint(from, to))).extrapolated);
            }
        };
        add(axis.least, axis.most);
        add(data_.x.least, axis.least);
        add(axis.most, data_.x.most);
        if (view_.rival != nullptr) {
            addRival(law, *view_.rival);
        }
    }

    void addRival(const Law& law, const scaling::Candidate& rival) {
        PlotLine line{tr("chosen law"), PlotInk::Warning, Qt::DashDotLine};
        for (const double x : stepsBetween(data_.x.least, data_.x.most)) {
            const auto& peers = law.regimeAt(positionAt(x)).candidates;
            const double y = rival.valueAt(positionAt(x));
            const bool isItsRegime =
                std::ranges::any_of(peers, [&](const auto& peer) { return &peer == &rival; });
            if (isItsRegime && std::isfinite(y) && y > 0) {
                line.x.push_back(x);
                line.y.push_back(y);
            }
        }
        data_.lines.push_back(std::move(line));
    }

    void layOutAmounts() {
        std::vector<double> ys;
        for (const PlotPoints& set : data_.points) {
            std::ranges::transform(set.points, std::back_inserter(ys), &PlotPoint::y);
        }
        for (const PlotLine& line : data_.lines) {
            ys.insert(ys.end(), line.y.begin(), line.y.end());
        }
        if (ys.empty()) {
            ys.push_back(1);
        }
        // A very wide band is cut off rather than allowed to flatten the points.
        const auto [lowest, highest] = std::ranges::minmax(ys);
        const double allowance = view_.logY ? 4 : 1.6;
        for (const PlotBand& band : data_.bands) {
            ys.push_back(std::max(std::ranges::min(band.low), lowest / allowance));
            ys.push_back(std::min(std::ranges::max(band.high), highest * allowance));
        }
        const PlotUnit unit = FitWords::unitOf(all_.metric);
        const auto [least, most] = std::ranges::minmax(ys);
        data_.y = {FitWords::nameOf(all_.metric),
                   view_.logY ? PlotScale::logarithmic(unit, ys) : PlotScale(unit),
                   view_.logY ? least : 0, most};
    }

    const Observations& all_;
    const Law* law_;
    const FitViewpoint& view_;
    std::map<Position, double> medians_;
    PlotData data_;
};

} // namespace

PlotData pictureOf(const MetricFit& fit, const FitViewpoint& viewpoint,
                   std::span<const Scope> tasks) {
    return FitPicture(fit, viewpoint).make(tasks);
}

std::string curveCsv(const PlotData& picture) {
    std::map<double, std::string> rows;
    for (std::size_t part = 0; part < picture.bands.size(); ++part) {
        const PlotBand& band = picture.bands[part];
        for (std::size_t i = 0; i < band.x.size(); ++i) {
            rows.try_emplace(band.x[i],
                             csvRow({exactNumber(band.x[i]), exactNumber(picture.lines[part].y[i]),
                                     exactNumber(band.low[i]), exactNumber(band.high[i]),
                                     band.faint ? "true" : "false"}));
        }
    }
    std::string text =
        csvRow({csvText(picture.x.title.toStdString()), "median", "p05", "p95", "extrapolated"});
    for (const auto& [x, row] : rows) {
        text += row;
    }
    return text;
}

} // namespace forerun
