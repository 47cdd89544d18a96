// The walker's books: its names, its blocks and their counts.
#include "core/analysis/flow/walker.h"

#include "core/analysis/counting/summation.h"
#include "core/analysis/flow/pointers.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace forerun::analysis {

Walker::Walker(const Program& program, const Function& function, const Progress& progress)
    : program_(program), progress_(progress), survey_(surveyOf(program, function)),
      stack_{&function} {}

Findings Walker::walk(const Program& program, const Function& function, const Progress& progress) {
    Walker walker(program, function, progress);
    for (const std::size_t parameter : function.parameters) {
        if (const Variable& variable = program.variables[parameter]; isInteger(variable.type)) {
            const std::string name = walker.freshName(variable.name);
            walker.findings_.arguments.push_back(name);
            walker.assign(parameter, integerOf(Polynomial::name(name)));
        } else {
            walker.assign(parameter, std::nullopt);
        }
    }
    Tally& whole = walker.findings_.tallies.emplace_back();
    whole.block = {function.name, demand::Block::Kind::Program, 0, function.place,
                   function.body->lastLine};
    whole.counts[demand::Amount::Calls] = whole.counts[demand::Amount::Iterations] = everywhere();
    walker.run(*function.body);
    return std::move(walker.findings_);
}

std::string Walker::freshName(const std::string& wanted) {
    std::string stem = wanted.empty() ? "unnamed" : wanted;
    std::ranges::replace_if(stem, std::not_fn(isNameCharacter), '_');
    std::string name = stem;
    for (int number = 2; demand::amountNamed(name) || !names_.insert(name).second; ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

Polynomial Walker::unknownFor(const void* subject, const Node& node, Unknown::Kind kind,
                              const std::string& stem, std::string meaning) {
    const auto [entry, isNew] = nameOfSubject_.try_emplace(subject);
    if (isNew) {
        entry->second =
            freshName(stem.ends_with('_') ? stem + std::to_string(node.place.line) : stem);
        findings_.unknowns.push_back({entry->second, kind, node.place, std::move(meaning)});
        findings_.nodeOfUnknown[entry->second] = &node;
    }
    return Polynomial::name(entry->second);
}

void Walker::warn(const Node& node, std::string problem, std::string remedy) {
    Diagnostic note = warning(node.place, std::move(problem), std::move(remedy));
    if (!state_.isDry &&
        std::ranges::count(findings_.warnings, note.text(), &Diagnostic::text) == 0) {
        findings_.warnings.push_back(std::move(note));
    }
}

std::string Walker::indexAt(int depth) {
    return fmt::format("{}{:03}", Atom::indexMark, depth);
}

void Walker::noteGuess() {
    ++state_.guesses;
    state_.depthOfGuess = state_.depth;
}

void Walker::warnOfMean(const Node& node, const Region& condition) {
    for (int depth = 0; depth < state_.depthOfGuess && !isSet(state_.flow); ++depth) {
        const auto usesIndex = [&](const Polynomial& guard) {
            return guard.mentions(indexAt(depth));
        };
        if (std::ranges::any_of(condition, [&](const Piece& piece) {
                return std::ranges::any_of(piece.guards, usesIndex);
            })) {
            warn(node, "this differs from pass to pass, and which passes get here depends on data",
                 "take its count as an estimate, in which all passes are equally likely");
        }
    }
}

bool Walker::hasTotal(const Region& flow) {
    if (state_.isDry) {
        return true;
    }
    const auto [entry, isNew] = totals_.try_emplace(flow);
    try {
        entry->second = isNew ? totalOf(flow, progress_) : entry->second;
    } catch (const NoClosedForm&) {
        return false;
    }
    return entry->second.has_value();
}

Region Walker::passesOf(const Region& flow, const Node& node) {
    if (hasTotal(flow)) {
        return state_.isDry ? Region() : *totals_.at(flow);
    }
    return {{{},
             unknownFor(&totals_.at(flow), node, Unknown::Kind::Amount, "total_",
                        "the count here in a whole run, which has no closed form")}};
}

void Walker::charge(demand::Amount amount, const Node& node, const Integer& each) {
    if (state_.isDry) {
        return;
    }
    const auto factor = onlyCaseOf(each);
    const Region more = factor && !factor->varies() && each->front().guards.empty()
                            ? scaled(passesOf(state_.flow, node), *factor)
                            : passesOf(within(state_.flow, *each), node);
    Region& count = findings_.tallies[block_].counts[amount];
    count = added(count, more);
}

void Walker::inBlock(demand::Block::Kind kind, const std::string& name, const Node& node,
                     const std::function<void()>& action) {
    if (state_.flow.empty()) {
        return;
    }
    const std::size_t outer = block_;
    if (!state_.isDry) {
        Tally tally{{name, kind, outer, node.place, node.lastLine}};
        tally.counts[demand::Amount::Calls] = passesOf(state_.flow, node);
        tally.counts[demand::Amount::Iterations] = tally.counts[demand::Amount::Calls];
        block_ = findings_.tallies.size();
        findings_.tallies.push_back(std::move(tally));
    }
    action();
    block_ = outer;
}

Walker::State Walker::lookAhead(Region flow, Values values, const std::function<void()>& action) {
    State real = std::exchange(
        state_, {std::move(flow), std::move(values), {}, 0, 0, state_.depth + 1, true});
    try {
        action();
    } catch (const NoClosedForm&) {
        state_ = std::move(real);
        throw;
    }
    return std::exchange(state_, std::move(real));
}

void Walker::forget(const std::set<std::size_t>& variables) {
    for (const std::size_t variable : variables) {
        state_.values.erase(variable);
    }
}

void Walker::assign(std::size_t variable, const Integer& value) {
    const Variable& declared = program_.variables[variable];
    const bool isFollowed = isAddress(declared.type) || (value && isInteger(declared.type));
    if (isFollowed && !declared.isVolatile && !survey_.elusive.contains(variable)) {
        state_.values[variable] = value ? *value : *baseAddress(++bases_, false);
    } else {
        state_.values.erase(variable);
    }
}

} // namespace forerun::analysis
