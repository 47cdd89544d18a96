#include "core/workflow/command.h"

#include "core/base/text.h"

#include <fmt/format.h>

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
    void skipValue() { escaped_ = false; }

    void read(std::size_t position) {
        const char c = command_[position];
        const Frame frame = open_.back();
        if (std::exchange(escaped_, false)) {
            return;
        }
        if (c == '\n' && hereDocumentFollows_) {
            lost_ = true;
        }
        if (c == frame.closer) {
            open_.pop_back();
        } else if (c == '\\') {
            escaped_ = frame.quoting != Quoting::Single && frame.quoting != Quoting::Comment;
        } else if (frame.quoting != Quoting::Single && frame.quoting != Quoting::Comment) {
            open(position, frame);
        }
    }

private:
    struct Frame {
        Quoting quoting;
        char closer;
    };

    void open(std::size_t position, Frame frame) {
        const char c = command_[position];
        const std::string_view before = command_.substr(0, position);
        const bool inDouble = frame.quoting == Quoting::Double;
        const auto push = [&](Quoting quoting, char closer) {
            open_.push_back({frame.quoting == Quoting::Opaque ? Quoting::Opaque : quoting, closer});
        };
        if (c == '`' || (c == '{' && before.ends_with('$'))) {
            push(Quoting::Opaque, c == '`' ? '`' : '}');
        } else if (c == '(' && (!inDouble || before.ends_with('$'))) {
            push(before.ends_with('(') ? Quoting::Opaque : Quoting::Bare, ')');
        } else if (inDouble) {
            return;
        } else if (c == '\'') {
            push(before.ends_with('$') ? Quoting::Opaque : Quoting::Single, '\'');
        } else if (c == '"') {
            push(Quoting::Double, '"');
        } else if (c == '#' && (before.empty() || isSpace(before.back()) || before.back() == ';')) {
            push(Quoting::Comment, '\n');
        } else if (c == '<' && before.ends_with('<')) {
            hereDocumentFollows_ |=
                !before.ends_with("<<") && !command_.substr(position).starts_with("<<");
        }
    }

    std::string_view command_;
    std::vector<Frame> open_{{Quoting::Bare, '\0'}};
    bool escaped_ = false;
    bool hereDocumentFollows_ = false;
    bool lost_ = false;
};

std::optional<std::string> quoteFor(Quoting quoting, std::span<const std::string> values) {
    std::vector<std::string> words(values.begin(), values.end());
    const std::string text = join(words, " ");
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

} // namespace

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

std::string commandOf(const TaskGraph& graph, TaskId task, int cores) {
    const std::string& command = graph.stepOf(task).command;
    if (graph.workflow->recorded) {
        return command;
    }
    const Bindings bindings = graph.bindingsOf(task);
    const std::vector<std::string> coreCount{std::to_string(cores)};
    QuoteTracker tracker(command);
    std::string result;
    for (std::size_t position = 0; position < command.size();) {
        const std::string_view name = placeholderAt(command, position);
        const auto values = name == builtin::cores ? std::span(coreCount) : bindings.find(name);
        if (!values) {
            tracker.read(position);
            result += command[position++];
            continue;
        }
        const auto text = quoteFor(tracker.quoting(), *values);
        if (!text) {
            throw InputError(
                graph.locationOf(task),
                fmt::format("the value of {{{}}} needs quotes, which its place in the "
                            "command of {} does not allow",
                            name, inQuotes(graph.tasks[task].name)),
                fmt::format("start the command with value={{{}}}; and use $value there", name),
                graph.tasks[task].name);
        }
        result += *text;
        tracker.skipValue();
        position += name.size() + 2;
    }
    return result;
}

} // namespace forerun
