#include "core/execution/slurm/reservations.h"

#include "core/base/text.h"
#include "core/execution/slurm/ledger.h"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

namespace forerun::slurm {
namespace {

constexpr std::string_view reserveScript = R"sh(
words=$(scontrol show reservation "$name" 2>&1) && case $words in ReservationName=*) put ''; found=yes ;; esac
if [ -z "${found-}" ] && [ -z "$minutes" ]; then
    put "${words:-there is no such reservation}"
elif [ -z "${found-}" ]; then
    words=$(scontrol create reservation "ReservationName=$name" "StartTime=now+$seconds" "Duration=$minutes" \
        "NodeCnt=$nodes" "Users=$(id -un)" ${partition:+"PartitionName=$partition"} 2>&1) && words=
    put "$words"
fi)sh";

// Its last job may still be on its way out.
constexpr std::string_view unreserveScript = R"sh(
for try in 1 2 3 4 5 6 7 8 9 10; do
    case $(scontrol delete "ReservationName=$name" 2>&1) in *'in use'*) sleep 0.5 ;; *) break ;; esac
done)sh";

SlurmTarget targetOfHold(const RunContext& run, const Hold& hold) {
    return run.plan.pool.clusters[hold.cluster].slurm.value_or(SlurmTarget());
}

} // namespace

std::string reservationNameOf(const RunPlan& plan, HoldId id, const Hold& hold) {
    return hold.name.empty() ? fmt::format("forerun-{}-{}", plan.id, id.index()) : hold.name;
}

std::optional<std::string> reserve(const RunContext& run, HoldId id, const Hold& hold) {
    const SlurmTarget target = targetOfHold(run, hold);
    const double start = std::max(hold.time.start, run.now());
    if (start >= hold.time.end) {
        return "its time has passed";
    }
    try {
        const Reply reply =
            Host(target.host)
                .call(assigning(
                          {{"name", reservationNameOf(run.plan, id, hold)},
                           {"found", ""},
                           {"seconds",
                            fmt::format("{:.0f}", std::floor(start - std::min(start, run.now())))},
                           {"minutes",
                            hold.name.empty()
                                ? fmt::format("{:.0f}", std::ceil((hold.time.end - start) / 60))
                                : ""},
                           {"nodes", std::to_string(hold.nodes)},
                           {"partition", target.partition.substr(0, target.partition.find(','))}})
                          .append(reserveScript),
                      {});
        return reply.fields.at(0).empty() ? std::nullopt : std::optional(cited(reply.fields.at(0)));
    } catch (const HostError& error) {
        return error.what();
    }
}

void giveBack(const RunContext& run, HoldId id, const Hold& hold, const std::stop_token& stop) {
    if (hold.kind == Hold::Kind::Reservation && hold.name.empty()) {
        Host(targetOfHold(run, hold).host)
            .call(assigning({{"name", reservationNameOf(run.plan, id, hold)}})
                      .append(unreserveScript),
                  stop);
    } else if (const auto site = knownSite(run.folder, hold.cluster);
               site && hold.kind != Hold::Kind::Reservation) {
        Ledger(run, hold.cluster, *site, stop).closeAllocations(id);
    }
}

void giveBackHolds(const RunContext& run, const IdVector<HoldId, Hold>& holds) {
    std::set<ClusterId> closed;
    for (const HoldId id : holds.ids()) {
        const Hold& hold = holds[id];
        try {
            if (!run.plan.pool.clusters[hold.cluster].slurm) {
                continue;
            }
            if (hold.kind == Hold::Kind::Reservation) {
                giveBack(run, id, hold, {});
            } else if (const auto site = knownSite(run.folder, hold.cluster);
                       site && closed.insert(hold.cluster).second) {
                Ledger(run, hold.cluster, *site, {}).closeAllocations(std::nullopt);
            }
        } catch (const HostError& error) {
            std::cerr << "A hold could not be given back: " << error.what() << '\n';
        }
    }
}

} // namespace forerun::slurm
