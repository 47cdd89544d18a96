#include "core/execution/slurm/ledger.h"

#include "core/base/text.h"
#include "core/execution/slurm/allocation_script.h"
#include "core/execution/slurm/verdict.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <random>

namespace forerun::slurm {
namespace {

// The user's defaults for listings must not hide jobs from us. Where the file system has no locks,
// the turn alone keeps scripts apart.
constexpr std::string_view ledgerPrelude = R"sh(
unset "${!SQUEUE_@}" "${!SCANCEL_@}" SBATCH_WAIT SBATCH_ARRAY_INX SBATCH_ERROR SBATCH_INPUT
[ -x "$forerun_keeper" ] || fail "$forerun_keeper is gone"
mkdir -p "$forerun_ledger" && cd "$forerun_ledger" || exit 1
lock() {
    exec 9>>lock || exit 1
    flock -w 60 -E 75 9 2>/dev/null
    [ $? != 75 ] || fail "an earlier sbatch has not returned yet"
}
take() { forerun_text=; [ ! -s "$1" ] || IFS= read -r -N "$2" forerun_text <"$1"; put "$forerun_text"; }
)sh";

constexpr std::string_view readScript = R"sh(
lock
echo "$turn" >turn || exit 1
for file in */attempts; do
    [ -f "$file" ] || continue
    put "${file%/*}"
    take "$file" 10000000
    take "${file%/*}/answer" 10000
    take "${file%/*}/hold" 100
    take "${file%/*}/allocation" 100
done)sh";

// A full controller makes sbatch sleep and try again for minutes. Between tries it is safe to stop.
constexpr std::string_view sbatchScript = R"sh(
unset SSH_CLIENT SSH2_CLIENT # With these, the task's bash would read ~/.bashrc once more.
exec 8< <(exec sbatch "$@" job.sh 2>&1 </dev/null)
forerun_answer=
while IFS= read -r -u 8 forerun_text; do
    forerun_answer+=$forerun_text$'\n'
    case $forerun_text in *'sleeping and retrying'*) kill $! ;; esac
done
printf %s "$forerun_answer" >answer.new && mv -f answer.new answer
put "$forerun_answer")sh";

// The job starts in its batch's folder. An allocation gives it its index.
constexpr std::string_view jobScript = R"sh(#!/bin/sh
[ -s started ] || echo "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}" >started
echo "$SLURMD_NODENAME" >"${1:-${SLURM_ARRAY_TASK_ID:-0}}.node"
exec ../../../forerun-keeper attempt <"${1:-${SLURM_ARRAY_TASK_ID:-0}}.spec"
)sh";

constexpr std::string_view surveyScript = R"sh(
listing=$(squeue --noheader --all --array --states=all --user "$(id -u)" --format '%F|%K|%T|%j|%r') ||
    exit 1
put "$listing"
[ ! -e alive ] || touch alive
LC_ALL=C
from() { [ "$2" = - ] || tail -c "+$2" "../../$1" 2>/dev/null | head -c 262144 | tr '\0' ' '; put ''; }
look() {
    take "../../$1.state" 1024
    take "$2/started" 100
    take "$2/$3.out" 4000
    from "$1.log" "$4"
    from "$1.state" "$5"
    take "$2/$3.node" 256
    take "$2/$3.exit" 100
}
)sh";
constexpr std::size_t fieldsOfQuery = 7;
constexpr std::size_t fieldsOfBatch = 5;

constexpr std::string_view closeScript = R"sh(
for file in */hold; do
    [ -f "$file" ] && { [ -z "$hold" ] || [ "$(cat "$file")" = "$hold" ]; } || continue
    : >"${file%/*}/closed"
    [ -s "${file%/*}/started" ] || scancel --user "$(id -u)" --name "hold$mark${file%/*}" >/dev/null 2>&1
done
true)sh";

