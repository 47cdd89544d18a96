#include "core/models/demand/sums.h"

#include "core/math/arithmetic.h"
#include <span>

namespace forerun::demand {
namespace {

Expression timesClaim(const std::optional<Claim>& count, const Expression& each) {
    return !count ? each : each.literal() == 1.0 ? count->formula : count->formula * each;
}

// In halves, so that a block with many parts makes no deep formula.
Expression sumOfParts(std::span<const Expression> parts) {
    const std::size_t half = parts.size() / 2;
    return half == 0 ? parts.front()
                     : sumOfParts(parts.first(half)) + sumOfParts(parts.subspan(half));
}

std::optional<Expression> ofCall(const Outline& outline, const std::vector<BlockSums>& sums,
                                 std::size_t at, Amount amount) {
    const Block& block = outline.blocks[at];
    if (block.claims[amount]) {
        return block.claims[amount]->formula;
    }
    std::vector<Expression> parts;
    for (const std::size_t child : outline.childrenOf(at)) {
        const Block& inner = outline.blocks[child];
        const std::optional<Expression>& part = sums[child].ofCall[amount];
        if (part && amount != Amount::Memory) {
            parts.push_back(timesClaim(inner.claims[Amount::Calls], *part));
        } else if (part) {
            parts.push_back(
                inner.kind != Block::Kind::Branch || !inner.claims[Amount::Calls]
                    ? *part
                    : Expression::apply(Operation::Greater, {inner.claims[Amount::Calls]->formula,
                                                             Expression::number(0)}) *
                          *part);
        }
    }
    if (parts.empty()) {
        return std::nullopt;
    }
    return amount == Amount::Memory
               ? sumOfParts(parts)
               : timesClaim(block.claims[Amount::Iterations], sumOfParts(parts));
}

} // namespace

std::vector<BlockSums> sumsOf(const Outline& outline) {
    std::vector<BlockSums> sums(outline.blocks.size());
    for (std::size_t at = sums.size(); at-- > 0;) {
        for (const Amount amount : workAmounts) {
            sums[at].ofCall[amount] = ofCall(outline, sums, at, amount);
        }
    }
    const Expression one = Expression::number(1);
    for (std::size_t at = 0; at < sums.size(); ++at) {
        const auto& claims = outline.blocks[at].claims;
        auto& [each, all] = sums[at];
        each[Amount::Calls] = timesClaim(claims[Amount::Calls], one);
        each[Amount::Iterations] = timesClaim(claims[Amount::Iterations], one);
        const Expression calls =
            at == 0 ? one
                    : timesClaim(claims[Amount::Calls],
                                 *sums[outline.blocks[at].parent].inAll[Amount::Iterations]);
        all[Amount::Calls] = calls;
        all[Amount::Iterations] = timesClaim(claims[Amount::Iterations], calls);
        for (const Amount amount : workAmounts) {
            all[amount] = !each[amount] || amount == Amount::Memory || calls == one
                              ? each[amount]
                              : calls * *each[amount];
        }
    }
    return sums;
}

} // namespace forerun::demand
