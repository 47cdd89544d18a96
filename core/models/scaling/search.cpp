#include "core/models/scaling/search.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace forerun::scaling {
namespace {

/// How many neighbouring factors a step of a climb tries on either side, besides the common ones.
constexpr int reach = 5;

void sortBestFirst(std::vector<Screened>& list) {
    std::ranges::stable_sort(list, std::greater<>(), &Screened::logEvidence);
}

// Every sum of a constant and up to three products of the axes, and the sum of the axes alone.
std::vector<std::uint16_t> sumsOver(unsigned axes) {
    std::vector<std::uint16_t> sums{1};
    unsigned singles = 1;
    for (unsigned set = 1; set <= axes; ++set) {
        if ((set & ~axes) != 0) {
            continue;
        }
        singles |= std::has_single_bit(set) ? 1U << set : 0;
        for (std::size_t i = 0, known = sums.size(); i < known; ++i) {
            if (std::popcount(sums[i]) <= 3) {
                sums.push_back(sums[i] | (1U << set));
            }
        }
    }
    if (std::popcount(singles) > 4) {
        sums.push_back(singles);
    }
    return sums;
}

class Climber {
public:
    Climber(const FactorTable& table, Judge& judge)
        : table_(table), judge_(judge), axisCount_(std::popcount(table.varying())) {
        scores_.reserve(1024);
    }

    std::vector<Screened> run(const Hypothesis& hint, Effort effort) && {
        const std::vector<std::uint16_t> sums = sumsOver(table_.varying());
        best_ = {hint, score(hint)};
        score(table_.start());
        if (axisCount_ > 1) {
            climb({static_cast<std::uint16_t>(1U | (1U << table_.varying())), hint.factors});
        }
        std::vector<Screened> tops;
        for (int round = 0; round < std::max(1, axisCount_ - 1); ++round) {
            tops = climbSums(sums, effort == Effort::Full ? 7 : 2);
        }
        if (effort == Effort::Full && axisCount_ > 0) {
            tryExtraTerms(tops);
            for (const Screened& top : tops) {
                if (axisCount_ > 1 && top.logEvidence > best_.logEvidence - (hopeless / 2)) {
                    fillIn(top.hypothesis);
                }
            }
        }
        std::erase_if(tried_, [&](const Screened& entry) {
            return !(entry.logEvidence > best_.logEvidence - hopeless);
        });
        sortBestFirst(tried_);
        return std::move(tried_);
    }

private:
    double score(const Hypothesis& spelled) {
        const auto hypothesis = FactorTable::normalised(spelled);
        if (!hypothesis) {
            return -HUGE_VAL;
        }
        const auto [entry, isNew] = scores_.try_emplace(hypothesis->key());
        if (isNew) {
            entry->second = judge_.screen(*hypothesis);
            tried_.push_back({*hypothesis, entry->second});
            if (entry->second > best_.logEvidence) {
                best_ = tried_.back();
            }
        }
        return entry->second;
    }

    /// The hypotheses that differ from `from` in the factor of one axis, the best first.
    std::vector<Screened> along(const Hypothesis& from, std::size_t axis, bool everyFactor) {
        std::vector<Screened> line;
        const std::vector<FactorChoice>& choices = table_.choices(axis);
        Hypothesis next = from;
        for (int factor = 0; factor < std::ssize(choices); ++factor) {
            if (everyFactor || choices[factor].common ||
                std::abs(factor - from.factors[axis]) <= reach) {
                next.factors[axis] = static_cast<std::uint8_t>(factor);
                line.push_back({next, score(next)});
            }
        }
        sortBestFirst(line);
        return line;
    }

    Screened climb(const Hypothesis& from) {
        Screened top{from, score(from)};
        for (bool moved = true; moved;) {
            moved = false;
            for (std::size_t axis = 0; axis < mostParameters; ++axis) {
                if (!top.hypothesis.uses(axis)) {
                    continue;
                }
                const bool everyFactor = axisCount_ == 1 && !from.hasExtra();
                const Screened step = along(top.hypothesis, axis, everyFactor).front();
                if (step.logEvidence > top.logEvidence) {
                    top = step;
                    moved = true;
                }
            }
        }
        return top;
    }

    std::vector<Screened> climbBest(std::vector<Screened> starts, std::size_t count) {
        sortBestFirst(starts);
        starts.resize(std::min(starts.size(), count));
        for (Screened& start : starts) {
            start = climb(start.hypothesis);
        }
        sortBestFirst(starts);
        return starts;
    }

    std::vector<Screened> climbSums(const std::vector<std::uint16_t>& sums, std::size_t count) {
        std::vector<Screened> starts;
        const auto factors = best_.hypothesis.factors;
        for (const std::uint16_t sets : sums) {
            starts.push_back({{sets, factors}, score({sets, factors})});
        }
        return climbBest(std::move(starts), count);
    }

    void addWithExtra(std::vector<Screened>& list, Hypothesis next, std::size_t axis) {
        next.extraAxis = static_cast<std::uint8_t>(axis);
        for (const FactorChoice& choice : table_.choices(axis)) {
            if (choice.common) {
                list.push_back({next, score(next)});
            }
            ++next.extraFactor;
        }
    }

    void tryExtraTerms(const std::vector<Screened>& tops) {
        std::vector<Screened> starts;
        for (const Screened& top : std::span(tops).first(std::min<std::size_t>(tops.size(), 3))) {
            for (std::size_t axis = 0; axis < mostParameters && top.hypothesis.sets > 1; ++axis) {
                addWithExtra(starts, top.hypothesis, axis);
            }
        }
        climbBest(std::move(starts), axisCount_ == 1 ? 10 : 3);
    }

    // A climb sees a cross through the top. The average needs the corners too.
    void fillIn(const Hypothesis& top) {
        std::vector<Hypothesis> block{top};
        const std::size_t width = axisCount_ == 2 ? 6 : 3;
        for (std::size_t axis = 0; axis < mostParameters; ++axis) {
            if (!top.uses(axis)) {
                continue;
            }
            const std::vector<Screened> line = along(top, axis, false);
            const std::size_t known = block.size();
            for (std::size_t i = 1; i < std::min(width, line.size()); ++i) {
                for (std::size_t j = 0; j < known && line[i].logEvidence > line[0].logEvidence - 4;
                     ++j) {
                    Hypothesis next = block[j];
                    next.factors[axis] = line[i].hypothesis.factors[axis];
                    score(block.emplace_back(next));
                }
            }
        }
    }

    const FactorTable& table_;
    Judge& judge_;
    int axisCount_;
    std::unordered_map<std::uint64_t, double> scores_;
    std::vector<Screened> tried_;
    Screened best_{{}, -HUGE_VAL};
};

} // namespace

std::vector<Screened> search(const FactorTable& table, Judge& judge, const Hypothesis& hint,
                             Effort effort) {
    return Climber(table, judge).run(hint, effort);
}

} // namespace forerun::scaling
