#include "core/models/symbolic/evidence.h"

#include "core/base/text.h"
#include "core/models/demand/outline_format.h"
#include "core/models/symbolic/runs.h"
#include <fmt/format.h>
#include <map>

namespace forerun::symbolic {
namespace {

using demand::Amount;
using demand::Block;
using demand::Claim;
using ma::Marker;

struct Meaning {
    Marker marker;
    Block::Kind kind;
    std::vector<Amount> claims; ///< One for each of its formulas.
};

const Meaning& meaningOf(const Mark& start) {
    using enum Block::Kind;
    static const std::vector<Meaning> meanings{
        {Marker::Program, Program, {}},
        {Marker::Subroutine, Subroutine, {}},
        {Marker::Branch, Branch, {Amount::Calls}},
        {Marker::Loop, Loop, {Amount::Iterations}},
        {Marker::Flop, Stretch, {Amount::Flops}},
        {Marker::LoadStore, Stretch, {Amount::Loads, Amount::Stores}},
        {Marker::Memory, Stretch, {Amount::Memory}},
        {Marker::Mpi, Stretch, {Amount::Messages, Amount::MessageBytes}}};
    const auto found = std::ranges::find(meanings, start.marker, &Meaning::marker);
    if (found == meanings.end()) {
        throw InputError(start.place(), fmt::format("{} is no block", inQuotes(start.name)),
                         "make the trace again");
    }
    return *found;
}

void requireSame(const Claim& known, const Claim& claim) {
    if (known.formula != claim.formula) {
        throw InputError(claim.place,
                         fmt::format("this says {}, but {}:{} has said {} under the same name",
                                     inQuotes(toString(claim.formula)), known.place.file,
                                     known.place.line, inQuotes(toString(known.formula))),
                         "remove the traces of an older version, or give each its own name");
    }
}

void define(std::vector<demand::Definition>& definitions, const Mark& mark) {
    const Claim claim = demand::parseClaim(mark.formulas[0], mark.place());
    const auto known = std::ranges::find(definitions, mark.name, &demand::Definition::name);
    if (known == definitions.end()) {
        definitions.push_back({mark.name, claim});
    } else {
        requireSame(known->claim, claim);
    }
}

void declare(demand::Outline& outline, const Mark& mark) {
    if (mark.marker == Marker::Input || mark.marker == Marker::Ranks) {
        addOnce(outline.inputs, mark.name);
        outline.ranks = mark.marker == Marker::Ranks ? mark.name : outline.ranks;
    } else if (mark.marker == Marker::Condition) {
        const Claim claim = demand::parseClaim(mark.formulas[0], mark.place());
        if (std::ranges::count(outline.conditions, claim.formula, &Claim::formula) == 0) {
            outline.conditions.push_back(claim);
        }
    } else {
        define(mark.marker == Marker::Quantity ? outline.quantities : outline.derived, mark);
        outline.ownRank = mark.marker == Marker::OwnRank ? mark.name : outline.ownRank;
    }
}

/// The blocks of all traces. They are numbered as they are found, until `settle` puts them in
/// order.
class Merger {
public:
    /// The block of each node.
    std::vector<std::size_t> add(const RankTrace& trace) {
        std::vector<std::size_t> blockOf;
        std::map<std::size_t, std::size_t> latestChild;
        for (const RankTrace::Node& node : trace.nodes) {
            if (drafts_.empty()) {
                drafts_.push_back({blockFor(node, 0), Marker::Program});
            }
            const std::size_t own =
                blockOf.empty() ? 0 : placeIn(blockOf[node.parent], node, latestChild);
            addClaims(drafts_[own].block, node);
            blockOf.push_back(own);
        }
        return blockOf;
    }

    /// Returns the new place of each block.
    std::vector<std::size_t> settle(std::vector<Block>& blocks) const {
        std::vector<std::size_t> places(drafts_.size());
        for (std::vector<std::size_t> stack{0}; !stack.empty();) {
            const Draft& draft = drafts_[stack.back()];
            places[stack.back()] = blocks.size();
            blocks.push_back(draft.block);
            blocks.back().parent = places[draft.block.parent];
            stack.pop_back();
            stack.insert(stack.end(), draft.children.rbegin(), draft.children.rend());
        }
        return places;
    }

private:
    struct Draft {
        Block block;
        Marker opener;
        std::vector<std::size_t> children;
    };

    static Block blockFor(const RankTrace::Node& node, std::size_t parent) {
        if (node.start.name.empty()) {
            throw InputError(node.start.place(), "this block has no name", "give it one");
        }
        return {node.start.name, meaningOf(node.start).kind, parent, node.start.place(),
                node.end.file == node.start.site.file ? node.end.line : 0};
    }

