// `signature`: what the ranks of healthy runs do, for later runs to be held to.
#include "app/cli/feedback/feedback_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/contract_commands.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/contracts/blame.h"
#include "core/execution/watch/signature_file.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

std::vector<std::string> behaviourRow(const KindSignature& entry, const Behaviour& behaviour) {
    const Traits& demand = behaviour.demand;
    return {
        printable(entry.kind),
        printable(entry.measuredOn.cluster),
        printable(behaviour.phase),
        describeRanks(behaviour.ranks),
        formatDuration(behaviour.step.seconds),
        behaviour.unit == ComputeUnit::CpuSeconds
            ? formatDuration(demand[Trait::Compute])
            : fmt::format("{} {}", formatNumber(demand[Trait::Compute]), nameOf(behaviour.unit)),
        formatNumber(demand[Trait::Messages]),
        formatBytes(demand[Trait::MessageBytes]),
        formatBytes(demand[Trait::IoBytes])};
}

Tree behaviourTree(const KindSignature& entry, const Behaviour& behaviour) {
    Tree json = Tree::map();
    json.set("kind", Tree::text(entry.kind));
    json.set("cluster", Tree::text(entry.measuredOn.cluster));
    json.set("phase", Tree::text(behaviour.phase));
    json.set("ranks", ranksTree(behaviour.ranks));
    json.set("step_s", Tree::number(behaviour.step.seconds));
    json.set("unit", Tree::text(std::string(nameOf(behaviour.unit))));
    for (const Trait trait : allTraits) {
        json.set(std::string(nameOf(trait)), Tree::number(behaviour.demand[trait]));
    }
    return json;
}

} // namespace

Answer runSignature(const SignatureOptions& options, Invocation& /*invocation*/) {
    requireDistinct(options.output, {});
    std::vector<Run> runs;
    for (const std::string& folder : options.folders) {
        runs.push_back(openRun(folder));
    }
    const SignatureBook book = learnSignatures(runs);
    Table table(
        {"Kind", "Cluster", "Phase", "Ranks", ">Step", ">Compute", ">Messages", ">Sent", ">I/O"});
    Tree behaviours = Tree::list();
    for (const KindSignature& entry : book) {
        for (const Behaviour& behaviour : entry.signature.behaviours) {
            table.add(behaviourRow(entry, behaviour));
            behaviours.children.push_back(behaviourTree(entry, behaviour));
        }
    }
    Answer answer{table.text()};
    answer.json.set("behaviours", std::move(behaviours));
    if (book.empty()) {
        answer.text = "These runs have no undisturbed task that reported through a sensor for some "
                      "seconds.\n";
        answer.status = 1;
    } else if (!options.output.empty()) {
        writeFile(options.output, signatureFileOf(book));
        answer.text += fmt::format("\nName {} as a contract's `signature` to hold runs to it.\n",
                                   printable(options.output));
    }
    return answer;
}

} // namespace forerun::cli