std::optional<int> wholeIn(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

// A line "TASK NUMBER" for each.
std::vector<AttemptId> attemptsIn(std::string_view text) {
    std::vector<AttemptId> attempts;
    if (trim(text).empty()) {
        return attempts;
    }
    for (const std::string& line : split(trim(text), '\n')) {
        const std::vector<std::string> words = split(line, ' ');
        const auto task = words.size() == 2 ? wholeIn(words.front()) : std::nullopt;
        const auto number = task ? wholeIn(words.back()) : std::nullopt;
        if (!task || !number) {
            throw HostError(HostError::Kind::Failed, "the cluster's list of our jobs is damaged");
        }
        attempts.push_back({TaskId(*task), *number});
    }
    return attempts;
}

// Slurm expands % in the whole path of an output file, and nothing in one with a backslash.
std::string outputPattern(const std::string& folder, bool array) {
    if (folder.find('\\') != std::string::npos) {
        return "/dev/null";
    }
    return join(split(folder, '%'), "%%") + (array ? "/%a.out" : "/0.out");
}

// An attempt in an allocation is no job of its own, so it is listed as one.
ListedJob listingInAllocation(const Survey& survey, int allocation, std::string_view exit) {
    const auto found = survey.jobs.find({allocation, 0});
    ListedJob job = found != survey.jobs.end() ? found->second : ListedJob();
    if (std::string state = stateOfOrder(exit); !state.empty()) {
        job.state = std::move(state);
    } else if (job.state.empty() || isOver(job.state)) {
        job.state = lapsedState;
    }
    return job;
}

int jobsAtOnce(const Cluster& cluster, const Itinerary::Leg& leg) {
    double onNode = std::floor(static_cast<double>(cluster.cores) / leg.place.cores);
    if (cluster.memory && leg.memory > 0) {
        onNode = std::min(onNode, std::floor(*cluster.memory / leg.memory));
    }
    return static_cast<int>(
        std::clamp(onNode * cluster.nodes / static_cast<double>(leg.place.nodes.size()), 1.0, 1e6));
}

} // namespace

std::string Batch::jobOf(std::size_t index) const {
    return attempts.size() == 1 || allocation != 0 ? answer.job
                                                   : fmt::format("{}_{}", answer.job, index);
}

Ledger::Ledger(const RunContext& run, ClusterId cluster, Site site, std::stop_token stop)
    : run_(run), cluster_(cluster), site_(std::move(site)), stop_(std::move(stop)) {}

std::filesystem::path Ledger::folder() const {
    return site_.root / "slurm" / std::to_string(cluster_.index());
}

// It stands between the kind of task and the batch's number in a job's name.
std::string Ledger::nameMark() const {
    return fmt::format(".{}.{}.", run_.plan.id, cluster_.index());
}

Reply Ledger::call(std::string_view script) const {
    return site_.host.call(
        assigning({{"forerun_ledger", folder()}, {"forerun_keeper", site_.keeper()}})
            .append(ledgerPrelude)
            .append(script),
        stop_);
}

std::vector<Batch> Ledger::read() {
    std::random_device random;
    turn_ = fmt::format("{:08x}{:08x}", random(), random());
    const Reply reply = call(assigning({{"turn", turn_}}).append(readScript));
    std::vector<Batch> batches;
    for (std::size_t i = 0; i + fieldsOfBatch <= reply.fields.size(); i += fieldsOfBatch) {
        Batch batch{wholeIn(reply.fields[i]).value_or(0), attemptsIn(reply.fields[i + 1])};
        batch.answer = readAnswer(reply.fields[i + 2], batch.attempts.size());
        if (const auto hold = wholeIn(trim(reply.fields[i + 3]))) {
            batch.hold = HoldId(*hold);
        }
        batch.allocation = wholeIn(trim(reply.fields[i + 4])).value_or(0);
        nextBatch_ = std::max(nextBatch_, batch.number + 1);
        batches.push_back(std::move(batch));
    }
    std::ranges::sort(batches, {}, &Batch::number);
    return batches;
}

SlurmTarget Ledger::target() const {
    return run_.plan.pool.clusters[cluster_].slurm.value_or(SlurmTarget());
}

std::string Ledger::exclusionOption(const std::vector<std::string>& excluded) const {
    return "--exclude=" + exclusionList(target(), excluded);
}

// It goes on in the batch's folder.
std::string Ledger::opening(const Batch& batch, std::string_view job) const {
    return fmt::format("lock\n"
                       "[ \"$(cat turn)\" = {0} ] || fail 'another script had the turn'\n"
                       "mkdir -p {1} && cd ./{1} && {2} >job.sh || exit 1\n",
                       turn_, batch.number, printing(job));
}

