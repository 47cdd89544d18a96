#include "core/models/scaling/average.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace forerun::scaling {
namespace {

// Programs follow a law exactly, or stray from it as they outgrow caches and change algorithms, or
// have a start-up time that varies and swamps their short runs.
constexpr std::array accounts{
    Errors{.probability = 0.67},
    Errors{.probability = 0.08, .usualScatter = 0.04, .walk = 2, .jitter = 0.4},
    Errors{.probability = 0.25, .usualScatter = 0.04, .walk = 18, .jitter = 1.4},
};

constexpr std::size_t mostWeighed = 40;
constexpr std::size_t mostCandidates = 32;
constexpr double leastProbability = 0.001;
/// Above this noise, errors relative to the points mislead: they favour laws that lie too low.
constexpr double heavyNoise = 0.3;

// A coefficient that is nothing beside its own doubt is what the iteration left of a zero.
Candidate tidied(Candidate law) {
    const std::size_t size = law.terms.size();
    for (std::size_t i = 0; i < size && size > 1; ++i) {
        double& coefficient = law.terms[i].coefficient;
        coefficient =
            coefficient * coefficient < 1e-8 * law.covariance[i * (size + 1)] ? 0 : coefficient;
    }
    return law;
}

class Averager {
public:
    Averager(const Points& points, Effort effort)
        : points_(points), table_(points), effort_(effort), hint_(table_.start()) {}

    Explanation run() && {
        for (const Errors& errors : accounts) {
            Judge judge(points_, table_, errors);
            if (const Candidate* best = bestLaw(); best != nullptr && best->noise > heavyNoise) {
                judge.screenAround(*best);
            }
            consider(judge);
        }
        return conclude();
    }

private:
    const Candidate* bestLaw() const {
        return verdicts_.empty() ? nullptr : &verdicts_[best_].candidate;
    }
    double bestEvidence() const {
        return verdicts_.empty() ? -HUGE_VAL : verdicts_[best_].logEvidence;
    }

    void consider(Judge& judge) {
        // Errors under which the best form so far is hopeless are not worth a search.
        if (!verdicts_.empty() && judge.screen(hint_) < bestEvidence() - 20) {
            return;
        }
        const std::vector<Screened> found = search(table_, judge, hint_, effort_);
        const std::size_t count = std::min(found.size(), effort_ == Effort::Full ? mostWeighed : 6);
        weighed_.clear();
        for (const Screened& entry : std::span(found).first(count)) {
            if (entry.logEvidence > bestEvidence() - hopeless || &entry == found.data()) {
                weigh(judge, entry.hypothesis);
            }
        }
        weigh(judge, table_.start());
    }

    // And then the same without each term that it hardly needs.
    void weigh(Judge& judge, Hypothesis hypothesis) {
        while (weighed_.insert(hypothesis.key()).second) {
            auto verdict = judge.weigh(hypothesis);
            if (verdict && verdict->idleTerm) {
                hypothesis = hypothesis.without(*verdict->idleTerm);
            }
            keep(std::move(verdict));
        }
    }

    void keep(std::optional<Verdict> verdict) {
        if (!verdict) {
            return;
        }
        if (verdict->logEvidence > bestEvidence()) {
            best_ = verdicts_.size();
            hint_ = verdict->hypothesis;
            hint_.sets |= 1U;
        }
        verdicts_.push_back(std::move(*verdict));
    }

    // One law under several accounts of the errors becomes one, with the moments of them all.
    static Candidate blend(const std::vector<const Candidate*>& versions) {
        Candidate sum = *versions.front();
        for (const Candidate* version : std::span(versions).subspan(1)) {
            const double share = version->probability / (sum.probability += version->probability);
            const auto mix = [&](double held, double more) { return std::lerp(held, more, share); };
            const auto gap = [&](std::size_t i) {
                return version->terms[i].coefficient - sum.terms[i].coefficient;
            };
            const std::size_t size = sum.terms.size();
            for (std::size_t i = 0; i < sum.covariance.size(); ++i) {
                sum.covariance[i] = mix(sum.covariance[i], version->covariance[i]) +
                                    (share * (1 - share) * gap(i / size) * gap(i % size));
            }
            for (std::size_t i = 0; i < size; ++i) {
                sum.terms[i].coefficient += share * gap(i);
            }
            sum.noise = std::sqrt(mix(sum.noise * sum.noise, version->noise * version->noise));
            sum.drift = std::sqrt(mix(sum.drift * sum.drift, version->drift * version->drift));
        }
        return sum;
    }

    Explanation conclude() {
        std::map<std::uint64_t, std::vector<const Candidate*>> versions;
        const double best = bestEvidence();
        double total = 0;
        for (Verdict& verdict : verdicts_) {
            total += verdict.candidate.probability = std::exp(verdict.logEvidence - best);
            if (verdict.candidate.probability > leastProbability / 10) {
                versions[verdict.hypothesis.key()].push_back(&verdict.candidate);
            }
        }
        Explanation result{.logEvidence = best + std::log(total)};
        std::vector<Candidate>& candidates = result.regime.candidates;
        for (const auto& [key, same] : versions) {
            const Candidate blended = blend(same);
            candidates.push_back(tidied(blended.isSound() ? blended : *same.front()));
        }
        std::ranges::stable_sort(candidates, std::greater<>(), &Candidate::probability);
        candidates.resize(std::min(candidates.size(), mostCandidates));
        std::erase_if(candidates, [&](const Candidate& law) {
            return law.probability < leastProbability * total;
        });
        double kept = 0;
        for (const Candidate& law : candidates) {
            kept += law.probability;
        }
        for (Candidate& law : candidates) {
            law.probability /= kept;
        }
        return result;
    }

    const Points& points_;
    FactorTable table_;
    Effort effort_;
    Hypothesis hint_;
    std::set<std::uint64_t> weighed_; ///< Under the present account.
    std::vector<Verdict> verdicts_;
    std::size_t best_ = 0;
};

// For values so far apart that no regression converges.
Candidate plainMean(const Points& points) {
    const auto count = static_cast<double>(points.all.size());
    double mean = 0;
    double squares = 0;
    for (const Point& point : points.all) {
        mean += point.level / count;
    }
    for (const Point& point : points.all) {
        squares += std::pow(point.level - mean, 2);
    }
    return {.terms = {{points.scale.valueOf(mean)}},
            .covariance = {0},
            .noise = std::min(std::sqrt(squares / count), widestDeviation)};
}

} // namespace

Explanation explain(const Points& points, Effort effort) {
    Explanation result = Averager(points, effort).run();
    if (result.regime.candidates.empty()) {
        result.regime.candidates.push_back(plainMean(points));
    }
    return result;
}

} // namespace forerun::scaling
