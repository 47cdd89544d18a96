#include "core/formats/pepa/farm_model.h"

#include "core/base/rounding.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <numeric>

namespace forerun {
namespace {

class FarmWriter {
public:
    explicit FarmWriter(const Farm& farm) : farm_(farm) {
        for (const Farm::Site& site : farm.sites) {
            sites_.push_back(unusedName(site.name, sites_));
        }
        stages_.resize(farm.stages.size());
        for (const std::size_t stage : inOrder()) {
            stages_[stage] = unusedName(wantedNameOf(farm.stages[stage]), stages_);
        }
    }

    std::string run() {
        line("// {} of {}. Times are in seconds.", counted(farm_.jobs.size(), "job"),
             printable(join(farm_.kinds, ", then ")));
        line("// forerun: until Done\n// forerun: unit 1s\n");
        writeConstants();
        for (const std::size_t stage : inOrder()) {
            writeStage(stage);
        }
        line("Done = Stop;\n");
        for (const std::string& site : sites_) {
            line("Free_{0} = (take_{0}, 1 / handover).Busy_{0};\nBusy_{0} = (give_{0}, "
                 "infty).Free_{0};\n",
                 site);
        }
        writeSystem();
        return text_;
    }

private:
    template <class... Parts>
    void line(fmt::format_string<Parts...> format, Parts&&... parts) {
        text_ += fmt::format(format, std::forward<Parts>(parts)...) + '\n';
    }

    static std::string numberText(double value) { return exactNumber(toDigits(value, 5)); }

    static std::string unusedName(const std::string& wanted, const std::vector<std::string>& used) {
        std::string name = pepa::identifierOf(wanted.substr(0, wanted.find('\'')));
        while (std::ranges::count(used, name) > 0) {
            name += 'x';
        }
        return name;
    }

    // With its site, and where that does not tell it apart, with those that its jobs go on to.
    std::string wantedNameOf(const Farm::Stage& stage) const {
        const bool hasTwin =
            std::ranges::count_if(farm_.stages, [&](const Farm::Stage& other) {
                return other.position == stage.position && other.site == stage.site;
            }) > 1;
        std::string name = stage.name + (sites_.size() > 1 ? '_' + sites_[stage.site] : "");
        for (auto next = stage.next; hasTwin && next; next = farm_.stages[*next].next) {
            name += '_' + sites_[farm_.stages[*next].site];
        }
        return name;
    }

    std::vector<std::size_t> inOrder() const {
        std::vector<std::size_t> order(farm_.stages.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t stage) { return farm_.stages[stage].position; });
        return order;
    }

    // So many exponential phases in a row have about that spread.
    int phasesOf(const Farm::Stage& stage) const {
        const double most = std::clamp(160.0 / farm_.stages.size(), 8.0, 32.0);
        return static_cast<int>(
            std::clamp(std::round(1 / (stage.spread * stage.spread)), 1.0, std::floor(most)));
    }

    static bool saves(const Farm::Stage& stage) {
        return stage.hazard.interval > 0 && stage.mean > stage.hazard.interval;
    }

    // Unless some are under way or done, when they are only counted.
    bool isFresh() const {
        return farm_.done == 0 && std::ranges::all_of(farm_.stages, [](const Farm::Stage& stage) {
                   return stage.running.empty() && (stage.position == 0 || stage.waiting == 0);
               });
    }

    void writeConstants() {
        for (std::size_t index = 0; const Farm::Site& site : farm_.sites) {
            const std::string& name = sites_[index++];
            line("slots_{} = {};", name, site.slotCount);
            if (site.failures) {
                line("mtbf_{0} = {1};\nmttr_{0} = {2};", name, numberText(site.failures->between),
                     numberText(std::max(site.failures->repair, 1e-9 * site.failures->between)));
            }
        }
        const double longest = std::ranges::max(farm_.stages, {}, &Farm::Stage::mean).mean;
        std::vector<std::string> times;
        for (const std::size_t index : inOrder()) {
            const Farm::Stage& stage = farm_.stages[index];
            if (stage.waiting > 0 && isFresh()) {
                line("jobs_{} = {};", stages_[index], stage.waiting);
            }
            line("time_{} = {};", stages_[index], numberText(std::max(stage.mean, 1e-6 * longest)));
            times.push_back("time_" + stages_[index] +
                            (stage.pace > 1 ? " / " + numberText(stage.pace) : ""));
        }
        line("// Taking a slot is the first moment of a stage's time.");
        line("handover = {} / 200;\n",
             times.size() > 1 ? "min(" + join(times, ", ") + ')' : times.front());
    }

