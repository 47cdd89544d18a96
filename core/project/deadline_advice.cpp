#include "core/project/deadline_advice.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/binding.h"
#include "core/planning/selection/grid_choice.h"

#include <QDateTime>

#include <fmt/format.h>

namespace forerun {
namespace {

/// The values of a quality, from the worst at level zero to the best.
class QualityLevels {
public:
    explicit QualityLevels(const Quality& quality) : quality_(quality) {
        constexpr double withoutStep = 100;
        constexpr double most = 1e9;
        const double span = quality.best - quality.worst;
        step_ = std::copysign(quality.step.value_or(std::abs(span) / withoutStep), span);
        top_ = static_cast<int>(std::min(most, std::floor((span / step_) + 1e-9)));
    }

    int top() const { return top_; }
    Parameter at(int level) const {
        return {quality_.parameter, {fmt::format("{:.10g}", quality_.worst + (level * step_))}};
    }

private:
    Quality quality_;
    double step_;
    int top_;
};

Workload workloadAt(const Workflow& workflow, const Parameter& quality, const ModelLibrary& models,
                    Warnings& warnings, const Progress& progress) {
    return workloadOf(std::make_shared<const Workflow>(
                          withParameter(workflow, quality.name, quality.values.front())),
                      models, warnings, progress);
}

// Better is taken to be slower. A level at which a task fits no node does not fit either.
int highestLevelThatSeemsToFit(const Workflow& workflow, const ModelLibrary& models,
                               const DeadlineAdvice& advice, const Progress& progress) {
    const QualityLevels levels(*workflow.quality);
    const auto fits = [&](int level) {
        Warnings toldWithTheAnswer;
        try {
            return seemsReachable(
                workloadAt(workflow, levels.at(level), models, toldWithTheAnswer, progress),
                advice.pool, advice.question, progress);
        } catch (const InputError&) {
            return false;
        }
    };
    int low = 0;
    for (int high = levels.top(); low < high;) {
        const int middle = high - ((high - low) / 2);
        if (fits(middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

// Only a query that the user wrote binds: a derived one would leave out the cheap nodes.
Pool gridFor(const std::shared_ptr<const Workflow>& workflow, const ModelLibrary& models,
             const Pool& pool, const Progress& progress) {
    Warnings toldWithTheAnswer;
    return workflow->planning.select.empty()
               ? pool
               : chooseGrid(workloadOf(workflow, models, toldWithTheAnswer, progress.silent()),
                            pool, progress.silent())
                     .pool;
}

std::optional<QDateTime> instantOf(const QString& text, const QDateTime& now) {
    const QLatin1String tomorrow("tomorrow");
    const bool isTomorrow = text.startsWith(tomorrow, Qt::CaseInsensitive);
    const QString clock = text.mid(isTomorrow ? tomorrow.size() : 0).trimmed();
    for (const char* form : {"H:mm", "H:mm:ss"}) {
        if (const QTime time = QTime::fromString(clock, QLatin1String(form)); time.isValid()) {
            const QDateTime today(now.date(), time);
            return today > now && !isTomorrow ? today : today.addDays(1);
        }
    }
    const QDateTime dated = QDateTime::fromString(QString(text).replace(' ', 'T'), Qt::ISODate);
    return dated.isValid() && text.contains('-') ? std::optional(dated) : std::nullopt;
}

} // namespace

Pool DeadlineAdvice::heldPool() const {
    Pool held = poolWith(pool, answer.tender.nodes);
    held.name += "-by-deadline";
    return held;
}

DeadlineAdvice adviseOnDeadline(const std::shared_ptr<const Workflow>& workflow,
                                const ModelLibrary& models, const Pool& pool,
                                const DeadlineQuestion& question, Warnings& warnings,
                                const Progress& progress) {
    check(question);
    DeadlineAdvice advice{.question = question, .pool = gridFor(workflow, models, pool, progress)};
    if (!workflow->quality) {
        advice.answer = answerDeadline(workloadOf(workflow, models, warnings, progress.silent()),
                                       advice.pool, question, warnings, progress);
        return advice;
    }
    const QualityLevels levels(*workflow->quality);
    int level = highestLevelThatSeemsToFit(*workflow, models, advice, progress.silent());
    for (int retreat = 1;; retreat *= 2) {
        Warnings ofThisLevel;
        advice.quality = levels.at(level);
        advice.isBestQuality = level == levels.top();
        advice.answer = answerDeadline(
            workloadAt(*workflow, *advice.quality, models, ofThisLevel, progress.silent()),
            advice.pool, question, ofThisLevel, progress);
        if (advice.answer.isReachable() || level == 0) {
            warnings.insert(warnings.end(), ofThisLevel.begin(), ofThisLevel.end());
            return advice;
        }
        level = std::max(0, level - retreat);
    }
}

double secondsUntil(const std::string& deadline, double unixNow) {
    const std::string text(trim(deadline));
    const QDateTime now = QDateTime::fromMSecsSinceEpoch(std::llround(unixNow * 1000));
    const bool isNegative = text.starts_with('-');
    std::optional<double> seconds = parseQuantity(text.substr(isNegative ? 1 : 0), dimension::time);
    if (const auto instant = instantOf(QString::fromStdString(text), now)) {
        // The span is shown and stored, so it is a round one.
        const qint64 whole = now.msecsTo(*instant) / 1000;
        seconds = static_cast<double>(whole > 3600 ? whole - (whole % 60) : whole);
    }
    if (!seconds) {
        throw InputError({}, fmt::format("the deadline is {}", inQuotes(text)),
                         "write a time span such as 2h, a time of day such as 09:00 or tomorrow "
                         "09:00, or a date and a time such as 2030-03-01 09:00");
    }
    if (isNegative || *seconds <= 0) {
        throw InputError({}, fmt::format("the deadline {} is in the past", inQuotes(text)),
                         "give a time to come, such as 2h");
    }
    return *seconds;
}

} // namespace forerun
