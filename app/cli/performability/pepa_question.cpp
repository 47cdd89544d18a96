#include "app/cli/performability/pepa_question.h"

#include "app/cli/output.h"
#include "core/base/amount_limits.h"
#include "core/base/files.h"
#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "core/models/pepa/fluid/fluid.h"

#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <span>

namespace forerun::cli {
namespace {

using Cells = std::vector<std::vector<std::string>>;

std::string populationText(double count) {
    const int decimals = count < 1e4 ? 1 : 0;
    return fmt::format("{:.{}f}", count, count < 10 ? 3 : decimals);
}

Cells transposed(const Cells& cells) {
    Cells turned(cells.front().size());
    for (const auto& row : cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            turned[column].push_back(row[column]);
        }
    }
    return turned;
}

// A terminal has more lines than columns, so whichever there are more of go down.
std::string tallTable(Cells byTime) {
    const std::size_t times = byTime.size() - 1;
    const bool timesGoDown =
        byTime.front().size() - 1 <= std::min<std::size_t>(times, 8) || times > 12;
    Cells cells = timesGoDown ? std::move(byTime) : transposed(byTime);
    for (std::string& heading : std::span(cells.front()).subspan(1)) {
        heading.insert(0, ">");
    }
    Table table(cells.front());
    for (const auto& row : std::span(cells).subspan(1)) {
        table.add(row);
    }
    return table.text();
}

} // namespace

std::optional<pepa::Goal> PepaQuestion::goal() const {
    return options.until.empty() ? pepa::usualGoalOf(syntax, system)
                                 : pepa::goalOf(system, options.until, {options.file});
}

pepa::Goal PepaQuestion::requiredGoal() const {
    auto found = goal();
    if (!found) {
        throw InputError({options.file}, "the model does not say what to wait for",
                         "add --until STATE, --until STATE=COUNT or --until ACTION");
    }
    return *found;
}

std::vector<double> PepaQuestion::times() const {
    if (options.times.empty()) {
        return pepa::evenTimes(pepa::horizonOf(system, progress), 10);
    }
    const auto refuse = [&] {
        return InputError(
            {}, fmt::format("--times is {}", inQuotes(options.times)),
            "give times from zero up, as in 100,200, or at most 10,000 steps, as in 0:1500:50");
    };
    const bool isRange = options.times.find(':') != std::string::npos;
    std::vector<double> given;
    for (const std::string& text : split(options.times, isRange ? ':' : ',')) {
        const auto seconds = parseQuantity(text, dimension::time);
        if (!seconds || !isSoundAmount(*seconds)) {
            throw refuse();
        }
        given.push_back(
            parseNumber(trim(text)).value_or(*seconds / syntax.wishes.unit.value_or(1)));
    }
    if (!isRange) {
        return given;
    }
    const double steps =
        given.size() == 3 ? std::floor(((given[1] - given[0]) / given[2]) + 1e-9) : -1;
    if (std::isnan(steps) || steps < 0 || steps > 10'000) {
        throw refuse();
    }
    std::vector<double> all;
    for (int step = 0; step <= steps; ++step) {
        all.push_back(given[0] + (step * given[2]));
    }
    return all;
}

std::vector<std::size_t> PepaQuestion::shown() const {
    std::vector<std::string> names;
    std::ranges::transform(system.populations, std::back_inserter(names), &pepa::Population::name);
    std::vector<std::size_t> indices(options.shown.empty() ? names.size() : 0);
    std::iota(indices.begin(), indices.end(), 0);
    for (const std::string& name : options.shown) {
        indices.push_back(std::ranges::find(names, name) - names.begin());
        if (indices.back() == names.size()) {
            throw InputError({options.file},
                             fmt::format("the model has no state {}", inQuotes(name)),
                             suggestion(name, names));
        }
    }
    return indices;
}

std::string PepaQuestion::timeText(double time) const {
    return syntax.wishes.unit ? formatDuration(time * *syntax.wishes.unit)
                              : exactNumber(toDigits(time, 4));
}

std::string PepaQuestion::rangeText(double mean, const Range& range) const {
    return fmt::format("{} on average (90%: {} to {}{})", timeText(mean), timeText(range.p05),
                       timeText(range.p95), range.spreadAssumed ? ", with an assumed spread" : "");
}

std::string freeKey(const Answer& answer, const std::string& usual, const std::string& other) {
    return answer.json.find(usual) == nullptr ? usual : other;
}

void addPopulations(Answer& answer, const PepaQuestion& question, const std::vector<double>& times,
                    const PopulationRows& rows, const std::string& key) {
    Cells cells{{"Time"}};
    Cells figures{{"time"}};
    for (const double time : times) {
        cells.push_back({question.timeText(time)});
        figures.push_back({exactNumber(time)});
    }
    Tree populations = Tree::map();
    for (const std::size_t index : question.shown()) {
        const std::string& name = question.system.populations[index].name;
        cells.front().push_back(name);
        figures.front().push_back(csvText(name));
        std::vector<double> course;
        for (const std::vector<double>& row : rows) {
            course.push_back(row[index]);
            cells[course.size()].push_back(populationText(row[index]));
            figures[course.size()].push_back(exactNumber(row[index]));
        }
        populations.set(name, Tree::listOfNumbers(course));
    }
    answer.text += tallTable(std::move(cells));
    if (answer.json.find("times") == nullptr) {
        answer.json.set("times", Tree::listOfNumbers(times));
    }
    answer.json.set(key, std::move(populations));
    if (!question.options.csvFile.empty() && key == "populations") {
        std::string text;
        std::ranges::for_each(figures, [&](const auto& row) { text += csvRow(row); });
        writeFile(question.options.csvFile, text);
    }
}

} // namespace forerun::cli
