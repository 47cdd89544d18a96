#include "core/base/text.h"
#include "core/formats/text/tree_builder.h"

#include <nlohmann/json.hpp>

namespace forerun {
namespace {

using Json = nlohmann::ordered_json;

// The parser does not tell its handler where it is, so the iterator that feeds it does.
struct TellingIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at;
    const char** lastRead;

    const char& operator*() const { return *at; }
    TellingIterator& operator++() {
        *lastRead = at++;
        return *this;
    }
    bool operator==(const TellingIterator& other) const { return at == other.at; }
};

class JsonHandler final : public nlohmann::json_sax<Json> {
public:
    JsonHandler(std::string_view text, const std::string& file, const Progress& progress)
        : text_(text), builder_(file), progress_(progress), counted_(text.data()),
          lastRead_(text.data()) {}

    Tree parse() {
        Json::sax_parse(TellingIterator{text_.begin(), &lastRead_},
                        TellingIterator{text_.end(), &lastRead_}, this);
        return builder_.finish();
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Tree::truth(value)); }
    bool number_integer(number_integer_t value) override { return plain(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return plain(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        // The parser has swapped the point for the C locale's decimal mark.
        std::string text = spelling;
        std::ranges::replace(text, ',', '.');
        return plain(std::move(text));
    }
    bool string(string_t& value) override { return add(Tree::text(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        builder_.key(name, line());
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Tree::Type::Map); }
    bool start_array(std::size_t /*size*/) override { return open(Tree::Type::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::detail::exception& error) override {
        if (position > text_.size()) {
            throw InputError({builder_.file(), line()},
                             "the file is cut off in the middle of its JSON",
                             "copy or export it again");
        }
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow || token.ends_with('N') || token.ends_with('I')) {
            throw InputError({builder_.file(), line()}, "a value here is not a finite number",
                             "write a number, or null if it is unknown");
        }
        const std::string what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string reason = dash == std::string::npos ? what : what.substr(dash + 3);
        throw InputError(
            {builder_.file(), line()},
            fmt::format("this is not valid JSON: {}", reason.substr(0, reason.find(';'))),
            "check the commas, quotes and brackets on this line and the one before");
    }

private:
    int line() {
        line_ += static_cast<int>(std::count(counted_, lastRead_, '\n'));
        counted_ = lastRead_;
        return line_;
    }
    bool add(Tree value) {
        value.line = line();
        builder_.add(std::move(value));
        return true;
    }
    bool plain(std::string text) {
        return add({.type = Tree::Type::Plain, .scalar = std::move(text)});
    }
    bool open(Tree::Type type) {
        progress_.check();
        builder_.open(type, line());
        return true;
    }
    bool close() {
        builder_.close();
        return true;
    }

    std::string_view text_;
    TreeBuilder builder_;
    const Progress& progress_;
    const char* counted_;
    const char* lastRead_;
    int line_ = 1;
};

Json plainJson(const std::string& text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    const auto number = parseNumber(text);
    if (!number || exactNumber(*number) != text) {
        return text;
    }
    constexpr double largestExactInteger = 0x1p53;
    const bool whole = *number == std::floor(*number) && std::abs(*number) < largestExactInteger;
    return whole ? Json(std::llround(*number)) : Json(*number);
}

Json jsonOf(const Tree& tree) {
    if (tree.isScalar()) {
        return tree.type == Tree::Type::Text ? Json(tree.scalar) : plainJson(tree.scalar);
    }
    if (tree.isNull()) {
        return nullptr;
    }
    Json json = tree.isMap() ? Json::object() : Json::array();
    for (const Tree& child : tree.children) {
        if (tree.isMap()) {
            json[child.key] = jsonOf(child);
        } else {
            json.push_back(jsonOf(child));
        }
    }
    return json;
}

} // namespace

Tree parseJson(std::string_view text, const std::string& file, const Progress& progress) {
    return JsonHandler(text, file, progress).parse();
}

std::string toJson(const Tree& tree, bool indented) {
    return jsonOf(tree).dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace forerun
