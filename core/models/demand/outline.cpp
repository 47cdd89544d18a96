#include "core/models/demand/outline.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include <algorithm>
#include <fmt/format.h>

namespace forerun::demand {
namespace {

class Names {
public:
    void add(const std::string& name, const Location& place) {
        if (!isName(name) || amountNamed(name)) {
            throw InputError(place, fmt::format("{} cannot be declared", inQuotes(name)),
                             isName(name)
                                 ? "choose another name, since that one is an amount of work"
                                 : "use letters, digits and _, and start with a letter");
        }
        if (!addOnce(known_, name)) {
            throw InputError(place, fmt::format("{} is declared twice", inQuotes(name)),
                             "rename one");
        }
    }

    void addAmounts() {
        for (const Amount amount : workAmounts) {
            known_.emplace_back(nameOf(amount));
        }
    }

    void check(const Claim& claim) const {
        for (const std::string& name : claim.formula.names()) {
            if (std::ranges::count(known_, name) == 0) {
                throw InputError(claim.place,
                                 fmt::format("{} is not declared, in {}", inQuotes(name),
                                             inQuotes(toString(claim.formula))),
                                 closestWord(name, known_)
                                     ? suggestion(name, known_)
                                     : "declare it as an input, or derive it before it is used");
            }
        }
    }

    void add(const std::vector<Definition>& definitions) {
        for (const auto& [name, claim] : definitions) {
            check(claim);
            add(name, claim.place);
        }
    }

private:
    std::vector<std::string> known_;
};

} // namespace

std::string_view nameOf(Amount amount) {
    constexpr std::array names{"flops",    "loads",         "stores", "memory",
                               "messages", "message_bytes", "calls",  "iterations"};
    return names[static_cast<std::size_t>(amount)];
}

std::optional<Amount> amountNamed(std::string_view name) {
    const auto* found =
        std::ranges::find(workAmounts, name, [](Amount amount) { return nameOf(amount); });
    return found == workAmounts.end() ? std::nullopt : std::optional(*found);
}

std::string formatAmount(Amount amount, double value) {
    return amount == Amount::Memory || amount == Amount::MessageBytes ? formatBytes(value)
                                                                      : formatNumber(value);
}

std::string_view nameOf(Block::Kind kind) {
    constexpr std::array names{"program", "subroutine", "branch", "loop", "main_loop", "block"};
    return names[static_cast<std::size_t>(kind)];
}

std::string Outline::pathOf(std::size_t block) const {
    const std::size_t parent = blocks[block].parent;
    return parent == 0 ? blocks[block].name : pathOf(parent) + '/' + blocks[block].name;
}

int Outline::depthOf(std::size_t block) const {
    return block == 0 ? 0 : 1 + depthOf(blocks[block].parent);
}

std::vector<std::size_t> Outline::childrenOf(std::size_t block) const {
    std::vector<std::size_t> children;
    for (std::size_t next = block + 1; next < blocks.size() && blocks[next].parent >= block;
         ++next) {
        if (blocks[next].parent == block) {
            children.push_back(next);
        }
    }
    return children;
}

std::vector<std::string> Outline::parameters() const {
    std::vector<std::string> names = inputs;
    std::ranges::transform(derived, std::back_inserter(names), &Definition::name);
    return names;
}

bool Outline::claims(Amount amount) const {
    return std::ranges::any_of(
        blocks, [&](const Block& block) { return block.claims[amount].has_value(); });
}

void Outline::checkNames() const {
    Names names;
    for (const std::string& input : inputs) {
        names.add(input, blocks.front().place);
    }
    names.add(derived);
    for (const Claim& condition : conditions) {
        names.check(condition);
    }
    for (const Block& block : blocks) {
        for (const std::optional<Claim>& claim : block.claims.values) {
            if (claim) {
                names.check(*claim);
            }
        }
    }
    names.addAmounts();
    names.add(quantities);
}

} // namespace forerun::demand
