#include "core/formats/text/flat_json.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <optional>

namespace forerun {
namespace {

bool needsNoEscape(char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

/// JSON without blanks, escapes or negative numbers.
class PlainScanner {
public:
    explicit PlainScanner(std::string_view line) : rest_(line) {}

    bool isAtEnd() const { return rest_.empty(); }

    bool accept(std::string_view word) {
        const bool isNext = rest_.starts_with(word);
        rest_.remove_prefix(isNext ? word.size() : 0);
        return isNext;
    }

    std::optional<std::string_view> text() {
        if (!accept("\"")) {
            return std::nullopt;
        }
        const std::string_view inside(rest_.begin(),
                                      std::ranges::find_if_not(rest_, needsNoEscape));
        rest_.remove_prefix(inside.size());
        return accept("\"") ? std::optional(inside) : std::nullopt;
    }

    bool scalar(FlatObject::Member& member) {
        if (!rest_.empty() && isDigit(rest_.front())) {
            const auto [end, error] =
                std::from_chars(rest_.begin(), rest_.end(), member.numbers.emplace_back());
            rest_ = {end, rest_.end()};
            return error == std::errc();
        }
        const auto value = text();
        if (value) {
            member.texts.emplace_back(*value);
        }
        return value.has_value();
    }

private:
    std::string_view rest_;
};

} // namespace

class FlatObject::Handler final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Handler(FlatObject& object) : object_(object) {}

    bool null() override { return depth_ > 0; }
    bool boolean(bool value) override { return add(&Member::numbers, value ? 1.0 : 0.0); }
    bool number_integer(number_integer_t value) override { return number(value); }
    bool number_unsigned(number_unsigned_t value) override { return number(value); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return number(value);
    }
    bool string(string_t& value) override { return add(&Member::texts, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return depth_ > 0; }
    bool end_array() override { return true; }
    bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
    bool end_object() override { return --depth_ >= 0; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        return false;
    }

    bool key(string_t& name) override {
        if (depth_ == 1) {
            object_.addMember(name);
        }
        return true;
    }

private:
    Member& current() { return object_.members_[object_.used_ - 1]; }

    template <class Number>
    bool number(Number value) {
        return add(&Member::numbers, static_cast<double>(value));
    }
    template <class Value>
    bool add(std::vector<Value> Member::* list, const Value& value) {
        if (depth_ == 1) {
            (current().*list).push_back(value);
        }
        return depth_ > 0;
    }

    FlatObject& object_;
    int depth_ = 0;
};

FlatObject::Member& FlatObject::addMember(std::string_view key) {
    members_.resize(std::max(members_.size(), ++used_));
    Member& member = members_[used_ - 1];
    member.key = key;
    member.numbers.clear();
    member.texts.clear();
    return member;
}

bool FlatObject::scan(std::string_view line) {
    PlainScanner scanner(line);
    if (!scanner.accept("{")) {
        return false;
    }
    do {
        const auto key = scanner.text();
        if (!key || !scanner.accept(":")) {
            return false;
        }
        Member& member = addMember(*key);
        const bool isList = scanner.accept("[");
        do {
            if (!scanner.scalar(member)) {
                return false;
            }
        } while (isList && scanner.accept(","));
        if (isList && !scanner.accept("]")) {
            return false;
        }
    } while (scanner.accept(","));
    return scanner.accept("}") && scanner.isAtEnd();
}

// The library's lexer would be most of the time that it takes to open a large run. So the plain
// lines that we write ourselves are scanned directly, and it gets all others.
bool FlatObject::parse(std::string_view line) {
    used_ = 0;
    if (scan(line)) {
        return true;
    }
    used_ = 0;
    Handler handler(*this);
    return nlohmann::json::sax_parse(line.begin(), line.end(), &handler);
}

const FlatObject::Member* FlatObject::find(std::string_view key) const {
    const auto members = std::span(members_).first(used_);
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? nullptr : &*found;
}

void appendJsonText(std::string& out, std::string_view text) {
    if (std::ranges::all_of(text, needsNoEscape)) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

} // namespace forerun
