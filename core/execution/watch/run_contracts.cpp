#include "core/execution/watch/run_contracts.h"

#include "core/base/files.h"
#include "core/contracts/rules/arbiter.h"
#include "core/execution/watch/signature_file.h"

namespace forerun {
namespace {

/// What a task's line says in another way than its contract does.
struct Indirect {
    std::optional<double> ownTime; ///< A promised mean other than the plan's.
    std::optional<int> signature;  ///< A position among those at the end of the file.
};

template <class Line, class Value>
void describeContract(Line& line, Value& task, Indirect& indirect) {
    line.optional("watch", task.isWatched, true);
    line.optional("rules", task.rules);
    line.field("time", indirect.ownTime);
    line.field("iteration", task.contract.iterationSeconds);
    line.field("iteration_share", task.contract.iterationShare);
    line.field("signature", indirect.signature);
    line.field("tolerance", task.contract.tolerance);
    line.optional("sensitivity", task.contract.sensitivity, 1.0);
    line.field("input_bytes", task.contract.inputBytes);
    line.optional("input_exponent", task.contract.inputExponent);
}

/// It was frozen for the cluster that the task had at the launch.
std::shared_ptr<const Signature> whereItRuns(std::shared_ptr<const Signature> frozen,
                                             const RunPlan& plan, TaskId task) {
    const ClusterId then = plan.asLaunched().itinerary.legs[task].place.cluster;
    const ClusterId now = plan.itinerary.legs[task].place.cluster;
    return now == then
               ? std::move(frozen)
               : std::make_shared<Signature>(projected(*frozen, capabilitiesOf(plan.pool, then),
                                                       capabilitiesOf(plan.pool, now)));
}

} // namespace

Contract plannedContract(const RunPlan& plan, TaskId task) {
    const Itinerary::Leg& leg = plan.itinerary.legs[task];
    return {.cores = leg.place.cores,
            .time = plan.tasks[task].timeKnown ? std::optional(leg.time) : std::nullopt,
            .assumedSpread = plan.options.assumedSpread,
            .nodes = static_cast<int>(leg.place.nodes.size())};
}

std::string contractLines(const RunPlan& plan, const RunContracts& contracts) {
    std::string text;
    LineWriter(text).field("rules", contracts.rules);
    std::map<const Signature*, int> positions;
    std::string signatures;
    for (const TaskId task : contracts.tasks.ids()) {
        const Contract& contract = contracts.tasks[task].contract;
        Indirect indirect;
        if (contract.time && contract.time != plannedContract(plan, task).time) {
            indirect.ownTime = contract.time->mean();
        }
        if (const Signature* signature = contract.signature.get()) {
            const auto [entry, isNew] = positions.try_emplace(signature, positions.size());
            indirect.signature = entry->second;
            if (isNew) {
                LineWriter(signatures).field("behaviours", int(signature->behaviours.size()));
                writeBehaviours(signatures, *signature);
            }
        }
        LineWriter line(text);
        describeContract(line, contracts.tasks[task], indirect);
    }
    return text + signatures;
}

RunContracts readRunContracts(const RunFolder& folder, const RunPlan& plan) {
    RunContracts contracts{{std::string(usualRules)}};
    for (const TaskId task : plan.tasks.ids()) {
        contracts.tasks.add({true, plannedContract(plan, task)});
    }
    if (std::error_code ignored; !std::filesystem::exists(folder.contracts(), ignored)) {
        return contracts;
    }
    const std::string bytes = readFile(folder.contracts());
    std::string_view text = bytes;
    LineReader line(folder.contracts().string(), "delete it to go by the plan's own contracts");
    line.loadNext(text);
    line.field("rules", contracts.rules);
    std::map<int, std::vector<TaskId>> usersOfSignature;
    for (const TaskId id : contracts.tasks.ids()) {
        TaskContract& task = contracts.tasks[id];
        line.loadNext(text);
        Indirect indirect;
        describeContract(line, task, indirect);
        if (std::cmp_greater_equal(task.rules, contracts.rules.size()) ||
            task.contract.sensitivity <= 0) {
            line.fail("its rules or its sensitivity are wrong");
        }
        if (auto& time = task.contract.time; indirect.ownTime) {
            time = Distribution(*indirect.ownTime, time ? time->spread() : std::nullopt);
        }
        if (indirect.signature) {
            usersOfSignature[*indirect.signature].push_back(id);
        }
    }
    for (const auto& [position, users] : usersOfSignature) {
        line.loadNext(text);
        int count = 0;
        line.field("behaviours", count);
        const auto signature = std::make_shared<Signature>(readBehaviours(text, line, count));
        for (const TaskId task : users) {
            contracts.tasks[task].contract.signature = whereItRuns(signature, plan, task);
        }
    }
    return contracts;
}

} // namespace forerun
