# One sample turns out ten times as large as planned, and holds up the tasks behind it. Run this
# to see the violation, its cause, and the offer of a new plan. It takes about a minute.
name: slow-sample
parameters: {samples: [a, b, c, d, e, f, g, h]}

tasks:
  - id: fetch
    foreach: {sample: samples}
    command: ./fetch {sample} > {sample}.raw
    outputs: [{path: "{sample}.raw", size: 100kB}]
    time: 0.1s

  - id: digest
    foreach: {sample: samples}
    command: ./digest {sample}.raw > {sample}.sums
    inputs: ["{sample}.raw"]
    outputs: [{path: "{sample}.sums", size: 1kB}]
    time: input_bytes / 20000
    spread: 0.2

  - id: collect
    command: cat ?.sums > all.txt
    after: digest
    outputs: [all.txt]
    time: 0.1s
