#include "core/analysis/frequencies.h"

#include "core/analysis/flow/survey.h"

namespace forerun::analysis {
namespace {

std::optional<double> lessBy(std::optional<double> all, std::optional<double> some) {
    return all && some && *all >= *some ? std::optional(*all - *some) : std::nullopt;
}

bool isDecision(const Node& node) {
    return node.form == Form::If || node.form == Form::Loop || node.form == Form::Switch ||
           node.form == Form::Choice ||
           (node.form == Form::Binary && (node.text == "&&" || node.text == "||"));
}

bool holdsStatementAt(const Node& node, std::size_t at) {
    return node.form == Form::Sequence || (node.form == Form::If && at > 0) ||
           ((node.form == Form::Loop || node.form == Form::Switch || node.form == Form::Case) &&
            at + 1 == node.parts.size());
}

bool hasNoCode(const Node& node) {
    return node.form == Form::Nothing || (node.form == Form::Declaration && node.parts.empty()) ||
           (node.form == Form::Sequence && std::ranges::all_of(node.parts, hasNoCode));
}

} // namespace

Frequencies::Frequencies(const Program& program, const Coverage& coverage)
    : program_(program), coverage_(coverage) {
    for (const Function& function : program.functions) {
        if (function.body) {
            headings_[&*function.body] = function.place;
            ++crowds_[{function.place.file, function.place.line}].statements;
            index(*function.body, true);
        }
    }
}

void Frequencies::index(const Node& node, bool isStatement) {
    Crowd& crowd = crowds_[{node.place.file, node.place.line}];
    crowd.decisions += isDecision(node) ? 1 : 0;
    crowd.statements +=
        isStatement && !hasNoCode(node) && node.form != Form::Sequence && node.form != Form::Case
            ? 1
            : 0;
    for (std::size_t at = 0; at < node.parts.size(); ++at) {
        parents_[&node.parts[at]] = &node;
        index(node.parts[at], isStatement && holdsStatementAt(node, at));
    }
}

const Frequencies::Crowd& Frequencies::crowdAt(const Node& node) const {
    return crowds_.at({node.place.file, node.place.line});
}

Frequencies::Count Frequencies::linesCount(const Location& place) const {
    const Coverage::Line* line = coverage_.lineAt(place);
    return line != nullptr ? line->count : std::nullopt;
}

// Unoptimised, GCC falls through into the first arm of an `if`, and out of a loop.
std::optional<std::pair<double, double>> Frequencies::outcomesOf(const Node& node) const {
    const Coverage::Line* line = coverage_.lineAt(node.place);
    const bool isLoop = node.form == Form::Loop;
    if (line == nullptr || line->branches.size() != 2 || crowdAt(node).decisions != 1 ||
        node.text == "do" || node.parts[isLoop ? LoopTest : 0].lastLine != node.place.line ||
        (!isLoop && hasNoCode(node.parts[1]))) {
        return std::nullopt;
    }
    const bool holdsFirst = line->branches[0].fallsThrough != isLoop;
    return std::pair(line->branches[holdsFirst ? 0 : 1].count,
                     line->branches[holdsFirst ? 1 : 0].count);
}

Frequencies::Count Frequencies::entered(const Node& node) const {
    if (const Count count = seenBelow(node.parts[node.form == Form::Loop ? LoopBody : 1])) {
        return count;
    }
    const auto outcomes = outcomesOf(node);
    return outcomes ? Count(outcomes->first) : std::nullopt;
}

// Its line counts each test: one for each iteration, and one that fails.
Frequencies::Count Frequencies::exitsOf(const Node& node) const {
    const Jumps jumps = jumpsOf(program_, node.parts[LoopBody]);
    const auto outcomes = outcomesOf(node);
    if (jumps.breaks || jumps.returns || node.text == "do") {
        return std::nullopt;
    }
    if (outcomes) {
        return outcomes->second;
    }
    return crowdAt(node).statements == 1 && node.parts[LoopTest].lastLine == node.place.line &&
                   node.parts[LoopStep].lastLine <= node.place.line
               ? lessBy(linesCount(node.place), entered(node))
               : std::nullopt;
}

Frequencies::Count Frequencies::seenBelow(const Node& node) const {
    if (node.form == Form::Sequence) {
        for (const Node& part : node.parts) {
            const Count count = hasNoCode(part) ? std::nullopt : seenBelow(part);
            if (count || jumpsOf(program_, part).any()) {
                return count;
            }
        }
        return std::nullopt;
    }
    if (hasNoCode(node) || node.form == Form::Case) {
        return std::nullopt;
    }
    // A line counts each time that it is come to from another, or from itself.
    const bool isAlone = crowdAt(node).statements == 1;
    if (node.form == Form::Loop) {
        return exitsOf(node);
    }
    if (const auto outcomes = node.form == Form::If ? outcomesOf(node) : std::nullopt) {
        return outcomes->first + outcomes->second;
    }
    const Node& head = node.form == Form::If || node.form == Form::Switch ? node.parts[0] : node;
    return isAlone && head.lastLine == node.place.line ? linesCount(node.place) : std::nullopt;
}

Frequencies::Count Frequencies::reached(const Node& node) const {
    if (const Count count = seenBelow(node)) {
        return count;
    }
    if (const auto heading = headings_.find(&node); heading != headings_.end()) {
        const Location& place = heading->second;
        return crowds_.at({place.file, place.line}).statements == 1 ? linesCount(place)
                                                                    : std::nullopt;
    }
    const Node& parent = *parents_.at(&node);
    if (parent.form == Form::Sequence) {
        return &node == parent.parts.data() ? reached(parent) : leftAtEnd(*(&node - 1));
    }
    if (parent.form == Form::If && &node == &parent.parts[2]) {
        return lessBy(reached(parent), entered(parent));
    }
    return parent.form == Form::If || parent.form == Form::Loop ? entered(parent) : std::nullopt;
}

Frequencies::Count Frequencies::leftAtEnd(const Node& node) const {
    if (node.form == Form::Break || node.form == Form::Continue || node.form == Form::Return) {
        return 0;
    }
    if (node.form == Form::Case) {
        return leftAtEnd(node.parts.back());
    }
    if (!jumpsOf(program_, node).any()) {
        return reached(node);
    }
    if (node.form == Form::Sequence) {
        return leftAtEnd(node.parts.back());
    }
    const Count first = node.form == Form::If ? leftAtEnd(node.parts[1]) : std::nullopt;
    const Count second = first ? leftAtEnd(node.parts[2]) : std::nullopt;
    return second ? Count(*first + *second) : std::nullopt;
}

Frequencies::Count Frequencies::jumpsTo(const Node& label) const {
    const Node& parent = *parents_.at(&label);
    if (parent.form != Form::Sequence) {
        return std::nullopt;
    }
    return lessBy(seenBelow(label.parts.back()),
                  &label == parent.parts.data() ? 0 : leftAtEnd(*(&label - 1)));
}

std::optional<double> Frequencies::meanOf(const Node& node) const {
    if (node.form != Form::If && node.form != Form::Loop && node.form != Form::Case) {
        return std::nullopt;
    }
    const Node* decision = &node;
    while (node.form == Form::Case && decision->form != Form::Switch) {
        decision = parents_.at(decision);
    }
    const Count part = node.form == Form::Case ? jumpsTo(node) : entered(node);
    const Count whole = reached(*decision);
    if (!part || !whole || (node.form != Form::Loop && *part > *whole)) {
        return std::nullopt;
    }
    return *whole > 0 ? Count(*part / *whole) : std::nullopt;
}

} // namespace forerun::analysis