// With its list of attempts, a batch is in the ledger. So that comes after all else that tells of
// it.
std::string Ledger::writingDown(Batch& batch, const std::vector<Order>& orders) const {
    std::string script;
    std::string list;
    for (const Order& order : orders) {
        const AttemptSpec spec = specOf(run_, order.attempt, site_.root, site_.workdir);
        script +=
            fmt::format("{} >{}.spec || exit 1\n", printing(encoded(spec)), batch.attempts.size());
        list += fmt::format("{} {}\n", order.attempt.task.index(), order.attempt.number);
        batch.attempts.push_back(order.attempt);
    }
    return script + printing(list) + " >attempts.new && mv attempts.new attempts || exit 1\n";
}

void Ledger::callSbatch(Batch& batch, std::string script, std::vector<std::string> options,
                        std::string_view name) const {
    const std::string place = folder() / std::to_string(batch.number);
    options.insert(options.end(),
                   {"--parsable", "--no-requeue", "--chdir=" + place,
                    "--output=" + outputPattern(place, batch.attempts.size() > 1),
                    fmt::format("--job-name={}{}{}", jobName(name), nameMark(), batch.number)});
    script += "set --";
    for (const std::string& option : options) {
        script += ' ' + shellWord(option);
    }
    batch.answer =
        readAnswer(call(script.append(sbatchScript)).fields.at(0), batch.attempts.size());
}

// The partition may have no other node that fits, and the reservation may be gone. A bad node or a
// wait is better than a rejected job.
Batch Ledger::submit(const std::vector<Order>& orders, const std::string& reservation) {
    std::vector<std::string> excluded = excluded_;
    if (!orders.front().shunnedNode.empty()) {
        addOnce(excluded, orders.front().shunnedNode);
    }
    std::vector<std::string> wishes;
    if (!excluded.empty()) {
        wishes.push_back(exclusionOption(excluded));
    }
    if (!reservation.empty()) {
        wishes.push_back("--reservation=" + reservation);
    }
    for (;; wishes.pop_back()) {
        Batch batch = submitWith(orders, wishes);
        if (batch.answer.kind != SbatchAnswer::Kind::Rejected || wishes.empty()) {
            return batch;
        }
        withdraw(batch.number);
    }
}

Batch Ledger::submitWith(const std::vector<Order>& orders, const std::vector<std::string>& wishes) {
    const TaskId task = orders.front().attempt.task;
    const Itinerary::Leg& leg = run_.plan.itinerary.legs[task];
    std::vector<std::string> options =
        sbatchOptions(target(), leg.place, orders.front().request, leg.gpus);
    options.insert(options.end(), wishes.begin(), wishes.end());
    if (orders.size() > 1) {
        options.push_back(fmt::format("--array=0-{}%{}", orders.size() - 1,
                                      jobsAtOnce(run_.plan.pool.clusters[cluster_], leg)));
    }
    Batch batch{nextBatch_++};
    const std::string script = opening(batch, jobScript) + writingDown(batch, orders);
    callSbatch(batch, script, std::move(options), run_.plan.kinds[run_.plan.tasks[task].kind]);
    return batch;
}

Batch Ledger::submitAllocation(HoldId id, const HoldOrder& order) {
    const Place place{cluster_, std::vector<int>(order.hold.nodes), order.hold.cores};
    std::vector<std::string> options = sbatchOptions(target(), place, order.request, order.gpus);
    if (!excluded_.empty()) {
        options.push_back(exclusionOption(excluded_));
    }
    Batch batch{.number = nextBatch_++, .hold = id};
    const std::string script =
        opening(batch, allocationScript(order)) +
        fmt::format("touch orders ../alive && echo {} >hold || exit 1\n", id.index()) +
        writingDown(batch, {});
    callSbatch(batch, script, std::move(options), "hold");
    return batch;
}

