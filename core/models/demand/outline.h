// A program's flow of control, with what one rank demands in each block. It holds on any machine.
#pragma once

#include "core/base/diagnostic.h"
#include "core/math/expression.h"
#include <array>

namespace forerun::demand {

enum class Amount : std::uint8_t {
    Flops,
    Loads,
    Stores,
    Memory, ///< Held at once. It is not multiplied by calls and iterations.
    Messages,
    MessageBytes,
    Calls, ///< For each pass through the block around it. One, unless it is claimed.
    Iterations,
};

inline constexpr std::array workAmounts{Amount::Flops,  Amount::Loads,    Amount::Stores,
                                        Amount::Memory, Amount::Messages, Amount::MessageBytes};
inline constexpr std::array allAmounts{Amount::Calls,    Amount::Iterations,  Amount::Flops,
                                       Amount::Loads,    Amount::Stores,      Amount::Memory,
                                       Amount::Messages, Amount::MessageBytes};

/// "flops", ..., "message_bytes"
std::string_view nameOf(Amount amount);
std::optional<Amount> amountNamed(std::string_view name);
/// For people, with its unit.
std::string formatAmount(Amount amount, double value);

template <class Value>
struct ByAmount {
    std::array<Value, allAmounts.size()> values{};

    Value& operator[](Amount amount) { return values[static_cast<std::size_t>(amount)]; }
    const Value& operator[](Amount amount) const {
        return values[static_cast<std::size_t>(amount)];
    }
};

/// A formula, and where it was written.
struct Claim {
    Expression formula;
    Location place;
    std::optional<double> tolerance; ///< As a share of what is measured.
};

struct Definition {
    std::string name;
    Claim claim;
};

struct Block {
    enum class Kind : std::uint8_t { Program, Subroutine, Branch, Loop, MainLoop, Stretch };

    std::string name;
    Kind kind = Kind::Stretch;
    std::size_t parent = 0; ///< The program is its own.
    Location place;
    int lastLine = 0;
    /// For one call. A claim of work covers the blocks inside, whose sum stands in where there is
    /// none.
    ByAmount<std::optional<Claim>> claims;
};

/// "program", ..., "main_loop", "block"
std::string_view nameOf(Block::Kind kind);

struct Outline {
    std::vector<std::string> inputs;
    std::string ranks;               ///< The input that counts the processes, if there is one.
    std::vector<Definition> derived; ///< Each may use those before it.
    /// The derived parameter that stands for each rank's own number, if there is one. Its formula
    /// gives a typical rank.
    std::string ownRank;
    std::vector<Claim> conditions;      ///< The program runs only where all hold.
    std::vector<Definition> quantities; ///< They may also use the amounts of work by name.
    std::vector<Block>
        blocks; ///< The program is first, and a block is followed by those inside it.

    const std::string& name() const { return blocks.front().name; }
    /// "conj_grad/dot", or the program's name.
    std::string pathOf(std::size_t block) const;
    int depthOf(std::size_t block) const;
    std::vector<std::size_t> childrenOf(std::size_t block) const;
    /// The inputs, and then the derived ones.
    std::vector<std::string> parameters() const;
    /// Whether any block does.
    bool claims(Amount amount) const;

    /// Throws `InputError` for a name that is not declared, is declared twice, or is no name.
    void checkNames() const;
};

} // namespace forerun::demand
