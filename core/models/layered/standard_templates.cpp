#include "core/models/layered/language.h"

namespace forerun::layered {
namespace {

constexpr std::string_view textOfTemplates = R"(# Rank 0 does it all.
template sequential {
    if rank == 0 { compute }
}

# Every rank does it all. This suits a subtask that tells of one rank's work.
template each { compute }

# The ranks share it, and send nothing.
template even { compute 1 / ranks }

# Rank 0 does the serial share. The rest is handed out, shared, and gathered again.
template fork_join(serial = 0, bytes = 0) {
    if rank == 0 { compute serial }
    use broadcast(bytes)
    compute (1 - serial) / ranks
    use reduce(bytes)
}

# Rank 0 gives each worker a task, and its next as it takes the result.
template master_workers(tasks, task_bytes = 0, result_bytes = 0) {
    let workers = min(ranks - 1, tasks)
    if ranks == 1 { compute }
    if rank == 0 && ranks > 1 {
        for worker = 1 to workers { send task_bytes to worker }
        for task = 0 to tasks - 1 {
            receive from 1 + mod(task, workers)
            if task + workers < tasks { send task_bytes to 1 + mod(task, workers) }
        }
    }
    if rank > 0 && rank <= workers {
        for turn = 1 to ceil((tasks - rank + 1) / workers) {
            receive from 0
            compute 1 / tasks
            send result_bytes to 0
        }
    }
}

# The ranks form a grid of so many columns. Each swaps its edges with its neighbours, and computes.
template halo(bytes, columns = 1) {
    require mod(ranks, columns) == 0
    use shift(bytes, columns, rank + columns < ranks, rank >= columns)
    use shift(bytes, -columns, rank >= columns, rank + columns < ranks)
    use shift(bytes, 1, mod(rank + 1, columns) > 0, mod(rank, columns) > 0)
    use shift(bytes, -1, mod(rank, columns) > 0, mod(rank + 1, columns) > 0)
    compute 1 / ranks
}

template shift(bytes, by, sends, receives) {
    if sends { send bytes to rank + by }
    if receives { receive from rank - by }
}

# Each piece passes through the ranks in turn.
template pipeline(pieces, bytes) { use wavefront(pieces, bytes, 1) }

# The same over a grid: a rank needs each piece from above and from the left.
template wavefront(pieces, bytes, columns) {
    require mod(ranks, columns) == 0
    for piece = 1 to pieces {
        if rank >= columns { receive from rank - columns }
        if mod(rank, columns) > 0 { receive from rank - 1 }
        compute 1 / (pieces * ranks)
        if rank + columns < ranks { send bytes to rank + columns }
        if mod(rank + 1, columns) > 0 { send bytes to rank + 1 }
    }
}

# The collectives compute nothing. The first two are binomial trees with rank 0 at the root.
template broadcast(bytes) {
    for round = 1 to ceil(log2(ranks)) {
        let reach = 2^(ceil(log2(ranks)) - round)
        if mod(rank, 2 * reach) == reach { receive from rank - reach }
        if mod(rank, 2 * reach) == 0 && rank + reach < ranks { send bytes to rank + reach }
    }
}

template reduce(bytes) {
    for round = 1 to ceil(log2(ranks)) {
        let reach = 2^(round - 1)
        if mod(rank, 2 * reach) == reach { send bytes to rank - reach }
        if mod(rank, 2 * reach) == 0 && rank + reach < ranks { receive from rank + reach }
    }
}

template rotate(bytes, by) {
    send bytes to mod(rank + by, ranks)
    receive from mod(rank - by, ranks)
}

# What each rank has heard doubles in every round.
template allreduce(bytes) {
    for round = 1 to ceil(log2(ranks)) { use rotate(bytes, 2^(round - 1)) }
}

template barrier { use allreduce(0) }

# In these four, the bytes are those of one rank's part.
template allgather(bytes) {
    for round = 1 to ceil(log2(ranks)) {
        let held = 2^(round - 1)
        use rotate(bytes * min(held, ranks - held), held)
    }
}

template alltoall(bytes) {
    for by = 1 to ranks - 1 { use rotate(bytes, by) }
}

template gather(bytes) {
    if rank > 0 { send bytes to 0 } else {
        for other = 1 to ranks - 1 { receive from other }
    }
}

template scatter(bytes) {
    if rank > 0 { receive from 0 } else {
        for other = 1 to ranks - 1 { send bytes to other }
    }
}
)";

} // namespace

std::string_view standardTemplates() {
    return textOfTemplates;
}

} // namespace forerun::layered
