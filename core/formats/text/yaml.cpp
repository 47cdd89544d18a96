#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/formats/text/tree_builder.h"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/impl.h>
#include <yaml-cpp/node/parse.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace forerun {
namespace {

// Aliases of aliases double at each level, so a few lines could otherwise fill any memory.
constexpr std::size_t mostAliasBytes = std::size_t{200} << 20U;

struct Bulk {
    std::size_t bytes = 0;
    std::size_t depth = 0;
};

Bulk bulkOf(const Tree& tree) {
    Bulk bulk{sizeof(Tree) + tree.key.size() + tree.scalar.size(), 1};
    for (const Tree& child : tree.children) {
        const Bulk inner = bulkOf(child);
        bulk = {bulk.bytes + inner.bytes, std::max(bulk.depth, inner.depth + 1)};
    }
    return bulk;
}

bool holdsMaps(const Tree& tree) {
    return tree.isMap() || (tree.isList() && std::ranges::all_of(tree.children, &Tree::isMap));
}

// `<<: *defaults` adds the keys of another map that this one lacks.
void mergeInherited(Tree& map) {
    const auto entry = std::ranges::find(map.children, "<<", &Tree::key);
    if (entry == map.children.end() || !holdsMaps(*entry)) {
        return;
    }
    const Tree inherited = std::move(*entry);
    map.children.erase(entry);
    for (const Tree& source : inherited.isList() ? inherited.children : std::vector{inherited}) {
        for (const Tree& child : source.children) {
            if (std::ranges::find(map.children, child.key, &Tree::key) == map.children.end()) {
                map.children.push_back(child);
            }
        }
    }
}

// yaml-cpp turns the escapes for U+0085 and U+00A0 into single bytes, not into UTF-8.
std::string withWholeCharacters(std::string text) {
    for (std::size_t at = 0; at < text.size();) {
        const auto character = firstCharacter(std::string_view(text).substr(at));
        if (!character && (text[at] == '\x85' || text[at] == '\xA0')) {
            text.insert(at++, 1, '\xC2');
        }
        at += character ? character->bytes : 1;
    }
    return text;
}

class CollectionAsKey : public InputError {
public:
    explicit CollectionAsKey(Location location)
        : InputError(std::move(location), "a key must be plain text",
                     "put text with braces or brackets in quotes") {}
};

class YamlHandler final : public YAML::EventHandler {
public:
    YamlHandler(const std::string& file, const Progress& progress)
        : builder_(file), progress_(progress) {}

