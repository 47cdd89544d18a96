#include "core/formats/text/flat_json.h"

#include <nlohmann/json.hpp>

namespace forerun {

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
            object_.members_.resize(std::max(object_.members_.size(), ++object_.used_));
            current().key = name;
            current().numbers.clear();
            current().texts.clear();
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

bool FlatObject::parse(std::string_view line) {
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
    const auto needsNoEscape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, needsNoEscape)) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

} // namespace forerun
