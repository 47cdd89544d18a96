// Writes and reads the lines of a run's files. A function that hands each field of a value to a
// `LineWriter` or a `LineReader` describes that line in both directions.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/id.h"
#include "core/formats/text/flat_json.h"

#include <optional>

namespace forerun {

/// Appends one object to a text. What is absent, empty or as usual is left out.
class LineWriter {
public:
    explicit LineWriter(std::string& out) : out_(out) { out_ += '{'; }
    LineWriter(const LineWriter&) = delete;
    LineWriter& operator=(const LineWriter&) = delete;
    ~LineWriter() { out_ += "}\n"; }

    template <class Value>
    void field(std::string_view key, const Value& value) {
        out_.append(out_.back() == '{' ? "\"" : ",\"").append(key).append("\":");
        put(value);
    }
    template <class Value>
    void field(std::string_view key, const std::optional<Value>& value) {
        if (value) {
            field(key, *value);
        }
    }
    template <class Value>
    void optional(std::string_view key, const Value& value, const Value& usual = {}) {
        if (value != usual) {
            field(key, value);
        }
    }
    void signedList(std::string_view key, const std::vector<double>& values) {
        optional(key, values);
    }
    /// Seconds, to the microsecond.
    void time(std::string_view key, double seconds);
    template <class Enum>
    void named(std::string_view key, Enum value, Enum /*last*/) {
        field(key, nameOf(value));
    }

private:
    void put(double value);
    void put(int value) { put(static_cast<double>(value)); }
    void put(bool value) { out_ += value ? "true" : "false"; }
    void put(std::string_view text) { appendJsonText(out_, text); }
    template <class Tag>
    void put(Id<Tag> id) {
        put(static_cast<double>(id.index()));
    }
    template <class Value>
    void put(const std::vector<Value>& values) {
        out_ += '[';
        for (const Value& value : values) {
            out_ += out_.back() == '[' ? "" : ",";
            put(value);
        }
        out_ += ']';
    }

    std::string& out_;
};

/// Whatever is missing or does not fit is an `InputError` with the line.
class LineReader {
public:
    LineReader(std::string file, std::string remedy);

    /// False if it is no JSON object.
    bool load(std::string_view line, int number);
    /// Takes the next line off `text`, which must have one more.
    void loadNext(std::string_view& text);
    [[noreturn]] void fail(std::string_view what) const;

    template <class Value>
    void field(std::string_view key, Value& value) const {
        const FlatObject::Member* member = object_.find(key);
        if (member == nullptr || !get(*member, 0, value)) {
            failAt(key);
        }
    }
    template <class Value>
    void field(std::string_view key, std::optional<Value>& value) const {
        if (object_.find(key) != nullptr) {
            field(key, value.emplace());
        } else {
            value.reset();
        }
    }
    template <class Value>
    void optional(std::string_view key, Value& value, const Value& usual = {}) const {
        if (object_.find(key) != nullptr) {
            field(key, value);
        } else {
            value = usual;
        }
    }
    /// The only numbers that may be negative.
    void signedList(std::string_view key, std::vector<double>& values) const;
    void time(std::string_view key, double& seconds) const { field(key, seconds); }
    template <class Enum>
    void named(std::string_view key, Enum& value, Enum last) const {
        std::string_view name;
        field(key, name);
        for (value = Enum(); nameOf(value) != name;
             value = static_cast<Enum>(static_cast<int>(value) + 1)) {
            if (value == last) {
                failAt(key);
            }
        }
    }

private:
    using Member = FlatObject::Member;

    [[noreturn]] void failAt(std::string_view key) const;
    static bool get(const Member& member, std::size_t at, double& value);
    static bool get(const Member& member, std::size_t at, int& value);
    static bool get(const Member& member, std::size_t at, bool& value);
    static bool get(const Member& member, std::size_t at, std::string_view& value);
    static bool get(const Member& member, std::size_t at, std::string& value);
    template <class Tag>
    static bool get(const Member& member, std::size_t at, Id<Tag>& id) {
        int index = 0;
        const bool fits = get(member, at, index);
        id = Id<Tag>(index);
        return fits;
    }
    template <class Value>
    static bool get(const Member& member, std::size_t /*at*/, std::vector<Value>& values) {
        values.resize(member.numbers.size() + member.texts.size());
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (!get(member, at, values[at])) {
                return false;
            }
        }
        return true;
    }

    FlatObject object_;
    Location location_;
    std::string remedy_;
};

/// Takes the first line off `text`, unless it has no line end.
std::optional<std::string_view> takeWholeLine(std::string_view& text);

} // namespace forerun
