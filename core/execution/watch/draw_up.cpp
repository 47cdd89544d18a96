#include "core/base/files.h"
#include "core/base/text.h"
#include "core/contracts/rules/arbiter.h"
#include "core/execution/watch/run_contracts.h"
#include "core/execution/watch/signature_file.h"
#include "core/formats/native/contract_text.h"
#include "core/formats/text/source.h"
#include "core/workflow/contract_terms.h"

#include <fmt/format.h>

namespace forerun {
namespace {

std::string checkedRulesOf(const ContractTerms& terms, const Workflow& workflow) {
    if (isPathOfRules(terms.rules)) {
        const std::filesystem::path path = workflow.workdir / terms.rules;
        const Source source(path, readFile(path));
        [[maybe_unused]] const Arbiter check(source.text(), source.file());
        return source.text();
    }
    try {
        [[maybe_unused]] const Arbiter check(terms.rules);
        return terms.rules;
    } catch (const InputError& error) {
        const Diagnostic& fault = error.diagnostic();
        const int line = fault.location.line;
        throw InputError(workflow.at(terms.rulesLine),
                         (line > 0 ? fmt::format("in line {} of these rules, ", line) : "") +
                             fault.problem,
                         fault.remedy);
    }
}

double inputExponentOf(const Demand& demand) {
    const auto bytes = demand.arguments.find(builtin::inputBytes);
    if (!bytes || !demand.reference.time || demand.reference.time->mean() <= 0) {
        return 0;
    }
    const double slope =
        demand.model
            ->sensitivities(demand.arguments, {.nodes = demand.nodes, .cores = demand.cores})
            .find(builtin::inputBytes)
            .value_or(0);
    const double exponent = slope * *bytes / demand.reference.time->mean();
    return std::isfinite(exponent) ? std::max(exponent, 0.0) : 0;
}

/// The higher, the fewer tasks it is for.
int rankOf(const ContractTerms& terms, const TaskGraph& graph) {
    if (terms.task.empty()) {
        return terms.kind.empty() ? 0 : 1;
    }
    return graph.workflow->findStep(terms.task) != nullptr ? 2 : 3;
}

bool isFor(const ContractTerms& terms, const TaskGraph& graph, TaskId task) {
    if (!terms.task.empty()) {
        return terms.task == graph.tasks[task].name || terms.task == graph.stepOf(task).id;
    }
    return terms.kind.empty() || terms.kind == graph.stepOf(task).kindName();
}

void amend(TaskContract& task, const ContractTerms& terms, int rules, double sensitivity) {
    Contract& contract = task.contract;
    task.isWatched = terms.watch.value_or(task.isWatched);
    task.rules = terms.rules.empty() ? task.rules : rules;
    if (terms.time) {
        contract.time =
            Distribution(*terms.time, contract.time ? contract.time->spread() : std::nullopt);
    }
    contract.iterationSeconds = terms.iteration ? terms.iteration : contract.iterationSeconds;
    contract.tolerance = terms.tolerance ? terms.tolerance : contract.tolerance;
    contract.sensitivity =
        terms.sensitivity ? *terms.sensitivity * sensitivity : contract.sensitivity;
}

/// Tasks of one kind on one cluster share theirs. Returns whether any has got one.
bool giveSignatures(const SignatureBook& book, std::span<const TaskId> tasks, const RunPlan& plan,
                    RunContracts& contracts) {
    std::map<std::pair<KindId, ClusterId>, std::shared_ptr<const Signature>> made;
    bool anyHasOne = false;
    for (const TaskId task : tasks) {
        const KindId kind = plan.tasks[task].kind;
        const ClusterId cluster = plan.itinerary.legs[task].place.cluster;
        const auto [entry, isNew] = made.try_emplace({kind, cluster});
        if (auto signature =
                isNew ? signatureFor(book, plan.kinds[kind], capabilitiesOf(plan.pool, cluster))
                      : std::nullopt) {
            entry->second = std::make_shared<Signature>(std::move(*signature));
        }
        if (entry->second) {
            contracts.tasks[task].contract.signature = entry->second;
            anyHasOne = true;
        }
    }
    return anyHasOne;
}

Diagnostic termsFitNoTask(const ContractTerms& terms, const TaskGraph& graph) {
    std::vector<std::string> known(graph.kinds.begin(), graph.kinds.end());
    const std::string& name = terms.task.empty() ? terms.kind : terms.task;
    if (!terms.task.empty()) {
        known = graph.namesOf(graph.dag.order());
    }
    return warning(graph.workflow->at(terms.line),
                   fmt::format("the contract for {} fits no task", inQuotes(name)),
                   suggestion(name, known));
}

} // namespace

RunContracts drawUpContracts(const RunPlan& plan, const Workload& workload, double sensitivity,
                             Warnings& warnings) {
    const TaskGraph& graph = *workload.graph;
    IdVector<DemandId, double> exponents;
    for (const Demand& demand : workload.demands) {
        exponents.add(inputExponentOf(demand));
    }
    RunContracts contracts{{std::string(usualRules)}};
    for (const TaskId task : plan.tasks.ids()) {
        Contract contract = plannedContract(plan, task);
        contract.sensitivity = sensitivity;
        if (workload.demandOf(task).reference.iterationShare) {
            contract.iterationShare =
                workload.predictAt(task, plan.pool, plan.itinerary.legs[task].place).iterationShare;
        }
        contract.inputExponent = exponents[workload.demandIds[task]];
        if (contract.inputExponent > 0) {
            contract.inputBytes = workload.sizes[task].inputBytes.bytes();
        }
        contracts.tasks.add({true, contract});
    }
    std::vector<ContractTerms> book =
        graph.workflow->contracts ? graph.workflow->contracts->terms : std::vector<ContractTerms>();
    std::ranges::stable_sort(book, {},
                             [&](const ContractTerms& terms) { return rankOf(terms, graph); });
    for (const ContractTerms& terms : book) {
        if (!terms.rules.empty()) {
            contracts.rules.push_back(checkedRulesOf(terms, *graph.workflow));
        }
        std::vector<TaskId> fitting;
        for (const TaskId task : plan.tasks.ids()) {
            if (isFor(terms, graph, task)) {
                amend(contracts.tasks[task], terms, static_cast<int>(contracts.rules.size()) - 1,
                      sensitivity);
                fitting.push_back(task);
            }
        }
        if (fitting.empty()) {
            warnings.push_back(termsFitNoTask(terms, graph));
        } else if (!terms.signature.empty() &&
                   !giveSignatures(readSignatureFile(graph.workflow->workdir / terms.signature),
                                   fitting, plan, contracts)) {
            warnings.push_back(warning(graph.workflow->at(terms.line),
                                       fmt::format("{} has no signature for these kinds of task",
                                                   inQuotes(terms.signature)),
                                       "make it with `forerun signature` from a run of theirs"));
        }
    }
    return contracts;
}

} // namespace forerun
