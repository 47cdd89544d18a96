#include "widgets/monitor/contracts/contract_words.h"

#include "core/base/text.h"
#include "widgets/common/facts/words.h"

namespace forerun {

QString ContractWords::nameOf(const StreamId& id, const RunPlan& plan) {
    QString name = qt(printable(shortened(plan.tasks[id.attempt.task].name, 60)));
    if (id.attempt.number > 1) {
        name = tr("%1 (attempt %2)").arg(name, QString::number(id.attempt.number));
    }
    return id.rank ? tr("%1, rank %2").arg(name, QString::number(*id.rank)) : name;
}

QString ContractWords::wordsFor(Clause clause) {
    const std::array words{tr("Cores"),
                           tr("Time for its input"),
                           tr("Time"),
                           tr("Bandwidth"),
                           tr("Deadline"),
                           tr("Time per iteration"),
                           tr("Distance from signature")};
    return words.at(static_cast<std::size_t>(clause));
}

QString ContractWords::wordsFor(Cause cause) {
    const std::array words{tr("CPU contention"), tr("slow I/O"), tr("memory pressure"),
                           tr("the network"),    tr("waiting"),  tr("more work"),
                           tr("cause unknown")};
    return words.at(static_cast<std::size_t>(cause));
}

QString ContractWords::wordsFor(const StreamState& state) {
    if (state.standing == Standing::Ended && state.alarm != nullptr) {
        return tr("was violated");
    }
    if (state.standing == Standing::Kept && state.alarm != nullptr) {
        return tr("recovered");
    }
    const std::array words{tr("violated"), tr("slow"),  tr("held up"),    tr("no data"),
                           tr("kept"),     tr("ended"), tr("not started")};
    return words.at(static_cast<std::size_t>(state.standing));
}

QString ContractWords::describe(const StreamState& state) {
    if (state.standing == Standing::HeldUp) {
        return tr("held up by another rank");
    }
    const bool hasCause = state.alarm != nullptr && (state.standing == Standing::Violated ||
                                                     state.standing == Standing::Ended);
    return hasCause ? tr("%1: %2").arg(wordsFor(state), wordsFor(state.alarm->cause))
                    : wordsFor(state);
}

} // namespace forerun