    Tree finish() { return builder_.finish(); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({.line = mark.line + 1}, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const Tree::Type type = tag == "?" ? Tree::Type::Plain : Tree::Type::Text;
        add({.type = type, .line = mark.line + 1, .scalar = withWholeCharacters(value)}, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            fail(mark.line + 1, "an alias is inside what it refers to", "write the values out");
        }
        charge(found->second, mark.line + 1);
        add(found->second, YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Tree::Type::List, mark.line + 1, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Tree::Type::Map, mark.line + 1, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    [[noreturn]] void fail(int line, std::string problem, std::string remedy) const {
        throw InputError({builder_.file(), line}, std::move(problem), std::move(remedy));
    }

    void charge(const Tree& copied, int line) {
        const Bulk bulk = bulkOf(copied);
        aliasBytes_ += bulk.bytes;
        if (aliasBytes_ > mostAliasBytes || bulk.depth > deepestNesting) {
            fail(line, "the aliases expand beyond any sensible size", "use 'foreach' instead");
        }
    }

    void requirePlace(bool isCollection, int line) {
        if (isCollection && builder_.wantsKey()) {
            throw CollectionAsKey({builder_.file(), line});
        }
        if (rootDone_) {
            fail(line, "a second YAML document starts here", "keep one document in each file");
        }
    }

    void add(Tree value, YAML::anchor_t anchor) {
        if (value.isNull() && openAnchors_.empty()) {
            return; // An empty document, as after a closing "---".
        }
        requirePlace(value.isList() || value.isMap(), value.line);
        remember(value, anchor);
        if (builder_.wantsKey()) {
            builder_.key(std::move(value.scalar), value.line);
        } else {
            value.key.clear();
            builder_.add(std::move(value));
        }
        rootDone_ = openAnchors_.empty();
    }

    void open(Tree::Type type, int line, YAML::anchor_t anchor) {
        progress_.check();
        requirePlace(true, line);
        builder_.open(type, line);
        openAnchors_.push_back(anchor);
    }

    void close() {
        Tree& closed = builder_.close();
        mergeInherited(closed);
        remember(closed, openAnchors_.back());
        openAnchors_.pop_back();
        rootDone_ = openAnchors_.empty();
    }

    void remember(const Tree& value, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            charge(value, value.line);
            anchors_[anchor] = value;
        }
    }

    TreeBuilder builder_;
    const Progress& progress_;
    std::map<YAML::anchor_t, Tree> anchors_;
    std::vector<YAML::anchor_t> openAnchors_;
    std::size_t aliasBytes_ = 0;
    bool rootDone_ = false;
};

// Other readers of YAML would take these for numbers, truth values or dates.
bool needsQuotes(const std::string& text) {
    static const std::vector<std::string> words{"true", "false", "yes", "no", "on", "off", "<<"};
    return parseNumber(text) || std::ranges::count(words, lowerCase(text)) > 0 ||
           text != printable(text) || text.starts_with('?') ||
           text.find_first_not_of("0123456789_:-") == std::string::npos;
}

// The room that a value would take on one line, counted only as far as `limit`.
std::size_t flatWidth(const Tree& tree, std::size_t limit) {
    std::size_t width = tree.key.size() + tree.scalar.size() + 4;
    for (auto child = tree.children.begin(); child != tree.children.end() && width <= limit;
         ++child) {
        width += flatWidth(*child, limit);
    }
    return width;
}

void emitText(YAML::Emitter& out, const std::string& text) {
    if (needsQuotes(text)) {
        out << YAML::DoubleQuoted;
    }
    out << text;
}

void emit(YAML::Emitter& out, const Tree& tree, bool isRoot) {
    constexpr std::size_t lineWidth = 90;
    if (tree.isNull()) {
        out << YAML::Null;
    } else if (tree.type == Tree::Type::Plain) {
        out << tree.scalar;
    } else if (tree.type == Tree::Type::Text) {
        emitText(out, tree.scalar);
    } else {
        out << (!isRoot && flatWidth(tree, lineWidth) <= lineWidth ? YAML::Flow : YAML::Block);
        out << (tree.isMap() ? YAML::BeginMap : YAML::BeginSeq);
        for (const Tree& child : tree.children) {
            if (tree.isMap()) {
                emitText(out << YAML::Key, child.key);
                out << YAML::Value;
            }
            emit(out, child, false);
        }
        out << (tree.isMap() ? YAML::EndMap : YAML::EndSeq);
    }
}

// Text pasted from a web page or a chat fails for reasons that are hard to see, and often some
// lines after the cause.
std::string remedyFor(const std::string& text) {
    constexpr auto causes = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\n```", "remove the ``` lines around it"},
        {"\n//", "remove the // comment, which neither YAML nor JSON has"},
        {"\n\t", "indent with spaces, not tabs"},
        {"\u00a0", "replace its no-break spaces (U+00A0) with plain ones"},
    });
    const std::string lines = '\n' + text;
    for (const auto& [sign, remedy] : causes) {
        if (lines.find(sign) != std::string::npos) {
            return std::string(remedy);
        }
    }
    return "indent with spaces, close each bracket, and put text with braces, a colon or a "
           "question mark in quotes";
}

[[noreturn]] void refuseYaml(const YAML::Exception& error, const std::string& text,
                             const std::string& file) {
    const int lastLine =
        static_cast<int>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
    const Location location{file, std::clamp(error.mark.line + 1, 1, lastLine)};
    if (std::cmp_greater_equal(error.mark.pos, text.size()) || error.mark.line >= lastLine) {
        throw InputError(location, "the file ends inside a bracket or a quote, as if cut off",
                         "close what is open, or copy the file again");
    }
    throw InputError(location, fmt::format("this is not valid YAML: {}", error.msg),
                     remedyFor(text));
}

// yaml-cpp accepts a quote that is still open at the end, but not one that meets this marker.
std::string withEndMarker(const std::string& text) {
    return text + (text.ends_with('\n') ? "...\n" : "\n...\n");
}

void requireValidSyntax(const std::string& text, const std::string& file) {
    try {
        YAML::Load(withEndMarker(text));
    } catch (const YAML::Exception& error) {
        refuseYaml(error, text, file);
    }
}

} // namespace

Tree parseYaml(const std::string& text, const std::string& file, const Progress& progress) {
    std::istringstream stream(withEndMarker(text));
    YamlHandler handler(file, progress);
    try {
        YAML::Parser parser(stream);
        // The parser makes no headway on some stray characters, and tells empty documents forever.
        constexpr int mostDocuments = 8;
        for (int documents = 1; parser.HandleNextDocument(handler); ++documents) {
            if (documents == mostDocuments) {
                throw InputError({file, 1}, "this is not valid YAML",
                                 "remove stray commas and '---'");
            }
        }
    } catch (const YAML::Exception& error) {
        refuseYaml(error, text, file);
    } catch (const CollectionAsKey&) {
        requireValidSyntax(text, file); // A bracket that is never closed looks like a key at first.
        throw;
    }
    return handler.finish();
}

std::string toYaml(const Tree& tree) {
    YAML::Emitter out;
    emit(out, tree, true);
    return std::string(out.c_str(), out.size()) + '\n';
}

} // namespace forerun
