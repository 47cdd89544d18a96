#include "widgets/models/reuse/reuse_tables.h"

#include "widgets/common/facts/words.h"

#include <cmath>

namespace forerun {
namespace {

using TimeCell = TextTableModel::Cell;

/// Three digits are all that is known.
QString countText(double count) {
    constexpr std::array prefixes{"", " k", " M", " G", " T", " P"};
    const int thousands = std::clamp(static_cast<int>(std::log10(count + 1) / 3), 0, 5);
    return qt(formatNumber(thousands > 0 ? count / std::pow(1e3, thousands) : std::round(count))) +
           QLatin1String(prefixes[thousands]);
}

} // namespace

std::vector<TextTableModel::Row> referenceRows(const reuse::Program& program,
                                               const reuse::Workings& workings, const Cache& cache,
                                               std::span<const std::size_t> references) {
    const double all = std::max(*workings.misses(cache), 1.0);
    std::vector<TextTableModel::Row> rows;
    for (const std::size_t reference : references) {
        const double misses = *workings.misses(cache, reference);
        rows.push_back({{qt(program.references[reference].site.text())},
                        {.text = countText(misses), .share = misses / all}});
    }
    return rows;
}

std::vector<TextTableModel::Row> timeRows(const ReuseModel& model, const reuse::Workings& workings,
                                          std::span<const Machine> machines) {
    std::vector<reuse::TimeSplit> splits;
    std::size_t levels = 0;
    double longest = 0;
    for (const Machine& machine : machines) {
        splits.push_back(model.timeOn(workings, {machine}));
        levels = std::max(levels, splits.back().missing.size());
        longest = std::max(longest, splits.back().total());
    }
    std::vector<TextTableModel::Row> rows;
    const auto add = [&](const QString& title, const auto& secondsOf) {
        TextTableModel::Row& row = rows.emplace_back(TextTableModel::Row{{title}});
        for (const reuse::TimeSplit& split : splits) {
            const std::optional<double> seconds = secondsOf(split);
            row.push_back(seconds ? TimeCell{.text = qt(formatDuration(*seconds)),
                                             .share = longest > 0 ? *seconds / longest : 0}
                                  : TimeCell{.text = QObject::tr("unknown"), .muted = true});
        }
    };
    add(QObject::tr("All, on average"), std::mem_fn(&reuse::TimeSplit::total));
    add(QObject::tr("Computing"), std::mem_fn(&reuse::TimeSplit::computing));
    for (std::size_t level = 0; level < levels; ++level) {
        add(QObject::tr("Misses in L%1").arg(level + 1), [&](const reuse::TimeSplit& split) {
            return level < split.missing.size() ? split.missing[level] : 0;
        });
    }
    add(QObject::tr("Misses in the TLB"), std::mem_fn(&reuse::TimeSplit::translating));
    add(QObject::tr("Getting new pages"), std::mem_fn(&reuse::TimeSplit::paging));
    return rows;
}

} // namespace forerun
