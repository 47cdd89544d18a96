#include "core/workflow/command.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

bool needsNoQuotes(std::string_view text) {
    constexpr std::string_view harmless = "-./:+@%";
    return !text.empty() && std::ranges::all_of(text, [&](char c) {
        return isNameCharacter(c) || harmless.find(c) != std::string_view::npos;
    });
}

enum class Quoting : std::uint8_t { Bare, Single, Double, Comment, Opaque };

// Follows bash's quoting through a command. It does not model here-documents, backticks, $'...',
// ${...} or arithmetic; in those it reports `Opaque`, where only harmless values may go.
class QuoteTracker {
public:
    explicit QuoteTracker(std::string_view command) : command_(command) {}

    Quoting quoting() const { return lost_ || escaped_ ? Quoting::Opaque : open_.back().quoting; }
    void skipValue() {
        escaped_ = false;
        previous_ = inWord;
    }

    void read(std::size_t position) {
        const char c = command_[position];
        const Frame frame = open_.back();
        if (std::exchange(escaped_, false)) {
            previous_ = c == '\n' ? previous_ : inWord;
            return;
        }
        const bool literal = frame.quoting == Quoting::Single || frame.quoting == Quoting::Comment;
        if (c == '\\' && !literal) {
            escaped_ = true;
            return;
        }
        lost_ = lost_ || (c == '\n' && hereDocumentFollows_);
        if (c == frame.closer) {
            open_.pop_back();
            previous_ = frame.partOfWord ? inWord : ' ';
            return;
        }
        if (!literal) {
            open(position, frame);
        }
        previous_ = c == '$' && previous_ == '$' ? inWord : c;
    }

private:
    struct Frame {
        Quoting quoting;
        std::optional<char> closer;
        bool partOfWord = true; ///< A subshell or a comment is not.
    };

    /// Stands for whatever has no meaning to bash, such as an escaped sign.
    static constexpr char inWord = 'a';

    bool atWordStart() const {
        return isSpace(previous_) || std::string_view(";&|()").find(previous_) != std::string::npos;
    }

    void push(Frame frame) {
        if (open_.back().quoting == Quoting::Opaque) {
            frame.quoting = Quoting::Opaque;
        }
        open_.push_back(frame);
    }

    void open(std::size_t position, Frame frame) {
        const char c = command_[position];
        const bool inDouble = frame.quoting == Quoting::Double;
        if (c == '`' || (c == '{' && previous_ == '$')) {
            push({Quoting::Opaque, c == '`' ? '`' : '}'});
        } else if (c == '(' && (!inDouble || previous_ == '$')) {
            push({previous_ == '(' ? Quoting::Opaque : Quoting::Bare, ')', !atWordStart()});
        } else if (!inDouble) {
            openOutsideQuotes(position, frame);
        }
    }

    void openOutsideQuotes(std::size_t position, Frame frame) {
        const std::string_view rest = command_.substr(position);
        const char c = rest.front();
        if (c == '\'') {
            push({previous_ == '$' ? Quoting::Opaque : Quoting::Single, '\''});
        } else if (c == '"') {
            push({Quoting::Double, '"'});
        } else if (c == '#' && atWordStart()) {
            push({Quoting::Comment, '\n', false});
        } else if (c == '<' && previous_ == '<') {
            hereDocumentFollows_ |=
                !command_.substr(0, position).ends_with("<<") && !rest.starts_with("<<");
        } else if (frame.closer == ')' && atWordStart() && rest.starts_with("case ")) {
            lost_ = true; // Its patterns end in parentheses that close nothing.
        }
    }

    std::string_view command_;
    std::vector<Frame> open_{{Quoting::Bare, std::nullopt}};
    char previous_ = ' ';
    bool escaped_ = false;
    bool hereDocumentFollows_ = false;
    bool lost_ = false;
};

