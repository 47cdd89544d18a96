#include "app/cli/models/question.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/pool/processor_format.h"

namespace forerun::cli {
namespace {

void addDemands(Answer& answer, const Scope& demands) {
    std::vector<std::string> amounts;
    for (const auto& [name, amount] : demands.entries()) {
        amounts.push_back(fmt::format("{} {}", formatNumber(amount), printable(name)));
    }
    answer.text += amounts.empty() ? "" : fmt::format("{:<8}{}\n", "Work", join(amounts, ", "));
    answer.json.set("demand", scopeTree(demands));
    answer.json.set("references", numberTree(demands.find("references")));
}

void addMisses(Answer& answer, const Model& model, const Scope& point, const Allocation& allocation,
               const PredictOptions& options) {
    Tree caches = Tree::list();
    for (const std::string& text : options.caches) {
        const Cache cache = parseCache(text);
        const auto misses = model.misses(point, allocation, cache);
        answer.text +=
            fmt::format("{:<8}{} in {}\n", "Misses",
                        misses ? fmt::format("{} (90%: {} to {})", formatNumber(misses->median),
                                             formatNumber(misses->p05), formatNumber(misses->p95))
                               : "unknown",
                        describe(cache));
        Tree& entry = caches.children.emplace_back(Tree::map());
        entry.set("bytes", Tree::number(cache.bytes));
        entry.set("ways", Tree::number(cache.ways));
        entry.set("line", Tree::number(cache.lineBytes));
        entry.set("misses", misses ? Tree::number(std::round(misses->median)) : Tree());
        entry.set("range", rangeTree(misses, options.assumedSpread));
    }
    answer.json.set("caches", std::move(caches));
}

} // namespace

Answer runPredict(const PredictOptions& options, Invocation& invocation) {
    const auto [model, point, allocation] = questionOf(options, invocation.warnings);
    const Prediction prediction = model->predict(point, allocation);

    Answer answer;
    const auto tell = [&](std::string_view label, const std::string& field, std::string_view metric,
                          const std::optional<Distribution>& amount) {
        const auto range =
            amount ? std::optional(amount->range(options.assumedSpread)) : std::nullopt;
        answer.text += fmt::format("{:<8}{}\n", label,
                                   range ? rangeText(*range, Metric::named(metric)) : "unknown");
        answer.json.set(field, rangeTree(range, options.assumedSpread));
    };
    tell("Time", "time_s", metric::time, prediction.time);
    tell("Memory", "memory_bytes", metric::memory, prediction.memory);
    tell("Output", "output_bytes", metric::outputSize, prediction.outputBytes);
    addDemands(answer, model->demands(point, allocation));
    addMisses(answer, *model, point, allocation, options);
    answer.text += fmt::format(
        "{} {}{}\n", prediction.time ? "From" : "Unknown because", printable(prediction.source),
        prediction.extrapolated ? "; extrapolated beyond what was measured" : "");
    answer.json.set("mean_time_s",
                    prediction.time ? Tree::number(prediction.time->mean()) : Tree());
    answer.json.set("source", Tree::text(prediction.source));
    answer.json.set("extrapolated", Tree::truth(prediction.extrapolated));
    for (const std::string& caveat : model->caveats()) {
        answer.text += printable(caveat) + '\n';
    }
    answer.json.set("caveats", Tree::listOfText(model->caveats()));
    return answer;
}

} // namespace forerun::cli
