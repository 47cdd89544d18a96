# The heat equation by alternating directions, timed by the assertions in adi.f90. The plan chooses
# how many ranks it gets. The commands need Open MPI and a Fortran compiler.
name: heat
parameters: {problem_size: 162, niter: 400}

tasks:
  - id: compile
    command: ./compile
    inputs: [adi.f90]
    outputs: [adi]
    time: 3s
    spread: 1

  - id: solve
    command: ./launch {cores} ./adi {problem_size} {niter}
    inputs: [adi]
    cores: 1..16
    model: adi.model
    with: {nprocs: cores}
