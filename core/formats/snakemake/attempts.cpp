// A time in brackets stands above each event. Jobs run side by side, so events name them by id.
#include "core/formats/snakemake/attempts.h"

#include "core/base/text.h"
#include "core/formats/snakemake/job_facts.h"

namespace forerun::snakemake {
namespace {

// The id in a line that opens with `opening`, or empty.
std::string jobIdAfter(std::string_view line, std::string_view opening) {
    if (!line.starts_with(opening)) {
        return {};
    }
    line.remove_prefix(opening.size());
    return std::string(line.substr(0, line.find_first_not_of("0123456789")));
}

// The Slurm executor quotes the job's state in the message of an error.
Outcome outcomeOfMessage(std::string_view message) {
    const auto holds = [&](std::string_view state) { return message.find(state) != message.npos; };
    if (holds("'TIMEOUT'")) {
        return Outcome::TimedOut;
    }
    if (holds("'OUT_OF_MEMORY'")) {
        return Outcome::OutOfMemory;
    }
    return holds("'CANCELLED") ? Outcome::Cancelled : Outcome::Failed;
}

// "Job 3: Sorting the reads"
std::optional<Paragraph> jobOfMessage(const NumberedLine& line) {
    const std::string_view text = trim(line.text);
    const std::string id = jobIdAfter(text, "Job ");
    if (id.empty() || !text.starts_with("Job " + id + ": ")) {
        return std::nullopt;
    }
    const std::string message(trim(text.substr(text.find(':') + 1)));
    return Paragraph{{}, line.number, {{"jobid", id}, {"message", message}}};
}

class LogReplay {
public:
    LogReplay(const std::vector<NumberedLine>& lines, bool withMessages) {
        std::vector<Paragraph> jobs = paragraphsOf(lines);
        auto next = jobs.begin();
        for (const NumberedLine& line : lines) {
            if (next != jobs.end() && next->line == line.number) {
                start(std::move(*next++));
            } else if (auto job = withMessages ? jobOfMessage(line) : std::nullopt) {
                start(std::move(*job));
            } else {
                read(trim(line.text));
            }
        }
        endRun();
    }

    bool hasAnyEnded() const { return ran_; }
    std::vector<Attempt> attempts() && { return std::move(attempts_); }

private:
    void start(Paragraph job) {
        const std::string id = job.values["jobid"];
        // Only a failure, though the log may not have said so, makes a job start again.
        end(id, Outcome::Failed);
        failure_.reset();
        running_[id] = attempts_.size();
        group_.push_back(id);
        const int number = ++counts_[job.rule + ' ' + id];
        attempts_.push_back({.job = std::move(job), .number = number, .start = now_});
    }

    void read(std::string_view line) {
        if (line.starts_with('[')) {
            const auto time = timeOfStamp(line.substr(1, line.find(']') - 1));
            now_ = time ? time : now_;
        } else if (line.starts_with("Finished job")) {
            ran_ = true;
            end(jobIdAfter(line, "Finished job ") + jobIdAfter(line, "Finished jobid: "),
                Outcome::Succeeded);
        } else if (line.starts_with("Error in rule ") || line.starts_with("Error in group ")) {
            ran_ = true;
            failure_ = Outcome::Failed;
            isOfGroup_ = line.starts_with("Error in group ");
        } else if (failure_ && line.starts_with("message:")) {
            failure_ = outcomeOfMessage(line);
        } else if (failure_ && line.starts_with("jobid: ")) {
            end(jobIdAfter(line, "jobid: "), *failure_);
            failure_ = isOfGroup_ ? failure_ : std::nullopt;
        } else if (line.starts_with("group job ")) {
            group_.clear();
        } else if (line.starts_with("Trying to restart job ")) {
            restart(jobIdAfter(line, "Trying to restart job "));
        } else if (line.starts_with("Complete log")) {
            endRun(); // Logs are often appended to, and each run numbers its jobs anew.
        } else {
            readSubmission(line);
        }
    }

    // A group's id is a UUID, whose first dash follows eight digits.
    void readSubmission(std::string_view line) {
        const bool isSlurms = line.starts_with("Job ") &&
                              line.find(" has been submitted with ") != std::string_view::npos;
        if (line.starts_with("Submitted group job ") || (isSlurms && line.find('-') == 12)) {
            std::ranges::for_each(group_, [this](const std::string& id) { submit(id); });
        } else if (isSlurms || line.starts_with("Submitted ")) {
            submit(jobIdAfter(line, "Job ") + jobIdAfter(line, "Submitted job ") +
                   jobIdAfter(line, "Submitted DRMAA job "));
        }
    }

    void restart(const std::string& id) {
        end(id, Outcome::Failed);
        const auto failed = std::find_if(attempts_.rbegin(), attempts_.rend(), [&](Attempt& one) {
            return one.job.values["jobid"] == id;
        });
        if (failed != attempts_.rend()) {
            failed->restarts = true;
        }
    }

    void end(const std::string& id, Outcome outcome) {
        if (const auto running = running_.extract(id)) {
            attempts_[running.mapped()].outcome = outcome;
            attempts_[running.mapped()].end = now_;
        }
    }

    void submit(const std::string& id) {
        if (const auto running = running_.find(id); running != running_.end()) {
            attempts_[running->second].submitted = true;
        }
    }

    void endRun() {
        for (const auto& [id, position] : running_) {
            attempts_[position].end = now_;
        }
        running_.clear();
        counts_.clear();
    }

    std::vector<Attempt> attempts_;
    std::map<std::string, std::size_t> running_; ///< Positions in `attempts_`, by job id.
    std::map<std::string, int> counts_;
    bool ran_ = false;
    std::optional<double> now_;
    std::optional<Outcome> failure_; ///< Of an error whose job is still to be named.
    bool isOfGroup_ = false;         ///< That error names several.
    std::vector<std::string> group_; ///< The jobs that have started since a group's heading.
};

} // namespace

std::vector<Attempt> attemptsIn(const std::vector<NumberedLine>& lines) {
    LogReplay replay(lines, false);
    return replay.hasAnyEnded() ? std::move(replay).attempts() : std::vector<Attempt>();
}

std::vector<Attempt> attemptsSoFar(const std::vector<NumberedLine>& lines) {
    return LogReplay(lines, true).attempts();
}

} // namespace forerun::snakemake
