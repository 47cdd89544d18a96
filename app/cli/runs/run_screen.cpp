#include "app/cli/runs/run_screen.h"

#include "app/cli/feedback/feedback_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/attach_command.h"
#include "core/base/text.h"
#include "core/execution/attach/attachment.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

using Lines = std::vector<ScreenLine>;

/// A part of the screen that can do with fewer rows than it has items.
struct Section {
    std::size_t items = 0;
    /// A heading, and a line for each of so many items.
    std::function<Lines(std::size_t shown)> lines;
    std::size_t rows = 0;
};

constexpr std::size_t roomyColumns = 72;
constexpr std::size_t mostActionsShown = 3;
/// A blank line and a heading.
constexpr std::size_t sectionRows = 2;

std::string barOf(double share, std::size_t width) {
    const auto filled =
        static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(width));
    return fmt::format("[{:-<{}}]", std::string(filled, '#'), width);
}

double finishedShare(const StateCounts& counts) {
    return static_cast<double>(counts.of(TaskState::Finished)) /
           static_cast<double>(std::max<std::size_t>(counts.total(), 1));
}

Lines linesOfTable(const Table& table) {
    Lines lines;
    for (std::string& line : split(table.text(), '\n')) {
        lines.push_back({std::move(line), lines.empty() ? Tone::Strong : Tone::Plain});
    }
    lines.pop_back(); // What follows the last line end.
    return lines;
}

class RunScreen {
public:
    RunScreen(const Run& run, const RunTally& tally, ScreenSize size)
        : run_(run), plan_(*run.plan), tally_(tally), size_(size) {}

    Lines frame(const std::optional<Outlook>& outlook) const {
        Lines lines = head(outlook);
        const std::size_t footRows = size_.rows > lines.size() ? 1 : 0;
        std::array sections{
            Section{tally_.violations.size(),
                    [this](std::size_t shown) { return violations(shown); }},
            Section{tally_.failed.size(), [this](std::size_t shown) { return failures(shown); }},
            Section{tally_.active.size(), [this](std::size_t shown) { return attempts(shown); }},
            Section{tally_.byKind.size(), [this](std::size_t shown) { return kinds(shown); }},
            Section{std::min(run_.history.actions().size(), mostActionsShown),
                    [this](std::size_t shown) { return actions(shown); }}};
        share(sections, size_.rows - std::min(size_.rows, lines.size() + footRows));
        // Kinds come first, since their rows stay the same while those of tasks come and go.
        for (const std::size_t place : {3, 1, 0, 4, 2}) {
            append(lines, sections[place]);
        }
        lines.resize(size_.rows - footRows);
        if (footRows > 0) {
            lines.push_back({"q stops watching, and not the run.", Tone::Faint});
        }
        for (ScreenLine& line : lines) {
            line.text = shortened(line.text, size_.columns);
        }
        return lines;
    }

private:
    bool isRoomy() const { return size_.columns >= roomyColumns; }
    bool showsShares() const {
        return isRoomy() && (!run_.attachment || run_.attachment->roll->knowsTotal);
    }
    std::size_t barWidth() const { return std::clamp<std::size_t>(size_.columns / 8, 4, 24); }
    std::string fitted(const std::string& name) const {
        return shortened(printable(name), std::max<std::size_t>(size_.columns / 3, 4));
    }

    Lines head(const std::optional<Outlook>& outlook) const {
        Lines lines{{fmt::format("{}: {}", runTitle(plan_), stateText(run_)), Tone::Title},
                    {remainingText(run_, outlook), Tone::Strong},
                    {(showsShares() ? barOf(finishedShare(tally_.all), barWidth()) + ' ' : "") +
                     progressText(run_, tally_.all)}};
        if (std::string deadline = deadlineText(run_, outlook); !deadline.empty()) {
            lines.push_back({std::move(deadline)});
        }
        if (std::string offer = offerText(run_); !offer.empty()) {
            lines.push_back({std::move(offer), Tone::Warning});
        }
        for (std::string& line : attachmentLines(run_)) {
            lines.push_back({std::move(line), Tone::Faint});
        }
        for (const auto& [cluster, trouble] : run_.history.troubles()) {
            lines.push_back({troubleText(run_, trouble), Tone::Warning});
        }
        return lines;
    }

    // A row at a time in turn, the most urgent first, so that none crowds out another.
    static void share(std::span<Section> sections, std::size_t room) {
        for (bool gave = true; std::exchange(gave, false);) {
            for (Section& section : sections) {
                const std::size_t cost = section.rows == 0 ? sectionRows + 1 : 1;
                if (section.rows < section.items && cost <= room) {
                    ++section.rows;
                    room -= cost;
                    gave = true;
                }
            }
        }
    }

    static void append(Lines& lines, const Section& section) {
        if (section.rows == 0) {
            return;
        }
        lines.emplace_back();
        Lines own = section.lines(section.rows);
        if (section.rows < section.items) {
            own.front().text += fmt::format("  ({} of {})", section.rows, section.items);
        }
        std::ranges::move(own, std::back_inserter(lines));
    }

