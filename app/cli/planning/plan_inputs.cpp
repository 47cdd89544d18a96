#include "app/cli/planning/plan_inputs.h"

#include "core/base/text.h"
#include "core/execution/host.h"
#include "core/formats/native/plan_wishes.h"
#include "core/project/deadline_advice.h"
#include "core/project/informed_pool.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

// A task's name may hold '=', and a cluster's ':'.
Pin pinOf(const std::string& text, const Workflow& workflow, const Pool& pool) {
    const auto refuse = [&](std::string_view problem, std::string remedy) {
        throw InputError({}, fmt::format("--pin {} {}", inQuotes(text), problem),
                         std::move(remedy));
    };
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) {
        refuse("names no place", "write TASK=CLUSTER or TASK=CLUSTER:NODE");
    }
    Pin pin{text.substr(0, equals), text.substr(equals + 1)};
    if (const std::size_t colon = pin.cluster.rfind(':');
        colon != std::string::npos && !pool.find(pin.cluster)) {
        const auto node = parseNumber(pin.cluster.substr(colon + 1));
        if (!node || *node < 0 || *node >= mostNodes || *node != std::floor(*node)) {
            refuse("names no node", "give its number in the cluster, from 0");
        }
        pin = {pin.task, pin.cluster.substr(0, colon), static_cast<int>(*node)};
    }
    if (!pool.find(pin.cluster)) {
        refuse("names a cluster that the pool lacks", suggestion(pin.cluster, pool.clusterNames()));
    }
    const std::string step = pin.task.substr(0, pin.task.find('['));
    if (workflow.findStep(pin.task) == nullptr && workflow.findStep(step) == nullptr) {
        std::vector<std::string> ids;
        std::ranges::transform(workflow.steps, std::back_inserter(ids), &Step::id);
        refuse("names no task", suggestion(step, ids));
    }
    return pin;
}

Planning planningWith(Planning planning, const PlanInputs& inputs) {
    const std::string noFile;
    if (!inputs.percentile.empty()) {
        const Tree text = Tree::text(inputs.percentile);
        planning.percentile = readPercentile(Field(text, noFile));
    }
    if (!inputs.recovery.empty()) {
        const Tree text = Tree::text(inputs.recovery);
        planning.recovery = readRecovery(Field(text, noFile));
    }
    if (!inputs.notice.empty()) {
        Tree text = Tree::text(inputs.notice);
        text.key = "--notice";
        planning.reserve = Field(text, noFile).amount(dimension::time);
    } else if (inputs.reserve) {
        planning.reserve = planning.reserve.value_or(0);
    }
    planning.contention = planning.contention || inputs.contention;
    planning.hybrid = planning.hybrid || inputs.hybrid;
    planning.pack = planning.pack && !inputs.noPack;
    planning.ahead = planning.ahead || inputs.ahead;
    planning.costLimit = inputs.costLimit ? inputs.costLimit : planning.costLimit;
    planning.cheapest = planning.cheapest || inputs.cheapest;
    planning.select = inputs.select.empty() ? planning.select : inputs.select;
    return planning;
}

Workflow withWishes(Workflow workflow, const PlanInputs& inputs, const Pool& pool) {
    std::vector<Pin> pins;
    for (const std::string& text : inputs.pins) {
        const Pin& pin = pins.emplace_back(pinOf(text, workflow, pool));
        std::erase_if(workflow.pins, [&](const Pin& old) { return old.task == pin.task; });
    }
    workflow.pins.insert(workflow.pins.end(), pins.begin(), pins.end());
    if (!inputs.deadline.empty()) {
        workflow.deadline = secondsUntil(inputs.deadline, unixTime());
    }
    workflow.planning = planningWith(workflow.planning, inputs);
    return workflow;
}

} // namespace

std::shared_ptr<const Workflow> wishedWorkflow(const OpenedFile& opened, const PlanInputs& inputs,
                                               const Pool& pool) {
    auto workflow = chosenWorkflow(opened, inputs.file, inputs.choice);
    const bool isAsWritten = inputs.pins.empty() && inputs.deadline.empty() &&
                             planningWith(workflow->planning, inputs) == workflow->planning;
    return isAsWritten ? workflow
                       : std::make_shared<const Workflow>(withWishes(*workflow, inputs, pool));
}

PlanSubject readPlanInputs(const PlanInputs& inputs, Warnings& warnings) {
    PlanSubject subject{openToPlan(inputs.file, warnings)};
    const Project supply =
        poolWithRecords(subject.opened, inputs.file, inputs.poolFile, inputs.choice, warnings);
    subject.workflow = wishedWorkflow(subject.opened, inputs, supply.pool());
    subject.pool = poolToPlanOn(supply, subject.workflow.get(), warnings);
    subject.algorithm =
        inputs.algorithm.empty() ? subject.opened.project.algorithm : inputs.algorithm;
    return subject;
}

double budgetOf(const std::string& text) {
    const auto seconds = parseQuantity(text, dimension::time);
    if (!seconds || *seconds <= 0) {
        throw InputError({}, fmt::format("--budget is {}", inQuotes(text)),
                         "give a time above zero, such as 30s or 5min");
    }
    return *seconds;
}

} // namespace forerun::cli
