// Recursive descent. Conditions and ranks are left to the formula language.
#include "core/base/text.h"
#include "core/pool/query/query.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace forerun::query {
namespace {

constexpr std::size_t longestQuery = 100'000;
constexpr int deepestNesting = 8;

constexpr auto kindWords =
    std::to_array<std::string_view>({"ClusterOf", "TightBagOf", "LooseBagOf"});
constexpr auto joiningWords =
    std::to_array<std::pair<std::string_view, Ties>>({{"close", {.close = true}},
                                                      {"far", {.far = true}},
                                                      {"highBW", {.highBandwidth = true}},
                                                      {"lowBW", {.lowBandwidth = true}},
                                                      {"and", {}}});

bool isSameWord(std::string_view one, std::string_view other) {
    return lowerCase(one) == lowerCase(other);
}

class QueryParser {
public:
    explicit QueryParser(std::string text) : query_{std::move(text)}, text_(query_.text) {}

    Query whole() && {
        if (text_.size() > longestQuery) {
            fail("it is longer than 100,000 characters", "shorten it");
        }
        const std::size_t start = at_;
        if (takeWord().empty() || !take("=")) { // It need not have a name.
            at_ = start;
        }
        addChain(query_.group);
        if (!rest().empty()) {
            fail(fmt::format("unexpected {}", inQuotes(rest())),
                 "join two aggregates with close, far, highBW, lowBW or and");
        }
        return std::move(query_);
    }

private:
    [[noreturn]] void fail(std::string_view problem, std::string remedy) const {
        throw query_.errorAt(at_, problem, std::move(remedy));
    }

    std::string_view rest() {
        while (at_ < text_.size() && isSpace(text_[at_])) {
            ++at_;
        }
        return text_.substr(at_);
    }

    bool take(std::string_view symbol) {
        const bool found = rest().starts_with(symbol);
        at_ += found ? symbol.size() : 0;
        return found;
    }

    void expect(std::string_view symbol, std::string_view example) {
        if (!take(symbol)) {
            fail(fmt::format("'{}' is missing", symbol), fmt::format("write it as in {}", example));
        }
    }

    std::string_view nextWord() {
        const std::string_view text = rest();
        return {text.begin(), std::ranges::find_if_not(text, isNameCharacter)};
    }

    std::string_view takeWord() {
        const std::string_view word = nextWord();
        at_ += word.size();
        return word;
    }

    std::string takeQuoted() {
        const char quote = rest().front();
        const std::size_t end = text_.find(quote, at_ + 1);
        if (end == std::string_view::npos) {
            fail("a quotation is not closed", fmt::format("add {}", quote));
        }
        const std::size_t begin = std::exchange(at_, end + 1) + 1;
        return std::string(text_.substr(begin, end - begin));
    }

    bool isAtQuote() { return rest().starts_with('"') || rest().starts_with('\''); }

    // A word joins the terms on either side of it, and a term in parentheses counts as one.
    void addChain(Group& group) {
        if (++depth_ > deepestNesting) {
            fail("it is nested too deep", fmt::format("keep to {} levels", deepestNesting));
        }
        std::size_t previous = group.aggregates.size();
        addTerm(group);
        while (const auto ties = takeJoiningWord()) {
            const std::size_t next = group.aggregates.size();
            addTerm(group);
            for (std::size_t first = previous; first < next; ++first) {
                for (std::size_t second = next; second < group.aggregates.size(); ++second) {
                    group.bonds.push_back({first, second, *ties});
                }
            }
            previous = next;
        }
        --depth_;
    }

    std::optional<Ties> takeJoiningWord() {
        for (const auto& [word, ties] : joiningWords) {
            if (isSameWord(nextWord(), word)) {
                takeWord();
                return ties;
            }
        }
        return std::nullopt;
    }

    void addTerm(Group& group) {
        if (take("(")) {
            addChain(group);
            expect(")", "(A close B) far C");
        } else {
            group.aggregates.push_back(aggregate());
        }
    }

