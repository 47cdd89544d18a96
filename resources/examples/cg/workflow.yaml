# An eigenvalue by conjugate gradients, timed by the assertions in cg.c. The plan chooses how many
# ranks it gets. The commands need Open MPI and a C compiler.
name: eigenvalue
parameters: {na: 75000, nonzer: 13, niter: 40}

tasks:
  - id: compile
    command: ./compile
    inputs: [cg.c]
    outputs: [cg]
    time: 2s
    spread: 1

  - id: solve
    command: ./launch {cores} ./cg {na} {nonzer} {niter}
    inputs: [cg]
    cores: 1..16
    model: cg.model
    with: {nprocs: cores}
