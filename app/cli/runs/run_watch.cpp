#include "app/cli/runs/run_watch.h"

#include "app/cli/feedback/feedback_report.h"
#include "app/cli/runs/run_screen.h"
#include "core/base/text.h"
#include "core/execution/outlook/remaining.h"
#include "core/execution/run/follow.h"

#include <fmt/format.h>

#include <chrono>
#include <iostream>

namespace forerun::cli {
namespace {

using namespace std::chrono_literals;

/// Lets something be done every so often, and more seldom if it would take a twentieth of a core.
class Pace {
public:
    using Clock = std::chrono::steady_clock;

    Pace(Clock::duration first, Clock::duration period)
        : period_(period), next_(Clock::now() + first) {}

    void whenDue(const std::function<void()>& action) {
        if (const Clock::time_point start = Clock::now(); start >= next_) {
            action();
            next_ = start + std::max(period_, 20 * (Clock::now() - start));
        }
    }

private:
    Clock::duration period_;
    Clock::time_point next_;
};

void showOnScreen(Run& run, const Progress& progress) {
    std::optional<Screen> screen;
    std::optional<Outlook> outlook;
    Pace frames(300ms, 200ms); // A run that is over at once does not flash by.
    Pace outlooks(0s, 1s);
    const auto look = [&](bool) {
        if (run.state != RunState::Running) {
            return false;
        }
        outlooks.whenDue([&] { outlook = remainingOf(run, progress); });
        frames.whenDue([&] {
            const ScreenSize size = Screen::size();
            (screen ? *screen : screen.emplace())
                .draw(runScreen(run, RunTally(run), outlook, size), size);
        });
        return !screen || Screen::typed().find_first_of("qQ") == std::string::npos;
    };
    followRun(run, look, progress);
}

/// Appends a line for each thing that has happened since it was made.
class RunLog {
public:
    explicit RunLog(const Run& run) : run_(run), tellsAll_(run.plan->tasks.size() <= mostTold) {
        collect();
        lines_.clear();
        offerTold_.clear(); // One that is open is still news.
    }

    void tellNews() {
        collect();
        if (run_.history.troubles().size() < troubles_.size()) {
            tellPassedTroubles();
        }
        for (const auto& [cluster, trouble] : run_.history.troubles()) {
            if (std::exchange(troubles_[cluster], trouble.text) != trouble.text) {
                lines_.emplace_back(trouble.time, troubleText(run_, trouble));
            }
        }
        std::ranges::stable_sort(lines_, {}, &Line::first);
        for (const auto& [time, text] : std::exchange(lines_, {})) {
            print(time, text);
        }
        std::cout << std::flush;
    }

    void tellProgress(const Progress& progress) const {
        print(run_.now, fmt::format("{}. {}.", progressText(run_, RunTally(run_).all),
                                    remainingText(run_, remainingOf(run_, progress))));
        std::cout << std::flush;
    }

private:
    using Line = std::pair<double, std::string>;
    struct Open {
        std::size_t position = 0;
        bool started = false;
    };
    /// Above so many tasks, only those that fail get a line.
    static constexpr std::size_t mostTold = 200;

    void print(double time, const std::string& text) const {
        std::cout << fmt::format("{}{:>10}  {}\n", run_.isRehearsal() ? "rehearsal " : "",
                                 formatDuration(time), text);
    }

    void tellPassedTroubles() {
        std::erase_if(troubles_, [&](const auto& told) {
            const bool passed = !run_.history.troubles().contains(told.first);
            if (passed) {
                lines_.emplace_back(
                    run_.now, fmt::format("Cluster {} is no longer waited for",
                                          printable(run_.plan->pool.clusters[told.first].name)));
            }
            return passed;
        });
    }

    void collect() {
        collectViolations();
        collectFeedback();
        const std::vector<AttemptFacts>& attempts = run_.history.attempts();
        for (; seen_ < attempts.size(); ++seen_) {
            open_.push_back({seen_});
        }
        for (Open& open : open_) {
            const AttemptFacts& attempt = attempts[open.position];
            if (tellsAll_ && attempt.started && !std::exchange(open.started, true)) {
                add(*attempt.started, attempt, "started");
            }
            if (attempt.end) {
                addEnd(attempt, *attempt.end);
            }
        }
        std::erase_if(open_,
                      [&](const Open& open) { return attempts[open.position].end.has_value(); });
    }

    void collectViolations() {
        const std::vector<ViolationFacts>& violations = run_.history.violations();
        for (; violationsSeen_ < violations.size(); ++violationsSeen_) {
            const ViolationFacts& violation = violations[violationsSeen_];
            lines_.emplace_back(violation.time, violationText(run_, violation));
            standing_.push_back(violationsSeen_);
        }
        std::erase_if(standing_, [&](std::size_t position) {
            const ViolationFacts& violation = violations[position];
            if (violation.recovered > violation.time) {
                lines_.emplace_back(*violation.recovered,
                                    subjectOf(run_, violation) + " has recovered");
            }
            return !run_.history.stands(violation);
        });
    }

    void collectFeedback() {
        const std::vector<ActionTaken>& actions = run_.history.actions();
        for (; actionsSeen_ < actions.size(); ++actionsSeen_) {
            lines_.emplace_back(actions[actionsSeen_].time, printable(actions[actionsSeen_].text));
        }
        const std::string offer = offerText(run_);
        if (std::exchange(offerTold_, offer) != offer && !offer.empty()) {
            lines_.emplace_back(run_.now, offer);
        }
    }

    void addEnd(const AttemptFacts& attempt, const AttemptEnded& end) {
        const Outcome outcome = end.figures.outcome;
        if (outcome != Outcome::Succeeded && outcome != Outcome::Cancelled) {
            add(end.time, attempt,
                fmt::format("failed{}: {}", end.last ? "" : ", and will be tried again",
                            end.cause));
        } else if (tellsAll_) {
            add(end.time, attempt,
                outcome == Outcome::Cancelled
                    ? (attempt.isRestarted ? "was stopped" : "was cancelled")
                    : "finished in " +
                          formatOrUnknown(runningTimeOf(attempt, run_.now), formatDuration));
        }
    }

    void add(double time, const AttemptFacts& attempt, const std::string& what) {
        lines_.emplace_back(time, printable(run_.plan->tasks[attempt.id.task].name + ' ' + what));
    }

    const Run& run_;
    bool tellsAll_;
    std::size_t seen_ = 0;
    std::vector<Open> open_;
    std::size_t violationsSeen_ = 0;
    std::vector<std::size_t> standing_;
    std::size_t actionsSeen_ = 0;
    std::string offerTold_;
    std::map<ClusterId, std::string> troubles_;
    std::vector<Line> lines_;
};

void showAsLines(Run& run, const Progress& progress) {
    RunLog log(run);
    Pace reports(300ms, 10s);
    bool hasNews = true;
    const auto look = [&](bool changed) {
        if (changed) {
            log.tellNews();
            hasNews = true;
        }
        if (hasNews && run.state == RunState::Running) {
            reports.whenDue([&] {
                log.tellProgress(progress);
                hasNews = false;
            });
        }
        return true;
    };
    followRun(run, look, progress);
    std::cout << '\n';
}

} // namespace

void showLive(Run& run, const Progress& progress) {
    if (run.state == RunState::Running) {
        (Screen::isAvailable() ? showOnScreen : showAsLines)(run, progress);
    }
}

} // namespace forerun::cli
