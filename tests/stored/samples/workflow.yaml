version: 1
name: survey
deadline: 2h
parameters: {n: 400, drops: 6, samples: [A, B]}
kinds: {report: {time: 30s, spread: 0.2, doubt: 0.1}}
tasks:
  - id: fetch
    command: ./fetch {n} > ref.dat
    time: input_bytes / 25MB/s
    spread: 0.1
    retries: 2
    time_limit: 1h
    inputs: [{path: raw.dat, size: 2GB, at: fast}]
    outputs: [{path: ref.dat, size: input_bytes / 4}]
  - id: grow
    command: ./grow {n} grown.raw
    time: 5s
    outputs: [{path: grown.raw, size: 8 * n^2}]
  - id: align
    foreach: {sample: samples}
    command: ./align -t {cores} {sample}
    model: formula.model
    with: {n: 100 * n}
    cores: 1..8
    memory: 2GiB
    dispatch: dynamic
    inputs: [ref.dat]
    outputs: ["{sample}.out"]
  - id: train
    time: {fast: 9min, rented: 14min}
    doubt: 0.2
    cores: 4
    nodes: 2
    gpus: 1
    clusters: [fast, rented]
    after: [{task: align, data: 120MB, spread: 0.3}]
  - {id: rain, model: pepa.model, cores: 2, inputs: [grown.raw]}
  - id: solve
    implementations:
      direct: {command: "./lu {n}", time: 1e-06 * n^3, spread: 0.1}
      iterative: {command: "./cg {n}", model: formula.model, with: {n: 10 * n}}
    after: [rain]
  - {id: summary, kind: report, after: [train, solve]}
pins: [{task: fetch, cluster: fast, node: 1}]
quality: {parameter: n, worst: 100, best: 800, step: 100}
planning:
  percentile: 75
  contention: true
  hybrid: true
  pack: false
  ahead: true
  cost_limit: 50
  select: all
  recovery: checkpoint 30s every 20min
contracts:
  - {sensitivity: 2}
  - {kind: align, iteration: 2s, tolerance: 3, signature: signatures.jsonl}
  - {task: "align[A]", time: 600s}
  - {kind: fetch, watch: false}
positions: {tasks: {fetch: [10, 20]}, kinds: {align: [200, 20]}}
models:
  formula.model:
    format: forerun-model
    version: 1
    kind: formula
    parameters: [n]
    provenance: {source: written}
    payload:
      time: 2s + 0.01s * n / cores
      spread: 0.1
      memory: 4MiB + 100 * n
      output_size: 8 * n^2
  pepa.model:
    format: forerun-model
    version: 1
    kind: pepa
    parameters: [drops]
    payload:
      text:
        - // Drops that wait for a core, as under xargs -P. One takes a tenth of a second in the mean.
        - "// forerun: input drops, cores"
        - drops = 12; cores = 2; rate = 10;
        - ""
        - Drop = (take, infty).Wandering;
        - Wandering = (dry, infty).Done;
        - Done = Stop;
        - ""
        - Idle = (take, 500).Busy;
        - Busy = (dry, rate).Idle;
        - ""
        - Drop[drops] <take, dry> Idle[cores]
        - ""
