#include "core/planning/advice.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/planning/core_choice.h"
#include "core/planning/needs.h"
#include "core/planning/tail_bound.h"
#include "core/workflow/workflow.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace forerun {
namespace {

/// For what records do not show: a busier day, a peak between two looks at the memory.
constexpr double headroom = 1.1;
/// What a job that did not finish is taken to need, over what it had.
constexpr double shortfall = 1.5;

double roundedTime(double seconds) {
    constexpr double hour = 3600;
    double step = 60;
    if (seconds > hour / 2) {
        step = seconds > 8 * hour ? hour / 2 : 300;
    }
    return step * std::ceil(seconds / step);
}

double roundedMemory(double bytes) {
    const double step = std::exp2(std::floor(std::log2(bytes))) / 8;
    return step * std::ceil(bytes / step);
}

struct Limit {
    Resource resource;
    std::string_view name;
    std::optional<Distribution> Prediction::* predicted;
    double floor; ///< Starting a job takes time and memory that no record shows.
    double (*rounded)(double);

    /// Added to amounts before they are compared, since ratios of tiny ones mean nothing.
    double offset() const { return floor / 16; }
};

constexpr Limit limitOfTime{Resource::Time, "time", &Prediction::time, 120, roundedTime};
constexpr Limit limitOfMemory{Resource::Memory, "memory", &Prediction::memory, 128 * 0x1p20,
                              roundedMemory};

// What an input leaves open takes each value that the records had.
std::vector<Scope> completed(const KindHistory& history, const std::vector<Scope>& inputs) {
    std::vector<std::string> names =
        history.model ? history.model->parameters() : std::vector<std::string>();
    names.emplace_back(builtin::nodes);
    std::map<std::vector<std::string>, std::set<std::vector<std::optional<double>>>> seen;
    std::vector<Scope> result;
    for (const Scope& input : inputs) {
        std::vector<std::string> open = names;
        std::erase_if(open, [&](const std::string& name) { return input.find(name).has_value(); });
        const auto [fillings, isNew] = seen.try_emplace(open);
        for (std::size_t i = 0; isNew && i < history.records.size(); ++i) {
            std::vector<std::optional<double>> values(open.size());
            std::ranges::transform(open, values.begin(), [&](const std::string& name) {
                return history.records[i]->values.find(name);
            });
            fillings->second.insert(std::move(values));
        }
        for (const auto& values : fillings->second) {
            Scope& whole = result.emplace_back(input);
            for (std::size_t i = 0; i < open.size(); ++i) {
                whole.set(open[i], values[i]);
            }
        }
    }
    return result;
}

std::optional<double> wantedCores(const std::vector<Scope>& inputs) {
    std::optional<double> cores;
    for (const Scope& input : inputs) {
        cores = std::max(cores, input.find(builtin::cores));
    }
    return cores;
}

class Adviser {
public:
    Adviser(const KindHistory& history, const std::vector<Scope>& inputs, double risk)
        : history_(history), cores_(history, wantedCores(inputs), risk),
          inputs_(completed(history, inputs)), risk_(risk) {}

    Request request() && {
        const std::vector<Need> times = needsOf(history_.records, Resource::Time);
        const std::vector<Need> memories = needsOf(history_.records, Resource::Memory);
        const bool hasBoth = !times.empty() && !memories.empty();
        // A job dies of either limit, so each takes half of the risk.
        risk_ /= hasBoth ? 2 : 1;
        request_.kind = history_.kind;
        request_.records = std::max(times.size(), memories.size());
        request_.time = limitFor(limitOfTime, times);
        request_.memory = limitFor(limitOfMemory, memories);
        request_.cores = cores_.cores();
        noteTheBasis(hasBoth ? std::min(times.size(), memories.size()) : request_.records);
        for (const Record* record : history_.records) {
            request_.savings.add(savingsOn(*record));
            request_.severalTasks =
                request_.severalTasks || nodesOf(*record) > 1 || tasksPerNodeOf(*record) > 1;
        }
        return std::move(request_);
    }

private:
    std::optional<double> limitFor(const Limit& limit, std::vector<Need> needs) {
        if (needs.empty()) {
            request_.notes.push_back(fmt::format(
                "no record tells the {} that it needs, so none is requested", limit.name));
            return std::nullopt;
        }
        const auto countOf = [&](Need::Known known) {
            return static_cast<std::size_t>(std::ranges::count(needs, known, &Need::known));
        };
        const bool noneEnded = countOf(Need::Known::Exactly) == 0;
        if (noneEnded) {
            request_.notes.push_back(
                fmt::format("no job ran to its end, so its {} is a guess", limit.name));
        } else if (const std::size_t killed = countOf(Need::Known::MoreThan); killed > 0) {
            request_.notes.push_back(fmt::format("{} ran out of {}; half as much again is assumed",
                                                 counted(killed, "job"), limit.name));
        }
        for (Need& need : needs) {
            need.amount *= noneEnded || need.known == Need::Known::MoreThan ? shortfall : 1;
            need.amount *= limit.resource == Resource::Time ? cores_.stretchOf(*need.record) : 1;
        }
        const auto atInputs = boundAtInputs(limit, needs);
        const double bound = atInputs ? *atInputs : boundAsRecorded(limit, needs);
        return limit.rounded(std::clamp(headroom * bound, limit.floor, largestAmount));
    }

