#include "core/execution/slurm/allocation_script.h"

#include "core/base/text.h"
#include "core/execution/slurm/verdict.h"

#include <fmt/format.h>

#include <cmath>

namespace forerun::slurm {
namespace {

// The file is opened anew each time, so that NFS shows what was added. Once the time left is too
// short for a task, all that have not begun are handed back. Without word from a runner for ten
// minutes, or without its folder, an idle job ends, as nothing would come.
constexpr std::string_view allocationLoop = R"sh(
echo "$SLURM_JOB_ID" >started
declare -A pids=() needs=()
busy=0 taken=0 round=0
begin() {
    cd "../$batch" && exec >"$index.out" 2>&1 </dev/null || exit 1
    [ $is_shared = true ] || exec sh job.sh "$index"
    unset SLURM_NTASKS_PER_NODE SLURM_MEM_PER_CPU SLURM_MEM_PER_NODE
    exec srun --quiet --exact --nodes=1 --ntasks=1 --cpus-per-task="$need" --mem="$memory" \
        env SLURM_OVERLAP=1 sh job.sh "$index"
}
while :; do
    for order in "${!pids[@]}"; do
        [ ! -e "../$order.stop" ] || kill "${pids[$order]}" 2>/dev/null
        kill -0 "${pids[$order]}" 2>/dev/null && continue
        wait "${pids[$order]}"
        echo $? >"../$order.exit"
        busy=$((busy - ${needs[$order]}))
        unset "pids[$order]"
    done
    while read -r batch index need seconds memory whole && [ "$whole" = . ]; do
        ((SECONDS + seconds <= length)) || : >closed
        if [ -e closed ] || [ -e "../$batch/$index.stop" ]; then
            echo returned >"../$batch/$index.exit"
        elif ((busy > 0 && busy + need > cores)); then
            break
        else
            begin &
            pids[$batch/$index]=$! needs[$batch/$index]=$need busy=$((busy + need))
        fi
        taken=$((taken + 1))
    done < <(tail -n +$((taken + 1)) orders)
    if ((busy == 0)); then
        ((++round % 100)) || [ -z "$(find ../alive -mmin +10)" ] || : >closed
        [ ! -e closed ] && [ -e orders ] || exit 0
    fi
    sleep 0.1
done
)sh";

} // namespace

std::string allocationScript(const HoldOrder& order) {
    return fmt::format("#!/bin/bash\nunset cores length is_shared batch index need seconds memory "
                       "whole order busy taken round\n"
                       "cores={} length={:.0f} is_shared={}{}",
                       order.hold.totalCores(),
                       order.request.time.value_or(order.hold.time.length()),
                       order.hold.kind == Hold::Kind::Allocation, allocationLoop);
}

// A step that asks for no memory would take all of the job's, and one that asks for zero shares it.
std::string allocationOrderLine(int batch, std::size_t index, int cores, double seconds,
                                std::optional<double> memory) {
    return fmt::format("{} {} {} {:.0f} {:.0f}M .\n", batch, index, cores, seconds,
                       std::ceil(memory.value_or(0) / (1U << 20U)));
}

std::string stateOfOrder(std::string_view exit) {
    const std::string_view word = trim(exit);
    return word.empty()  ? ""
           : word == "0" ? "COMPLETED"
                         : std::string(word == "returned" ? lapsedState : "FAILED");
}

} // namespace forerun::slurm
