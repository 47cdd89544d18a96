#include "core/models/demand/outline_format.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/instrument/assertions/vocabulary.h"
#include <climits>

namespace forerun::demand {
namespace {

Claim readClaim(const Field& field) {
    const Field text = field.tree().isMap() ? field.require("is") : field;
    Claim claim = parseClaim(text.text(), text.location());
    if (field.tree().isMap()) {
        field.allowOnly({"is", "at"});
    }
    return claim;
}

/// Claims get the place in the program's source that they cite, or else their own in the payload,
/// which is where a slip in them must be shown.
class OutlineReader {
public:
    explicit OutlineReader(bool citesSource) : citesSource_(citesSource) {}

    Outline read(const Field& payload) && {
        for (const Field& input : payload.itemsOf("inputs")) {
            outline_.inputs.push_back(input.name());
        }
        outline_.ranks = payload.textOf("ranks");
        outline_.ownRank = payload.textOf("own_rank");
        outline_.derived = definitionsIn(payload, "derived");
        outline_.quantities = definitionsIn(payload, "quantities");
        for (const Field& condition : payload.itemsOf("requires")) {
            outline_.conditions.push_back(claimIn(condition));
        }
        addBlock(payload.require("program"), 0, 0);
        return std::move(outline_);
    }

private:
    Location placeOf(const Field& field) const {
        return citesSource_ ? (field.tree().isMap() ? readPlace(field) : Location())
                            : field.location();
    }

    Claim claimIn(const Field& field) const {
        Claim claim = readClaim(field);
        claim.place = placeOf(field);
        return claim;
    }

    std::vector<Definition> definitionsIn(const Field& payload, std::string_view key) const {
        std::vector<Definition> definitions;
        for (const Field& entry : payload.entriesOf(key)) {
            definitions.push_back({entry.key(), claimIn(entry)});
        }
        return definitions;
    }

    static Block::Kind kindIn(const Field& entry) {
        std::vector<std::string> known;
        for (int kind = 0; kind <= static_cast<int>(Block::Kind::Stretch); ++kind) {
            if (known.emplace_back(nameOf(Block::Kind(kind))) == entry.textOf("kind")) {
                return Block::Kind(kind);
            }
        }
        if (const auto kind = entry.find("kind")) {
            kind->fail(fmt::format("there is no kind of block {}", inQuotes(kind->text())),
                       suggestion(kind->text(), known));
        }
        return entry.find("iterations") ? Block::Kind::Loop : Block::Kind::Stretch;
    }

    void addBlock(const Field& entry, std::size_t parent, std::size_t depth) {
        entry.allowOnly({"name", "kind", "at", "last_line", "calls", "iterations", "flops", "loads",
                         "stores", "memory", "messages", "message_bytes", "blocks"});
        const std::size_t own = outline_.blocks.size();
        if (own == ma::mostBlocks || depth == ma::deepestBlock) {
            entry.fail("this is one block too many",
                       fmt::format("have at most {}, nested at most {} deep", ma::mostBlocks,
                                   ma::deepestBlock));
        }
        const auto lastLine = entry.find("last_line");
        Block block{entry.require("name").name(), own == 0 ? Block::Kind::Program : kindIn(entry),
                    parent, placeOf(entry), lastLine ? lastLine->whole(0, INT_MAX) : 0};
        for (const Amount amount : allAmounts) {
            if (const auto claim = entry.find(nameOf(amount))) {
                block.claims[amount] = claimIn(*claim);
            }
        }
        outline_.blocks.push_back(std::move(block));
        for (const Field& inner : entry.itemsOf("blocks")) {
            addBlock(inner, own, depth + 1);
        }
    }