    Lines violations(std::size_t shown) const {
        Lines lines{{"Violated", Tone::Strong}};
        for (const Violation* violation : std::span(tally_.violations).first(shown)) {
            lines.push_back(
                {fmt::format("{}: {}. {}", fitted(subjectOf(run_, *violation)),
                             breachText(violation->breach), printable(violation->breach.evidence)),
                 Tone::Warning});
        }
        return lines;
    }

    Lines actions(std::size_t shown) const {
        Lines lines{{"Latest actions", Tone::Strong}};
        for (const ActionTaken& action : std::span(run_.history.actions()).last(shown)) {
            lines.push_back(
                {fmt::format("{}: {}", formatDuration(action.time), printable(action.text)),
                 action.done ? Tone::Plain : Tone::Warning});
        }
        return lines;
    }

    Lines failures(std::size_t shown) const {
        Lines lines{{"Failed", Tone::Strong}};
        for (const AttemptFacts* attempt : std::span(tally_.failed).first(shown)) {
            lines.push_back({fmt::format("{}: {}", fitted(plan_.tasks[attempt->id.task].name),
                                         printable(attempt->end ? attempt->end->cause : "")),
                             Tone::Error});
        }
        return lines;
    }

    bool isOverdue(const AttemptFacts& attempt) const {
        const TaskId task = attempt.id.task;
        return plan_.tasks[task].timeKnown &&
               runningTimeOf(attempt, run_.now) >
                   plan_.itinerary.legs[task].time.range(plan_.options.assumedSpread).p95;
    }

    std::string remarkOn(const AttemptFacts& attempt) const {
        std::vector<std::string> remarks;
        if (isOverdue(attempt)) {
            remarks.emplace_back("overdue");
        }
        if (!attempt.started) {
            remarks.push_back("queued for " +
                              formatDuration(std::max(0.0, run_.now - attempt.queued)));
        }
        if (attempt.id.number > 1) {
            remarks.push_back(fmt::format("attempt {}", attempt.id.number));
        }
        if (plan_.pool.clusters.size() > 1) {
            remarks.push_back("on " + clusterOf(plan_, attempt).name);
        }
        if (!attempt.node.empty()) {
            remarks.push_back("node " + attempt.node);
        }
        if (!attempt.job.empty()) {
            remarks.push_back("job " + attempt.job);
        }
        return join(remarks, ", ");
    }

    Lines attempts(std::size_t shown) const {
        Table table({"Task", ">Time", ">Expected", ""});
        for (const AttemptFacts* attempt : std::span(tally_.active).first(shown)) {
            const auto elapsed = runningTimeOf(*attempt, run_.now);
            const auto expected = expectedOf(plan_, attempt->id.task);
            const std::string bar = isRoomy() && elapsed && expected && *expected > 0
                                        ? barOf(*elapsed / *expected, barWidth()) + ' '
                                        : "";
            table.add({fitted(plan_.tasks[attempt->id.task].name),
                       elapsed ? formatDuration(*elapsed) : "",
                       formatOrUnknown(expected, formatDuration), bar + remarkOn(*attempt)});
        }
        Lines lines = linesOfTable(table);
        for (std::size_t i = 0; i < shown; ++i) {
            lines[i + 1].tone = isOverdue(*tally_.active[i]) ? Tone::Warning : Tone::Plain;
        }
        return lines;
    }

    // Where not all fit, those under way are shown, then those to come, and in the workflow's
    // order.
    std::vector<KindId> kindsToShow(std::size_t shown) const {
        std::vector<KindId> ids;
        for (const KindId kind : tally_.byKind.ids()) {
            ids.push_back(kind);
        }
        std::ranges::stable_sort(ids, {}, [&](KindId kind) {
            const StateCounts& counts = tally_.byKind[kind];
            return std::pair(counts.of(TaskState::Running) + counts.of(TaskState::Queued) == 0,
                             counts.of(TaskState::Pending) == 0);
        });
        ids.resize(shown);
        std::ranges::sort(ids);
        return ids;
    }

    Lines kinds(std::size_t shown) const {
        Table table({"Kind", ">Finished", ""});
        for (const KindId kind : kindsToShow(shown)) {
            const StateCounts& counts = tally_.byKind[kind];
            table.add({fitted(plan_.kinds[kind]), fractionText(counts),
                       (showsShares() ? barOf(finishedShare(counts), barWidth()) + ' ' : "") +
                           unfinishedText(counts)});
        }
        return linesOfTable(table);
    }

    const Run& run_;
    const RunPlan& plan_;
    const RunTally& tally_;
    ScreenSize size_;
};

} // namespace

std::vector<ScreenLine> runScreen(const Run& run, const RunTally& tally,
                                  const std::optional<Outlook>& outlook, ScreenSize size) {
    return RunScreen(run, tally, size).frame(outlook);
}

} // namespace forerun::cli