    // An assertion that has the name of the block around it speaks for that block.
    std::size_t placeIn(std::size_t parent, const RankTrace::Node& node,
                        std::map<std::size_t, std::size_t>& latestChild) {
        const Mark& start = node.start;
        if (meaningOf(start).kind == Block::Kind::Stretch &&
            drafts_[parent].opener != Marker::Loop && drafts_[parent].block.name == start.name) {
            return parent;
        }
        std::vector<std::size_t>& siblings = drafts_[parent].children;
        const auto known = std::ranges::find_if(siblings, [&](std::size_t other) {
            return drafts_[other].opener == start.marker && drafts_[other].block.name == start.name;
        });
        if (known != siblings.end()) {
            return latestChild[parent] = *known;
        }
        if (drafts_.size() == ma::mostBlocks) {
            throw InputError(start.place(),
                             fmt::format("the runs have more than {} blocks", ma::mostBlocks),
                             "give blocks the same names in every run");
        }
        siblings.insert(latestChild.contains(parent)
                            ? std::ranges::find(siblings, latestChild[parent]) + 1
                            : siblings.begin(),
                        drafts_.size());
        drafts_.push_back({blockFor(node, parent), start.marker});
        return latestChild[parent] = drafts_.size() - 1;
    }

    static void addClaims(Block& block, const RankTrace::Node& node) {
        block.kind = node.isMainLoop ? Block::Kind::MainLoop : block.kind;
        for (std::size_t at = 0; const Amount amount : meaningOf(node.start).claims) {
            const Claim claim =
                demand::parseClaim(node.start.formulas.at(at++), node.start.place());
            requireSame(block.claims[amount] ? *block.claims[amount]
                                             : block.claims[amount].emplace(claim),
                        claim);
        }
    }

    std::vector<Draft> drafts_;
};

void addMeasured(Measured& sum, const Measured& more) {
    for (const Amount amount : demand::allAmounts) {
        if (more[amount]) {
            sum[amount] = amount == Amount::Memory ? std::max(sum[amount], more[amount])
                                                   : sum[amount].value_or(0) + *more[amount];
        }
    }
}

RankEvidence rankEvidenceOf(const RankTrace& trace, const std::vector<std::size_t>& blockOf,
                            const demand::Outline& outline) {
    RankEvidence rank{.rank = trace.rank,
                      .blocks = std::vector<RankEvidence::Block>(outline.blocks.size())};
    for (const Mark& mark : trace.declarations) {
        if (mark.marker == Marker::Derived) {
            rank.derived.set(mark.name, mark.value);
        }
    }
    for (std::size_t at = 0; const RankTrace::Node& node : trace.nodes) {
        RankEvidence::Block& block = rank.blocks[blockOf[at]];
        block.marks += node.measured[Amount::Calls].value_or(0);
        if (at == 0 || blockOf[at] != blockOf[node.parent]) {
            addMeasured(block.measured, node.measured);
        } else {
            for (const Amount amount : meaningOf(node.start).claims) {
                block.measured[amount] = node.measured[amount];
            }
        }
        ++at;
    }
    for (std::size_t at = rank.blocks.size() - 1; at > 0; --at) {
        rank.blocks[outline.blocks[at].parent].marks += rank.blocks[at].marks;
    }
    return rank;
}

// A subroutine that is called from three places of a block needs no annotation to say so.
void inferCalls(Evidence& evidence) {
    for (std::size_t at = 1; at < evidence.outline.blocks.size(); ++at) {
        Block& block = evidence.outline.blocks[at];
        double often = 1;
        for (const RunEvidence& run : evidence.runs) {
            for (const RankEvidence& rank : run.ranks) {
                const double calls = rank.blocks[at].measured[Amount::Calls].value_or(0);
                const double passes = Evidence::passesOf(rank.blocks[block.parent]);
                often = calls > 0 && passes > 0 ? calls / passes : often;
            }
        }
        if (often != 1 && !block.claims[Amount::Calls]) {
            block.claims[Amount::Calls] = {Expression::number(often), block.place};
        }
    }
}

} // namespace

double Evidence::passesOf(const RankEvidence::Block& block) {
    return block.measured[Amount::Iterations].value_or(block.measured[Amount::Calls].value_or(0));
}

Evidence evidenceOf(const std::vector<RankTrace>& traces, Warnings& warnings) {
    const std::vector<TracedRun> runs = runsOf(traces, warnings);
    Evidence evidence;
    Merger merger;
    std::map<const RankTrace*, std::vector<std::size_t>> blocksOf;
    for (const TracedRun& run : runs) {
        for (const RankTrace* trace : run.ranks) {
            std::ranges::for_each(trace->declarations,
                                  [&](const Mark& mark) { declare(evidence.outline, mark); });
            blocksOf[trace] = merger.add(*trace);
            evidence.counters = trace->counters.empty() ? evidence.counters : trace->counters;
        }
    }
    const std::vector<std::size_t> places = merger.settle(evidence.outline.blocks);
    evidence.outline.checkNames();
    for (const TracedRun& run : runs) {
        evidence.runs.push_back({run.inputs});
        for (const RankTrace* trace : run.ranks) {
            std::vector<std::size_t>& blockOf = blocksOf[trace];
            std::ranges::transform(blockOf, blockOf.begin(),
                                   [&](std::size_t found) { return places[found]; });
            evidence.runs.back().ranks.push_back(rankEvidenceOf(*trace, blockOf, evidence.outline));
        }
    }
    inferCalls(evidence);
    return evidence;
}

} // namespace forerun::symbolic