std::optional<std::string> quoteFor(Quoting quoting, std::span<const std::string> values) {
    std::vector<std::string> words(values.begin(), values.end());
    std::string text = join(words, " ");
    if (std::ranges::all_of(values, needsNoQuotes)) {
        return text;
    }
    switch (quoting) {
    case Quoting::Bare:
        std::ranges::transform(words, words.begin(), shellWord);
        return join(words, " ");
    case Quoting::Single:
        return "'" + shellWord(text) + "'";
    case Quoting::Double:
        return '"' + shellWord(text) + '"';
    case Quoting::Comment:
        return printable(text);
    default:
        return std::nullopt;
    }
}

bool endsInVariable(std::string_view text) {
    const std::size_t length = text.size();
    while (!text.empty() && isNameCharacter(text.back())) {
        text.remove_suffix(1);
    }
    return text.size() < length && text.ends_with('$');
}

// Even a harmless value would lengthen the name in `$x{v}`, or be a file descriptor in `{v}>out`.
// Empty quotes keep it apart.
std::optional<std::string> quoteBetween(std::string_view before, std::string_view after,
                                        Quoting quoting, std::span<const std::string> values) {
    std::optional<std::string> text = quoteFor(quoting, values);
    if (!text || text->empty() || quoting == Quoting::Single) {
        return text;
    }
    if (endsInVariable(before) && isNameCharacter(text->front())) {
        if (quoting == Quoting::Opaque) {
            return std::nullopt;
        }
        text->insert(0, "\"\"");
    }
    const bool redirects = after.starts_with('<') || after.starts_with('>');
    if (quoting == Quoting::Bare && redirects && isDigit(text->back())) {
        text->append("\"\"");
    }
    return text;
}

} // namespace

bool isInterpreter(std::string_view program) {
    constexpr auto interpreters = std::to_array<std::string_view>(
        {"bash", "sh", "env", "python", "python2", "python3", "perl", "java", "rscript"});
    return std::ranges::find(interpreters, lowerCase(program)) != interpreters.end();
}

std::string shellWord(std::string_view text) {
    if (needsNoQuotes(text)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

std::string commandOf(const TaskGraph& graph, TaskId task, int cores,
                      const std::string& implementation) {
    const Step& step = graph.stepOf(task);
    const std::vector<std::string> way{implementation.empty() && !step.implementations.empty()
                                           ? step.implementations.front().name
                                           : implementation};
    const auto own = std::ranges::find(step.implementations, way.front(), &Implementation::name);
    const std::string& command =
        own != step.implementations.end() && !own->command.empty() ? own->command : step.command;
    if (graph.workflow->recorded) {
        return command;
    }
    const Bindings bindings = graph.bindingsOf(task);
    const std::vector<std::string> coreCount{std::to_string(cores)};
    const auto valuesOf = [&](std::string_view name) {
        if (name == builtin::implementation && !way.front().empty()) {
            return std::optional(std::span(way));
        }
        return name == builtin::cores ? std::span(coreCount) : bindings.find(name);
    };
    return fillCommand(command, valuesOf, graph.locationOf(task), graph.tasks[task].name);
}

std::string fillCommand(std::string_view command, const PlaceholderValues& valuesOf,
                        const Location& location, const std::string& task) {
    QuoteTracker tracker(command);
    std::string result;
    for (std::size_t position = 0; position < command.size();) {
        const std::string_view name = placeholderAt(command, position);
        const auto values = valuesOf(name);
        if (!values) {
            tracker.read(position);
            result += command[position++];
            continue;
        }
        position += name.size() + 2;
        const auto text =
            quoteBetween(result, command.substr(position), tracker.quoting(), *values);
        if (!text) {
            throw InputError(
                location,
                fmt::format("the value of {{{}}} needs quotes, which its place in the "
                            "command of {} does not allow",
                            name, inQuotes(task)),
                fmt::format("start the command with value={{{}}}; and use $value there", name),
                task);
        }
        result += *text;
        tracker.skipValue();
    }
    return result;
}

} // namespace forerun
