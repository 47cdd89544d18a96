# A screen for drug candidates: many short tasks in three rounds, and then one wide simulation.
# On a shared cluster, the short tasks would each wait longer than they run.
#
# The times and sizes are made up to be plausible; they were not measured. It can be planned and
# rehearsed, but has no commands to run.
name: screening
parameters: {batches: 48}

tasks:
  - id: prepare
    time: 10min
    spread: 0.1

  - id: dock
    foreach: {batch: 1..batches}
    after: [{task: prepare, data: 40MB}]
    time: 15min
    spread: 0.2

  - id: refine
    foreach: {batch: 1..batches}
    after: [{task: dock, data: 20MB}]
    time: 10min
    spread: 0.2

  - id: score
    foreach: {batch: 1..batches}
    after: [{task: refine, data: 10MB}]
    time: 5min
    spread: 0.2

  - id: simulate
    after: [{task: score, data: 2MB}]
    time: 5min + 60h / (cores * nodes)^0.95
    spread: 0.1
    cores: 8..16
    nodes: 1..12

  - id: report
    after: [{task: simulate, data: 200MB}]
    time: 4min
    spread: 0.1