    Aggregate aggregate() {
        constexpr std::string_view example = "ClusterOf(n)[8:32] { n = [Memory >= 64GiB] }";
        const std::string_view word = nextWord();
        const auto* kind = std::ranges::find_if(kindWords, std::bind_front(isSameWord, word));
        if (kind == kindWords.end()) {
            fail(word.empty() ? "an aggregate is missing"
                              : fmt::format("{} is no aggregate", inQuotes(word)),
                 suggestion(word, {kindWords.begin(), kindWords.end()}));
        }
        Aggregate result{.kind = static_cast<Aggregate::Kind>(kind - kindWords.begin()),
                         .offset = at_};
        takeWord();
        expect("(", example);
        const std::string_view member = takeWord();
        expect(")", example);
        result.title = fmt::format("{}({})", *kind, member);
        while (take("[")) {
            readBracket(result);
        }
        expect("{", example);
        if (nextWord() != member) {
            fail(fmt::format("this does not say what {} is", inQuotes(member)),
                 fmt::format("write {{ {} = [CONDITION] }}", member));
        }
        takeWord();
        expect("=", example);
        readMember(result);
        expect("}", example);
        return result;
    }

    void readMember(Aggregate& result) {
        if (take("[")) {
            result.condition = take("]") ? Expression::number(1) : formula();
            return;
        }
        if (!result.like.empty()) {
            fail("only nodes can be counted by their worth", "move 'like' to the inner aggregate");
        }
        Group members;
        addChain(members);
        result.members = std::make_shared<const Group>(std::move(members));
    }

    void readBracket(Aggregate& result) {
        if (rest().empty() || !isLetter(rest().front())) {
            readCounts(result);
            return;
        }
        const std::string key = lowerCase(nextWord());
        if (key != "rank" && key != "like" && key != "step") {
            fail(fmt::format("{} is no option", inQuotes(nextWord())),
                 suggestion(key, {"rank", "like", "step"}));
        }
        takeWord();
        expect("=", "[rank = Speed]");
        if (key == "rank") {
            result.rank = formula();
            return;
        }
        (key == "like" ? result.like : result.step) =
            isAtQuote() ? takeQuoted() : std::string(takeWord());
        expect("]", R"([like = "fast"])");
    }

    double count() {
        const auto value = parseNumber(nextWord());
        if (!value || *value < 1 || *value != std::floor(*value)) {
            fail("a count is missing", "write [8:32], or [8:*] for as many as possible");
        }
        takeWord();
        return *value;
    }

    void readCounts(Aggregate& result) {
        const std::size_t start = at_;
        result.least = count();
        result.most = !take(":") ? result.least : take("*") ? unlimited : count();
        expect("]", "[8:32]");
        if (result.most < result.least) {
            at_ = start;
            fail("the least is more than the most", "write [LEAST:MOST]");
        }
    }

    // Up to and with its ']'. Formulas know no text, so a number of the same length stands for it.
    Expression formula() {
        const std::size_t start = at_;
        std::string source;
        while (at_ < text_.size() && text_[at_] != ']') {
            const std::size_t from = at_;
            if (text_[at_] == '"' || text_[at_] == '\'') {
                const std::string text = takeQuoted();
                addOnce(query_.quoted, text);
                source += fmt::format(
                    "{:<{}}", std::ranges::find(query_.quoted, text) - query_.quoted.begin(),
                    at_ - from);
            } else {
                source += text_[at_++];
            }
        }
        expect("]", "[Cores >= 16]");
        try {
            return withAttributes(parseExpression(source), source, start);
        } catch (const SyntaxError& error) {
            const bool isEquals = std::string_view(source).substr(error.offset).starts_with('=');
            throw query_.errorAt(start + error.offset, error.what(),
                                 isEquals ? "compare with ==" : error.remedy);
        }
    }

    Expression withAttributes(const Expression& formula, std::string_view source,
                              std::size_t start) const {
        if (formula.operation() == Operation::Name) {
            const std::vector<std::string>& known = attributeNames();
            const auto name =
                std::ranges::find_if(known, std::bind_front(isSameWord, formula.spelling()));
            if (name == known.end()) {
                const auto meant = closestWord(formula.spelling(), known);
                throw query_.errorAt(
                    start + source.find(formula.spelling()),
                    fmt::format("{} is no attribute", inQuotes(formula.spelling())),
                    fmt::format("{}the attributes are {}, and text goes in quotes",
                                meant ? fmt::format("did you mean '{}'? ", *meant) : "",
                                join(known, ", ")));
            }
            return Expression::name(*name);
        }
        std::vector<Expression> operands;
        for (const Expression& operand : formula.operands()) {
            operands.push_back(withAttributes(operand, source, start));
        }
        return operands.empty() ? formula
                                : Expression::apply(formula.operation(), std::move(operands));
    }

    Query query_;
    std::string_view text_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

Query parseQuery(std::string text) {
    return QueryParser(std::move(text)).whole();
}

} // namespace forerun::query