    void writeRates(const Farm::Stage& stage, const std::string& name) {
        const std::string pace = stage.pace > 1 ? numberText(stage.pace) + " * " : "";
        const std::string& site = sites_[stage.site];
        if (stage.pace > 1) {
            line("// {} of these fit into a slot, which is as if each went so many times as fast.",
                 numberText(stage.pace));
        }
        if (saves(stage)) {
            line("every_{0} = {1};\nsaving_{0} = {2};", name, numberText(stage.hazard.interval),
                 numberText(stage.hazard.saving));
            line("parts_{0} = ceil(time_{0} / every_{0});\nwork_{0} = time_{0} + saving_{0} * "
                 "(parts_{0} - 1);",
                 name);
        }
        line("pace_{0} = {1} / ({2}_{0}{3} - handover);", name, phasesOf(stage),
             saves(stage) ? "work" : "time", stage.pace > 1 ? " / " + numberText(stage.pace) : "");
        if (stage.hazard.rate == 0) {
            return;
        }
        line("risk_{} = {}{} / mtbf_{};", name, pace, stage.nodes, site);
        if (saves(stage)) {
            line("// A failure costs its repair, and the work since the last checkpoint.");
            line("exposure_{0} = {2} * work_{0} / parts_{0} / mtbf_{1};", name, site, stage.nodes);
            line("mend_{0} = risk_{0} / ((1 + {2} * mttr_{1} / mtbf_{1}) * (exp(exposure_{0}) - 1) "
                 "/ exposure_{0} - 1);",
                 name, site, stage.nodes);
        } else {
            line("mend_{} = {}1 / mttr_{};", name, pace, site);
        }
        if (stage.hazard.earlier > 0) {
            line("again_{} = {}{} / {};", name, pace, phasesOf(stage),
                 numberText(stage.hazard.earlier));
        }
    }

    void writeStage(std::size_t index) {
        const Farm::Stage& stage = farm_.stages[index];
        const std::string& name = stages_[index];
        const int phases = phasesOf(stage);
        const auto failure = [&](int phase) {
            return stage.hazard.rate == 0
                       ? ""
                       : fmt::format(" + (fail, risk_{0}).Down_{0}{1}", name,
                                     saves(stage) ? fmt::format("_{}", phase) : "");
        };
        writeRates(stage, name);
        // As in the plan, earlier stages go first.
        const auto later = static_cast<double>(farm_.kinds.size() - 1 - stage.position);
        const double weight =
            std::round(std::pow(std::min(100.0, std::pow(1e4, 1.0 / farm_.kinds.size())), later));
        line("Wait_{0} = (take_{1}, {2}infty).Run_{0}_1;", name, sites_[stage.site],
             weight > 1 ? exactNumber(weight) + " * " : "");
        for (int phase = 1; phase <= phases; ++phase) {
            line("Run_{0}_{1} = ({2}, pace_{0}).{3}{4};", name, phase,
                 phase < phases ? "work" : "give_" + sites_[stage.site],
                 phase < phases ? fmt::format("Run_{}_{}", name, phase + 1)
                 : stage.next   ? "Wait_" + stages_[*stage.next]
                                : "Done",
                 failure(phase));
            if (saves(stage)) {
                line("Down_{0}_{1} = (repair, mend_{0}).Run_{0}_{1};", name, phase);
            }
        }
        if (stage.hazard.rate > 0 && !saves(stage)) {
            line("Down_{0} = (repair, mend_{0}).{1}_{0}_1;", name,
                 stage.hazard.earlier > 0 ? "Again" : "Run");
        }
        for (int phase = 1; stage.hazard.earlier > 0 && phase <= phases; ++phase) {
            line("Again_{0}_{1} = (work, again_{0}).{2}_{0}_{3}{4};", name, phase,
                 phase < phases ? "Again" : "Run", (phase % phases) + 1, failure(phase));
        }
        line("");
    }

    void writeSystem() {
        std::vector<std::string> jobs;
        std::vector<std::size_t> busy(sites_.size());
        for (const std::size_t index : inOrder()) {
            const Farm::Stage& stage = farm_.stages[index];
            if (stage.waiting > 0) {
                jobs.push_back(fmt::format("Wait_{}[{}]", stages_[index],
                                           isFresh() ? "jobs_" + stages_[index]
                                                     : std::to_string(stage.waiting)));
            }
            std::map<int, int> phases;
            for (const double behind : stage.running) {
                ++phases[1 + static_cast<int>(
                                 std::min(behind * phasesOf(stage), phasesOf(stage) - 1.0))];
            }
            for (const auto& [phase, count] : phases) {
                jobs.push_back(fmt::format("Run_{}_{}[{}]", stages_[index], phase, count));
            }
            busy[stage.site] += stage.running.size();
        }
        if (farm_.done > 0) {
            jobs.push_back(fmt::format("Done[{}]", farm_.done));
        }
        std::vector<std::string> actions;
        std::vector<std::string> slots;
        for (std::size_t index = 0; const std::string& site : sites_) {
            actions.push_back(fmt::format("take_{0}, give_{0}", site));
            slots.push_back(
                busy[index] == 0
                    ? fmt::format("Free_{0}[slots_{0}]", site)
                    : fmt::format("Slots_{0}{{Free_{0}[max(0, slots_{0} - {1})] | Busy_{0}[{1}]}}",
                                  site, busy[index]));
            ++index;
        }
        line("{} <{}> ({})", jobs.size() > 1 ? "Jobs{" + join(jobs, " | ") + '}' : jobs.front(),
             join(actions, ", "), join(slots, " <> "));
    }

    const Farm& farm_;
    std::vector<std::string> sites_; ///< As they are called in the text, as are the stages.
    std::vector<std::string> stages_;
    std::string text_;
};

} // namespace

std::string pepaTextOf(const Farm& farm) {
    return FarmWriter(farm).run();
}

pepa::Course courseOf(const Farm& farm, Failing failing, const Progress& progress) {
    const pepa::Syntax syntax = pepa::parse(pepaTextOf(farm), "the model of the jobs");
    const pepa::System system = pepa::compile(
        syntax, {.without = failing == Failing::With ? std::vector<std::string>()
                                                     : pepa::failureActionsOf(syntax)});
    return pepa::courseOf(system, pepa::usualGoalOf(syntax, system).value(), progress);
}

} // namespace forerun
