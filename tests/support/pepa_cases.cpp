#include "tests/support/pepa_cases.h"

#include "core/base/text.h"
#include "core/math/random.h"

#include <fmt/format.h>

namespace forerun::test {
namespace {

using Members = std::vector<int>;

struct Derivation {
    std::string action;
    double rate = 0;
    Members to;
};

double apparentIn(const std::vector<Derivation>& all, const std::string& action) {
    double sum = 0;
    for (const Derivation& one : all) {
        sum += one.action == action ? one.rate : 0;
    }
    return sum;
}

std::vector<Derivation> joined(const std::vector<Derivation>& left,
                               const std::vector<Derivation>& right, const RandomPepa::Part& part,
                               std::size_t first) {
    const auto isAlone = [&](const Derivation& one) {
        return std::ranges::count(part.shared, one.action) == 0;
    };
    std::vector<Derivation> all;
    std::ranges::copy_if(left, std::back_inserter(all), isAlone);
    std::ranges::copy_if(right, std::back_inserter(all), isAlone);
    for (const Derivation& one : left) {
        for (const Derivation& other : right) {
            if (one.action == other.action && !isAlone(one)) {
                const double ours = apparentIn(left, one.action);
                const double theirs = apparentIn(right, one.action);
                Members to = other.to;
                std::copy_n(one.to.begin(), first, to.begin());
                all.push_back({one.action,
                               one.rate / ours * other.rate / theirs *
                                   (part.isPassive ? ours : std::min(ours, theirs)),
                               to});
            }
        }
    }
    return all;
}

std::vector<Derivation> derivationsOf(const std::vector<RandomPepa::Part>& parts,
                                      const Members& state) {
    std::vector<Derivation> all;
    std::size_t member = 0;
    for (const RandomPepa::Part& part : parts) {
        const std::size_t first = member;
        std::vector<Derivation> own;
        for (; member < first + part.copies; ++member) {
            for (const auto& [action, rate, to] : part.states[state[member]]) {
                own.push_back({action, rate, state});
                own.back().to[member] = to;
            }
        }
        all = joined(all, own, part, first);
    }
    return all;
}

std::string definitionsOf(const RandomPepa::Part& part, std::size_t index) {
    std::string text;
    for (std::size_t state = 0; state < part.states.size(); ++state) {
        std::vector<std::string> choices;
        for (const auto& [action, rate, to] : part.states[state]) {
            const bool isPassive = part.isPassive && std::ranges::count(part.shared, action) > 0;
            choices.push_back(
                fmt::format("({}, {}{}).P{}_{}", action, rate, isPassive ? " * T" : "", index, to));
        }
        text += fmt::format("P{}_{} = {};\n", index, state, join(choices, " + "));
    }
    return text;
}

} // namespace

pepa::System pepaFrom(const std::string& text, const pepa::Settings& settings) {
    return pepa::compile(pepa::parse(text, "m.pepa"), settings);
}

RandomPepa::RandomPepa(unsigned seed) : parts(2 + (seed % 2)) {
    const std::vector<std::string> actions{"a", "b", "c"};
    Random random(seed);
    std::string system;
    for (std::size_t index = 0; Part & part : parts) {
        part.states.resize(2 + random.below(2));
        part.copies = 1 + static_cast<int>(random.below(2));
        part.isPassive = random.oneIn(2);
        for (std::size_t state = 0; std::vector<Prefix> & prefixes : part.states) {
            prefixes.push_back({actions[random.below(3)], 1.0 + random.below(3),
                                static_cast<int>(++state % part.states.size())});
            prefixes.push_back({actions[random.below(3)], 0.5,
                                static_cast<int>(random.below(part.states.size()))});
        }
        std::ranges::copy_if(actions, std::back_inserter(part.shared),
                             [&](const std::string&) { return index > 0 && random.oneIn(3); });
        text += definitionsOf(part, index);
        system += fmt::format("{}P{}_0[{}]", index > 0 ? " <" + join(part.shared, ", ") + "> " : "",
                              index, part.copies);
        ++index;
    }
    text += system;
}

// Kolmogorov's forward equations, by their Taylor series.
std::map<std::string, double> RandomPepa::countsAt(double time) const {
    using Chances = std::map<Members, double>;
    std::size_t members = 0;
    for (const Part& part : parts) {
        members += part.copies;
    }
    std::map<Members, std::vector<Derivation>> known;
    const auto from = [&](const Members& state) -> const auto& {
        return known.contains(state) ? known[state] : known[state] = derivationsOf(parts, state);
    };
    Chances chances{{Members(members), 1}};
    Chances term = chances;
    for (int order = 1; order <= 40; ++order) {
        Chances next;
        for (const auto& [state, chance] : term) {
            for (const Derivation& one : from(state)) {
                next[state] -= chance * one.rate * time / order;
                next[one.to] += chance * one.rate * time / order;
            }
        }
        term = std::move(next);
        for (const auto& [state, change] : term) {
            chances[state] += change;
        }
    }
    std::map<std::string, double> counts;
    for (const auto& [state, chance] : chances) {
        for (std::size_t index = 0, member = 0; index < parts.size(); ++index) {
            for (int copy = 0; copy < parts[index].copies; ++copy) {
                counts[fmt::format("P{}_{}", index, state[member++])] += chance;
            }
        }
    }
    return counts;
}

} // namespace forerun::test