    bool citesSource_;
    Outline outline_;
};

Tree claimTree(const Claim& claim) {
    Tree text = Tree::numberOrText(
        toString(claim.formula) +
        (claim.tolerance ? fmt::format(" ~ {:.6g}%", 100 * *claim.tolerance) : ""));
    if (claim.place.file.empty()) {
        return text;
    }
    Tree map = Tree::map();
    map.set("is", std::move(text));
    map.set("at", placeTree(claim.place));
    return map;
}

Tree definitionsTree(const std::vector<Definition>& definitions) {
    Tree map = Tree::map();
    for (const auto& [name, claim] : definitions) {
        map.set(name, claimTree(claim));
    }
    return map;
}

Tree blockTree(const Outline& outline, std::size_t at) {
    const Block& block = outline.blocks[at];
    Tree map = Tree::map();
    map.set("name", Tree::text(block.name));
    map.set("kind", Tree::text(std::string(nameOf(block.kind))));
    map.setIfAny("at", placeTree(block.place));
    map.setIfAny("last_line", block.lastLine > 0 ? Tree::number(block.lastLine) : Tree());
    for (const Amount amount : allAmounts) {
        map.setIfAny(std::string(nameOf(amount)),
                     block.claims[amount] ? claimTree(*block.claims[amount]) : Tree());
    }
    Tree inner = Tree::list();
    for (const std::size_t child : outline.childrenOf(at)) {
        inner.children.push_back(blockTree(outline, child));
    }
    map.setIfAny("blocks", std::move(inner));
    return map;
}

} // namespace

Claim parseClaim(std::string_view text, Location place) {
    const std::size_t tilde = text.find('~');
    std::optional<double> percent;
    if (tilde != std::string_view::npos) {
        const std::string_view rest = trim(text.substr(tilde + 1));
        percent =
            rest.ends_with('%') ? parseNumber(trim(rest.substr(0, rest.size() - 1))) : std::nullopt;
        if (percent.value_or(-1) < 0) {
            throw InputError(place, fmt::format("{} is no tolerance", inQuotes(rest)),
                             "write it as in 2 * n ~ 5%");
        }
    }
    try {
        return {parseExpression(text.substr(0, tilde)), place,
                percent ? std::optional(*percent / 100) : std::nullopt};
    } catch (const SyntaxError& error) {
        throw InputError(std::move(place),
                         fmt::format("at column {} of {}: {}",
                                     characterCount(text.substr(0, error.offset)) + 1,
                                     inQuotes(text), error.what()),
                         error.remedy);
    }
}

Outline readOutline(const Field& payload) {
    const Outline asWritten = OutlineReader(false).read(payload);
    asWritten.checkNames();
    if (!asWritten.ranks.empty() && std::ranges::count(asWritten.inputs, asWritten.ranks) == 0) {
        payload.require("ranks").fail(fmt::format("{} is no input", inQuotes(asWritten.ranks)),
                                      suggestion(asWritten.ranks, asWritten.inputs));
    }
    return OutlineReader(true).read(payload);
}

Tree toTree(const Outline& outline) {
    Tree conditions = Tree::list();
    std::ranges::transform(outline.conditions, std::back_inserter(conditions.children), claimTree);
    Tree map = Tree::map();
    map.set("inputs", Tree::listOfText(outline.inputs));
    map.setIfAny("ranks", Tree::text(outline.ranks));
    map.setIfAny("own_rank", Tree::text(outline.ownRank));
    map.setIfAny("derived", definitionsTree(outline.derived));
    map.setIfAny("requires", std::move(conditions));
    map.setIfAny("quantities", definitionsTree(outline.quantities));
    map.set("program", blockTree(outline, 0));
    return map;
}

Tree placeTree(const Location& place) {
    return place.file.empty() ? Tree() : Tree::text(fmt::format("{}:{}", place.file, place.line));
}

Location readPlace(const Field& entry) {
    const std::string text = entry.textOf("at");
    const std::size_t colon = text.rfind(':');
    const double line =
        colon == std::string::npos ? -1 : parseNumber(text.substr(colon + 1)).value_or(-1);
    return line < 0 || line > INT_MAX ? Location{text}
                                      : Location{text.substr(0, colon), static_cast<int>(line)};
}

} // namespace forerun::demand