    // The order statistic alone would give up on a large input that is rare, so the model adds
    // what that input needs, as far as any job has needed it.
    double boundAsRecorded(const Limit& limit, const std::vector<Need>& needs) const {
        std::vector<double> amounts;
        double largest = 0;
        double modelled = 0;
        for (const Need& need : needs) {
            amounts.push_back(need.amount + limit.offset());
            largest = std::max(largest, need.amount);
            if (const auto predicted = cores_.predict(need.record->values).*limit.predicted) {
                modelled = std::max(modelled, predicted->quantile(1 - risk_));
            }
        }
        return std::max(tailBound(std::move(amounts), risk_) - limit.offset(),
                        std::min(modelled, largest));
    }

    // The records tell how far jobs exceed the model's median. Only the model knows its own doubt,
    // which grows away from them.
    std::optional<double> boundAtInputs(const Limit& limit, const std::vector<Need>& needs) {
        if (inputs_.empty()) {
            return std::nullopt;
        }
        const double offset = limit.offset();
        std::vector<double> ratios;
        for (const Need& need : needs) {
            if (const auto predicted = cores_.predict(need.record->values).*limit.predicted) {
                ratios.push_back((need.amount + offset) / (predicted->atScore(0) + offset));
            }
        }
        if (ratios.empty()) {
            return std::nullopt;
        }
        const double ratio = tailBound(std::move(ratios), risk_);
        std::optional<double> bound;
        for (const Scope& input : inputs_) {
            const Prediction prediction = cores_.predict(input);
            if (const auto& predicted = prediction.*limit.predicted) {
                bound = std::max({bound.value_or(0), predicted->quantile(1 - risk_),
                                  (ratio * (predicted->atScore(0) + offset)) - offset});
                request_.extrapolated = request_.extrapolated || prediction.extrapolated;
            }
        }
        return bound;
    }

    void noteTheBasis(std::size_t records) {
        const auto enough = static_cast<std::size_t>(countToSupport(risk_));
        request_.supported = records >= enough;
        if (!request_.supported && records > 0) {
            request_.notes.push_back(
                fmt::format("fewer than {} cannot bear out this risk, so a margin is added",
                            counted(enough, "record")));
        }
        if (request_.extrapolated) {
            request_.notes.emplace_back("the inputs lie outside those that were recorded");
        }
        if (!cores_.reason().empty()) {
            request_.notes.push_back(cores_.reason());
        }
    }

    Savings savingsOn(const Record& record) const {
        Savings saved;
        if (record.timeLimit && request_.time) {
            saved.limitSeconds = *record.timeLimit - *request_.time;
        }
        if (!record.time) {
            return saved;
        }
        const double nodes = nodesOf(record);
        const double stretch = cores_.stretchOf(record);
        if (record.memoryRequest && request_.memory) {
            saved.byteSeconds =
                (*record.memoryRequest - (*request_.memory * nodes * stretch)) * *record.time;
        }
        if (const auto had = record.values.find(builtin::cores); had && request_.cores) {
            saved.coreSeconds =
                (std::ceil(*had) - (*request_.cores * stretch)) * nodes * *record.time;
        }
        return saved;
    }

    const KindHistory& history_;
    CoreChoice cores_;
    std::vector<Scope> inputs_;
    double risk_;
    Request request_;
};

} // namespace

void Savings::add(const Savings& more) {
    for (const auto part : {&Savings::limitSeconds, &Savings::byteSeconds, &Savings::coreSeconds}) {
        if (const auto amount = more.*part) {
            this->*part = (this->*part).value_or(0) + *amount;
        }
    }
}

Savings Advice::savings() const {
    Savings total;
    for (const Request& request : requests) {
        total.add(request.savings);
    }
    return total;
}

Request requestFor(const KindHistory& history, const std::vector<Scope>& inputs, double risk) {
    return Adviser(history, inputs, risk).request();
}

} // namespace forerun
