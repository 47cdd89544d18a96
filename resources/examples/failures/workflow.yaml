# An ensemble of long simulations, each in three stages, on nodes that fail.
#
# The times are made up to be plausible; they were not measured. It can be planned and rehearsed,
# but has no commands to run.
name: ensemble
parameters: {members: 240}
planning: {recovery: redo}

tasks:
  - id: spin_up
    foreach: {member: 1..members}
    time: 1h
    spread: 0.2

  - id: simulate
    foreach: {member: 1..members}
    after: [spin_up]
    time: 6h
    spread: 0.2

  - id: reduce
    foreach: {member: 1..members}
    after: [simulate]
    time: 30min
    spread: 0.2

  - id: summarise
    after: [reduce]
    time: 20min
    spread: 0.2
