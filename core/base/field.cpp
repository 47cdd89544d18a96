#include "core/base/field.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_set>

namespace forerun {

std::string Field::label() const {
    if (!tree_->key.empty()) {
        return inQuotes(tree_->key);
    }
    if (parent_ == nullptr) {
        return "the file";
    }
    return parent_->key.empty() ? "this entry" : "this entry of " + inQuotes(parent_->key);
}

void Field::fail(std::string problem, std::string remedy) const {
    throw InputError(location(), std::move(problem), std::move(remedy));
}

Field Field::child(const Tree& tree) const {
    Field result(tree, *file_);
    result.parent_ = tree_;
    return result;
}

void Field::requireMap() const {
    if (!tree_->isMap()) {
        fail(fmt::format("{} must hold keys and values", label()),
             "write it as {key: value, ...}, with a space after each colon");
    }
}

std::optional<Field> Field::find(std::string_view name) const {
    requireMap();
    const Tree* found = tree_->find(name);
    return found != nullptr ? std::optional(child(*found)) : std::nullopt;
}

Field Field::require(std::string_view name) const {
    const auto found = find(name);
    if (!found) {
        fail(fmt::format("{} has no '{}'", label(), name), fmt::format("add '{}'", name));
    }
    return *found;
}

void Field::allowOnly(std::initializer_list<std::string_view> names) const {
    for (const Field& entry : entries()) {
        if (std::ranges::find(names, entry.key()) == names.end()) {
            entry.fail(fmt::format("unknown key {}", inQuotes(entry.key())),
                       suggestion(entry.key(), {names.begin(), names.end()}));
        }
    }
}

std::vector<Field> Field::entries() const {
    requireMap();
    std::vector<Field> result;
    result.reserve(tree_->children.size());
    std::unordered_set<std::string_view> seen;
    for (const Tree& entry : tree_->children) {
        result.push_back(child(entry));
        if (!seen.insert(entry.key).second) {
            result.back().fail(fmt::format("the key {} is given twice", inQuotes(entry.key)),
                               "keep one of the two");
        }
    }
    return result;
}

std::vector<Field> Field::entriesOf(std::string_view name) const {
    const auto found = find(name);
    return found ? found->entries() : std::vector<Field>();
}

std::vector<Field> Field::items() const {
    if (!tree_->isList()) {
        return {*this};
    }
    std::vector<Field> result;
    result.reserve(tree_->children.size());
    for (const Tree& item : tree_->children) {
        result.push_back(child(item));
    }
    return result;
}

std::vector<Field> Field::itemsOf(std::string_view name) const {
    const auto found = find(name);
    return found ? found->items() : std::vector<Field>();
}

const std::string& Field::text() const {
    if (tree_->isNull()) {
        fail(fmt::format("{} has no value", label()), "give it one, or remove it");
    }
    if (!tree_->isScalar()) {
        fail(fmt::format("{} must be a single value", label()),
             "if it is text with brackets, braces or a colon, put it in quotes");
    }
    return tree_->scalar;
}

const std::string& Field::name() const {
    if (trim(text()).empty()) {
        fail(fmt::format("{} is empty", label()), "give it a name");
    }
    return tree_->scalar;
}

std::string Field::textOf(std::string_view name) const {
    const auto found = find(name);
    return found ? found->text() : std::string();
}

bool Field::truth() const {
    const std::string word = lowerCase(text());
    if (word != "true" && word != "yes" && word != "false" && word != "no") {
        fail(fmt::format("{} is {}", label(), inQuotes(text())), "write true or false");
    }
    return word == "true" || word == "yes";
}

int Field::whole(int least, int most) const {
    const auto value = parseNumber(text());
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        fail(fmt::format("{} is {}", label(), inQuotes(text())),
             fmt::format("write a whole number from {} to {}", least, most));
    }
    return static_cast<int>(*value);
}

double Field::amount(Dimension of) const {
    const auto value = parseQuantity(text(), of);
    if (!value) {
        fail(fmt::format("{} is {}, which is not {}", label(), inQuotes(text()), describe(of)),
             std::string(howToWrite(of)));
    }
    if (*value < 0) {
        fail(fmt::format("{} is negative ({})", label(), text()), "write zero or more");
    }
    if (*value > largestAmount) {
        fail(fmt::format("{} is too large ({})", label(), text()), "check its exponent and unit");
    }
    return *value;
}

double Field::positiveAmount(Dimension of) const {
    if (const auto value = parseQuantity(text(), of); value && *value < smallestDivisor) {
        fail(fmt::format("{} is {}", label(), text()), "write more than zero, or leave it out");
    }
    return amount(of);
}

void checkFormatVersion(const Field& document, int newest) {
    const auto field = document.find("version");
    if (field && field->whole(1, std::numeric_limits<int>::max()) > newest) {
        field->fail(fmt::format("the file has format version {}, and Forerun {} reads up to {}",
                                field->text(), version(), newest),
                    "open it with a newer Forerun");
    }
}

} // namespace forerun