Batch Ledger::handTo(const Batch& allocation, const HoldOrder& terms,
                     const std::vector<Order>& orders) {
    Batch batch{
        .number = nextBatch_++, .answer = allocation.answer, .allocation = allocation.number};
    const bool hasMemory = ownPart(terms.request, target()).memory.has_value();
    std::string lines;
    for (std::size_t index = 0; const Order& order : orders) {
        const Itinerary::Leg& leg = run_.plan.itinerary.legs[order.attempt.task];
        lines += allocationOrderLine(
            batch.number, index++, leg.place.totalCores(), leg.time.mean(),
            hasMemory ? std::min(order.request.memory, terms.request.memory) : std::nullopt);
    }
    call(
        opening(batch, jobScript) +
        fmt::format("echo {} >allocation || exit 1\n", allocation.number) +
        writingDown(batch, orders) +
        fmt::format("echo {} >answer.new && {} >>../{}/orders && mv -f answer.new answer || exit 1",
                    allocation.answer.job, printing(lines), allocation.number));
    return batch;
}

void Ledger::closeAllocations(std::optional<HoldId> hold) const {
    call(assigning({{"hold", hold ? std::to_string(hold->index()) : ""}, {"mark", nameMark()}})
             .append(closeScript));
}

void Ledger::stop(Slot slot) const {
    call(fmt::format(": >{}/{}.stop", slot.batch, slot.index));
}

void Ledger::withdraw(int batch) const {
    call(fmt::format(
        "cd ./{} && rm -f ./*.spec && {} >answer.new && mv -f answer.new answer || exit 1", batch,
        printing(withdrawal)));
}

std::map<Slot, ListedJob> Ledger::jobsIn(std::string_view listing) const {
    const std::string mark = nameMark();
    std::map<Slot, ListedJob> jobs;
    for (const std::string& line : split(listing, '\n')) {
        const std::vector<std::string> cells = split(line, '|');
        const std::size_t marked = cells.size() < 5 ? std::string::npos : cells[3].find(mark);
        if (marked == std::string::npos) {
            continue;
        }
        if (const auto batch = wholeIn(std::string_view(cells[3]).substr(marked + mark.size()))) {
            const auto index = static_cast<std::size_t>(wholeIn(cells[1]).value_or(0));
            jobs[{*batch, index}] = {cells[0], cells[2], cells[4]};
        }
    }
    return jobs;
}

Survey Ledger::survey(const std::vector<Query>& queries) const {
    const auto position = [](std::optional<std::uintmax_t> bytes) {
        return bytes ? std::to_string(*bytes + 1) : "-";
    };
    std::string script(surveyScript);
    for (const Query& query : queries) {
        script += fmt::format("look {} {} {} {} {}\n", stemOf(run_.plan, query.attempt).string(),
                              query.slot.batch, query.slot.index, position(query.logFrom),
                              position(query.stateFrom));
    }
    const Reply reply = call(script);
    Survey survey{.jobs = jobsIn(reply.fields.at(0)), .skew = reply.skew};
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const auto field = [&](std::size_t n) {
            return reply.fields.at(1 + (i * fieldsOfQuery) + n);
        };
        survey.traces.push_back({parseAttemptState(field(0)), std::string(trim(field(1))), field(2),
                                 field(3), field(4), std::string(trim(field(5)))});
        if (queries[i].allocation != 0) {
            survey.jobs[queries[i].slot] =
                listingInAllocation(survey, queries[i].allocation, field(6));
        }
    }
    return survey;
}

// It fails for a job that has just ended. The next survey tells what is left.
void Ledger::cancel(const std::vector<std::string>& jobs) const {
    std::string script = "scancel";
    for (const std::string& job : jobs) {
        script += ' ' + shellWord(job);
    }
    call(script + " >/dev/null");
}

bool Ledger::exclude(const std::vector<std::string>& nodes) {
    return std::exchange(excluded_, nodes) != nodes;
}

// It fails for a job that has just started, and for the running parts of an array.
void Ledger::applyExclusions(const std::vector<std::string>& jobs) const {
    std::string script;
    for (const std::string& job : jobs) {
        script += fmt::format("scontrol update JobId={} ExcNodeList={} >/dev/null 2>&1\n",
                              shellWord(job), shellWord(exclusionList(target(), excluded_)));
    }
    call(script + "true");
}

} // namespace forerun::slurm
