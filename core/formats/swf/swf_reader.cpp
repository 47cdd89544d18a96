#include "core/formats/swf/swf_reader.h"

#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/records/queues/queue_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace forerun {

namespace swf {
namespace {

enum Column : std::uint8_t {
    Job,
    Submit,
    WaitTime,
    RunTime,
    Processors,
    CpuTime,
    UsedMemory,
    AskedProcessors,
    AskedTime,
    AskedMemory,
    Status,
    User,
    Group,
    Executable,
    QueueNumber,
    PartitionNumber,
    StandardCount = 18,
    QueueName = 19, ///< MetaCentrum's logs add the nodes and then this.
};

constexpr double kilobyte = 1024;

using Words = std::vector<std::string_view>;

std::string_view takeLine(std::string_view& text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trim(line);
}

void splitWords(std::string_view line, Words& words) {
    words.clear();
    for (const auto* first = line.begin(); first != line.end();) {
        const auto* last = std::find_if(first, line.end(), isSpace);
        words.emplace_back(first, last);
        first = std::find_if_not(last, line.end(), isSpace);
    }
}

// The codes 2 to 4 are for the parts of a job that was swapped out, which also has its own line.
std::optional<Outcome> outcomeOfStatus(double status) {
    if (status >= 2 && status <= 4) {
        return std::nullopt;
    }
    return status == 0 ? Outcome::Failed : status == 5 ? Outcome::Cancelled : Outcome::Succeeded;
}

class Reader {
public:
    Reader(const Source& source, Warnings& warnings) : source_(source), warnings_(warnings) {}

    RecordSet read() && {
        std::string_view text = source_.text();
        const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
        set_.records.reserve(std::min(lines, text.size() / (2 * std::size_t{StandardCount})));
        for (line_ = 1; !text.empty(); ++line_) {
            source_.progress().advance(line_, lines);
            const bool isLast = text.find('\n') == std::string_view::npos;
            if (const std::string_view line = takeLine(text); line.starts_with(';')) {
                readComment(line.substr(1));
            } else if (!line.empty()) {
                readJob(line, isLast);
            }
        }
        if (backwards_ > 0) {
            warnings_.push_back(warning({source_.file(), firstBackwards_},
                                        fmt::format("a wait is negative in {}, as after a change "
                                                    "of the clock, and is taken as unknown",
                                                    counted(backwards_, "job")),
                                        "nothing needs doing, unless they are many"));
        }
        return std::move(set_);
    }

private:
    // "UnixStartTime: 843480031", or "Queue: 1 batch".
    void readComment(std::string_view comment) {
        splitWords(trim(comment), words_);
        if (words_.size() >= 2 && words_[0] == "UnixStartTime:") {
            origin_ = std::max(0.0, parseNumber(words_[1]).value_or(0));
        } else if (words_.size() == 3 && words_[0] == "Queue:" && isLetter(words_[2].front())) {
            queueNames_[std::string(words_[1])] = words_[2];
        }
    }

    double number(Column column) const {
        const auto value = parseNumber(words_[column]);
        if (!value) {
            throw InputError({source_.file(), line_},
                             fmt::format("field {} is {}", column + 1, inQuotes(words_[column])),
                             "give a number, or -1 for unknown");
        }
        return *value + 0.0; // No "-0".
    }

    std::optional<double> amount(Column column, double unit = 1) const {
        return measuredAmount(number(column), unit);
    }

    void readJob(std::string_view line, bool isLast) {
        splitWords(line, words_);
        if (words_.size() < StandardCount) {
            Diagnostic fault =
                warning({source_.file(), line_},
                        fmt::format("this job has {} of the 18 fields", words_.size()),
                        isLast ? "it is left out; copy the log again if it is cut off"
                               : "give -1 for each that is unknown");
            if (!isLast) {
                fault.severity = Severity::Error;
                throw InputError(fault);
            }
            warnings_.push_back(fault);
        } else if (const auto outcome = outcomeOfStatus(number(Status))) {
            Record& record = set_.records.emplace_back(
                Record{.name = std::string(words_[Job]), .outcome = *outcome, .line = line_});
            readTimes(record);
            readSizes(record);
            readNames(record);
        }
    }

    void readTimes(Record& record) {
        record.wait = amount(WaitTime);
        record.time = amount(RunTime);
        record.timeLimit = number(AskedTime) > 0 ? amount(AskedTime) : std::nullopt;
        if (!record.wait && number(WaitTime) != -1 && backwards_++ == 0) {
            firstBackwards_ = line_;
        }
        if (record.outcome == Outcome::Failed && record.timeLimit &&
            record.time >= record.timeLimit) {
            record.outcome = Outcome::TimedOut;
        }
        const auto submitted = amount(Submit);
        if (submitted && record.wait) {
            record.start = origin_ + *submitted + *record.wait;
        } else if (submitted) {
            record.values.set(submitTimeName, origin_ + *submitted);
        }
        record.key = fmt::format("swf:{}:{:.0f}", record.name, origin_ + submitted.value_or(0));
    }

    // Time and memory are given for each processor.
    void readSizes(Record& record) const {
        const double held = number(Processors);
        const double asked = number(AskedProcessors);
        if (const auto cores = measuredAmount(asked >= 1 ? asked : held); cores >= 1) {
            const double users = held >= 1 ? held : *cores;
            record.values.set("cores", cores);
            record.cpuTime = amount(CpuTime, users);
            record.peakMemory = amount(UsedMemory, kilobyte * users);
            record.memoryRequest = amount(AskedMemory, kilobyte * *cores);
        }
    }

    void readNames(Record& record) const {
        record.kind =
            number(Executable) >= 0 ? fmt::format("program {}", words_[Executable]) : "job";
        record.labels.reserve(2);
        if (number(User) >= 0) {
            record.labels.push_back({std::string(ownerLabel), std::string(words_[User])});
        }
        std::string queue(number(QueueNumber) >= 0 ? words_[QueueNumber] : "");
        if (const auto named = queueNames_.find(queue); named != queueNames_.end()) {
            queue = named->second;
        } else if (words_.size() > QueueName && words_[StandardCount].starts_with('{')) {
            queue = words_[QueueName];
        }
        if (!queue.empty()) {
            record.labels.push_back({std::string(queueLabel), std::move(queue)});
        }
    }

    const Source& source_;
    Warnings& warnings_;
    RecordSet set_{.parameters = {"cores"}};
    Words words_;
    int line_ = 0;
    double origin_ = 0;
    std::map<std::string, std::string> queueNames_;
    std::size_t backwards_ = 0;
    int firstBackwards_ = 0;
};

} // namespace
} // namespace swf

// A task graph or a table of numbers may have as many columns, but no status from -1 to 5.
bool isSwf(const Source& source) {
    std::string_view text = source.text();
    std::string_view line;
    bool hasHeader = false;
    while (!text.empty() && (line.empty() || line.starts_with(';'))) {
        line = swf::takeLine(text);
        hasHeader = hasHeader || line.starts_with("; Version:") || line.starts_with("; MaxProcs:");
    }
    swf::Words words;
    swf::splitWords(line, words);
    const auto isNumber = [](std::string_view word) { return parseNumber(word).has_value(); };
    return hasHeader ||
           (words.size() >= swf::StandardCount &&
            std::all_of(words.begin(), words.begin() + swf::StandardCount, isNumber) &&
            parseNumber(words[swf::Status]) <= 5 && std::ranges::count(words, "-1") > 0);
}

Contents readSwf(const Source& source, Warnings& warnings) {
    return contentsOfRecords(source, "swf", swf::Reader(source, warnings).read());
}

} // namespace forerun
