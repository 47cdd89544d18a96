#include "core/execution/run/journal.h"

#include "core/execution/run/figure_fields.h"
#include "core/execution/run/line_codec.h"

#include <array>

#include <fcntl.h>
#include <unistd.h>

namespace forerun {
namespace {

// In the order of `JournalEntry`.
constexpr auto eventNames = std::to_array<std::string_view>(
    {"runner", "queued", "started", "ended", "job", "job-ended", "copied", "trouble", "end",
     "violation", "recovery", "offer", "action"});
static_assert(eventNames.size() == std::variant_size_v<JournalEntry>);

template <class Line>
void describeAttempt(Line& line, AttemptId& attempt) {
    line.field("task", attempt.task);
    line.optional("attempt", attempt.number, 1);
}

template <class Line>
void describeAttempt(Line& line, std::optional<AttemptId>& attempt) {
    std::optional<TaskId> task = attempt ? std::optional(attempt->task) : std::nullopt;
    int number = attempt ? attempt->number : 1;
    line.field("task", task);
    line.optional("attempt", number, 1);
    attempt = task ? std::optional(AttemptId{*task, number}) : std::nullopt;
}

template <class Line>
void describeEntry(Line& line, Violation& entry) {
    describeAttempt(line, entry.attempt);
    line.named("clause", entry.breach.clause, Clause::Signature);
    line.named("cause", entry.breach.cause, Cause::Unknown);
    line.optional("evidence", entry.breach.evidence);
    line.optional("ranks", entry.breach.ranks);
    line.field("slowdown", entry.breach.slowdown);
}

template <class Line>
void describeEntry(Line& line, Recovery& entry) {
    describeAttempt(line, entry.attempt);
    line.named("cause", entry.cause, Cause::Unknown);
}

template <class Line>
void describeEntry(Line& line, ReplanOffer& entry) {
    line.field("gain", entry.gain);
    line.optional("text", entry.text);
}

template <class Line>
void describeEntry(Line& line, ActionTaken& entry) {
    line.named("action", entry.action, Action::Command);
    describeAttempt(line, entry.attempt);
    line.optional("done", entry.done, true);
    line.optional("text", entry.text);
    line.optional("request", entry.request);
    line.optional("plan", entry.revision);
    line.field("gain", entry.gain);
    Avoidance avoided = entry.avoided.value_or(Avoidance());
    auto cluster = entry.avoided ? std::optional(avoided.cluster) : std::nullopt;
    line.field("cluster", cluster);
    line.field("node", avoided.node);
    line.optional("name", avoided.name);
    if (cluster) {
        entry.avoided = {*cluster, avoided.node, avoided.name};
    }
}

template <class Line>
void describeEntry(Line& line, RunnerStarted& entry) {
    line.time("clock", entry.clock);
    line.field("pid", entry.pid);
    line.optional("host", entry.host);
}

template <class Line>
void describeEntry(Line& line, AttemptQueued& entry) {
    describeAttempt(line, entry.attempt);
    line.field("time_request", entry.request.time);
    line.field("memory_request", entry.request.memory);
    line.field("hold", entry.hold);
    Place place = entry.place.value_or(Place());
    line.optional("cluster", place.cluster);
    line.optional("nodes", place.nodes);
    line.optional("cores", place.cores, 1);
    if (!place.nodes.empty()) {
        entry.place = std::move(place);
    }
}

template <class Line>
void describeEntry(Line& line, AttemptStarted& entry) {
    describeAttempt(line, entry.attempt);
    line.optional("host", entry.host);
    line.optional("node", entry.node);
}

template <class Line>
void describeEntry(Line& line, AttemptEnded& entry) {
    describeAttempt(line, entry.attempt);
    line.named("outcome", entry.figures.outcome, Outcome::Cancelled);
    std::optional<double> seconds =
        entry.measured ? std::optional(entry.figures.time) : std::nullopt;
    line.field("seconds", seconds);
    entry.measured = seconds.has_value();
    entry.figures.time = seconds.value_or(0);
    describeUsage(line, entry.figures);
    line.field("input_bytes", entry.inputBytes);
    line.field("output_bytes", entry.outputBytes);
    if (entry.figures.outcome != Outcome::Succeeded) {
        line.optional("cause", entry.cause);
        line.named("retry", entry.retry, Retry::Never);
        line.field("last", entry.last);
    }
}

template <class Line>
void describeEntry(Line& line, JobSubmitted& entry) {
    line.field("cluster", entry.cluster);
    line.field("job", entry.job);
    std::vector<TaskId> tasks;
    std::vector<int> numbers;
    for (const auto& [task, number] : entry.attempts) {
        tasks.push_back(task);
        numbers.push_back(number);
    }
    line.field("tasks", tasks);
    line.field("attempts", numbers);
    entry.attempts.clear();
    for (std::size_t i = 0; i < std::min(tasks.size(), numbers.size()); ++i) {
        entry.attempts.push_back({tasks[i], numbers[i]});
    }
}

template <class Line>
void describeEntry(Line& line, JobEnded& entry) {
    line.field("cluster", entry.cluster);
    line.field("job", entry.job);
    line.optional("state", entry.state);
}

template <class Line>
void describeEntry(Line& line, FilesCopied& entry) {
    line.time("seconds", entry.seconds);
    line.field("producer", entry.producer);
    line.field("consumer", entry.consumer);
    line.field("bytes", entry.bytes);
}

template <class Line>
void describeEntry(Line& line, Trouble& entry) {
    line.field("cluster", entry.cluster);
    line.optional("text", entry.text);
}

template <class Line>
void describeEntry(Line& line, RunEnded& entry) {
    line.named("state", entry.state, RunState::Cancelled);
}

template <class Line>
void describeAnyEntry(Line& line, JournalEntry& entry) {
    std::visit(
        [&](auto& details) {
            details.time = std::max(details.time, 0.0); // A clock may be set back.
            line.time("t", details.time);
            describeEntry(line, details);
        },
        entry);
}

template <std::size_t... index>
JournalEntry blankEntry(std::size_t wanted, std::index_sequence<index...> /*all*/) {
    JournalEntry entry;
    ((wanted == index ? void(entry.emplace<index>()) : void()), ...);
    return entry;
}

// An event that a later release has added is passed over.
void replayLine(LineReader& line, RunHistory& history) {
    std::string_view name;
    line.field("event", name);
    const std::size_t type = std::ranges::find(eventNames, name) - eventNames.begin();
    if (type < eventNames.size()) {
        JournalEntry entry = blankEntry(type, std::make_index_sequence<eventNames.size()>());
        describeAnyEntry(line, entry);
        if (!history.accepts(entry)) {
            line.fail("it names a task or a cluster that the plan lacks");
        }
        history.add(std::move(entry));
    }
}

} // namespace

std::size_t replayJournal(const std::filesystem::path& file, std::size_t from,
                          RunHistory& history) {
    const FileDescriptor journal = openDescriptor(file, O_RDONLY);
    if (!journal.isOpen()) {
        throw InputError({file.string()}, "cannot read the run's journal: " + systemMessage(errno),
                         "if it is gone, put an empty file there, and `forerun resume` fills it");
    }
    const std::string bytes = journal.readAt(from, std::max(journal.size(), from) - from);
    LineReader reader(file.string(), "delete this line and all after it, and `forerun resume` "
                                     "recovers them from the tasks' own records");
    std::string_view rest = bytes;
    int number = 0;
    while (const auto line = takeWholeLine(rest)) {
        if (!reader.load(*line, from == 0 ? ++number : 0)) {
            if (rest.find('\n') != std::string_view::npos) {
                reader.fail("this line is no JSON object");
            }
            return from + (line->data() - bytes.data());
        }
        replayLine(reader, history);
    }
    return from + bytes.size() - rest.size();
}

JournalWriter::JournalWriter(std::filesystem::path file, std::size_t wholeBytes)
    : path_(std::move(file)), file_(openDescriptor(path_, O_WRONLY)), bytes_(wholeBytes) {
    if (!file_.isOpen() || ::ftruncate(file_.number(), static_cast<off_t>(bytes_)) != 0) {
        fail(errno);
    }
}

void JournalWriter::fail(int error) const {
    throw InputError({path_.string()}, "cannot write the journal: " + systemMessage(error),
                     "make room or mend that, and resume the run");
}

void JournalWriter::add(JournalEntry entry) {
    LineWriter line(pending_);
    line.field("event", eventNames[entry.index()]);
    describeAnyEntry(line, entry);
}

void JournalWriter::flush() {
    if (pending_.empty()) {
        return;
    }
    if (!file_.writeAt(bytes_, pending_)) {
        fail(errno);
    }
    bytes_ += pending_.size();
    pending_.clear();
}

void JournalWriter::sync() {
    flush();
    if (::fdatasync(file_.number()) != 0 && errno != EINVAL) {
        fail(errno);
    }
}

} // namespace forerun
