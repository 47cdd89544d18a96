#include "widgets/common/facts/run_words.h"

#include "core/base/units.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

#include <QDateTime>

namespace forerun {

QString RunWords::wordFor(TaskState state) {
    const std::array words{tr("pending"), tr("queued"),    tr("running"), tr("finished"),
                           tr("failed"),  tr("cancelled"), tr("skipped")};
    return words[static_cast<std::size_t>(state)];
}

QString RunWords::wordFor(RunState state) {
    const std::array words{tr("running"), tr("finished"), tr("failed"), tr("cancelled"),
                           tr("interrupted")};
    return words[static_cast<std::size_t>(state)];
}

QIcon RunWords::iconOf(TaskState state) {
    static constexpr std::array<std::pair<const char*, Tint>, 7> marks{{{"pending", Tint::Muted},
                                                                        {"queued", Tint::Warning},
                                                                        {"run", Tint::Accent},
                                                                        {"finished", Tint::Success},
                                                                        {"failed", Tint::Error},
                                                                        {"stop", Tint::Muted},
                                                                        {"skipped", Tint::Muted}}};
    const auto [name, tint] = marks[static_cast<std::size_t>(state)];
    return icon(name, tint);
}

QIcon RunWords::iconOf(const ListedRun& run) {
    if (run.state == RunState::Interrupted) {
        return icon(QStringLiteral("warning"), Tint::Warning);
    }
    constexpr std::array alike{TaskState::Running, TaskState::Finished, TaskState::Failed,
                               TaskState::Cancelled};
    return iconOf(run.state ? alike[static_cast<std::size_t>(*run.state)] : TaskState::Pending);
}

QString RunWords::nameOf(bool rehearsal, double began) {
    constexpr double lastYear = 2.5e11;
    const QDateTime time =
        QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::clamp(began, 0.0, lastYear)));
    const QDate today = QDate::currentDate();
    const QString ofDay = time.date().year() == today.year() ? tr("d MMM HH:mm") : tr("d MMM yyyy");
    return (rehearsal ? tr("Rehearsal %1") : tr("Run %1"))
        .arg(time.toString(time.date() == today ? tr("HH:mm:ss") : ofDay));
}

QString RunWords::nameOf(const RunHeading& run) {
    return nameOf(run.options.rehearsal.has_value(), run.began);
}

QString RunWords::nameOf(const ListedRun& run) {
    return nameOf(run.rehearsal, run.began);
}

QString RunWords::outcomeOf(const ListedRun& run) {
    if (!run.state) {
        return tr("state unknown");
    }
    if (!run.took) {
        return wordFor(*run.state);
    }
    return (run.state == RunState::Finished ? tr("%1 in %2") : tr("%1 after %2"))
        .arg(wordFor(*run.state), qt(formatDuration(*run.took)));
}

// The chance comes from samples, which cannot show that anything is certain.
QString RunWords::chanceOf(double chance, double deadline) {
    QString percent = tr("%1%").arg(qRound(chance * 100));
    if (chance > 0.99 || chance < 0.01) {
        percent = chance > 0.99 ? tr("over 99%") : tr("under 1%");
    }
    return tr("%1 chance of meeting the deadline of %2").arg(percent, qt(formatDuration(deadline)));
}

QString RunWords::changeOf(std::optional<double> value, std::optional<double> reference) {
    if (!value || !reference || *reference <= 0) {
        return {};
    }
    const double ratio = *value / *reference;
    const int percent = qRound(std::min(std::abs(ratio - 1), 1.0) * 100);
    if (ratio >= 2) {
        return tr("%1 times as long").arg(qt(formatNumber(std::round(ratio * 10) / 10)));
    }
    if (percent == 0) {
        return tr("the same");
    }
    return (ratio > 1 ? tr("%1% longer") : tr("%1% shorter")).arg(percent);
}

} // namespace forerun
