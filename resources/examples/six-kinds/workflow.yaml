# Grows a rough surface, erodes it, and measures it. Each task has another kind of model.
# The commands need a C compiler.
name: surface
parameters: {n: 600, steps: 1500, drops: 12}
deadline: 20s

tasks:
  - id: compile
    model: compile.model    # formula: written
    command: ./compile
    inputs: [surface.h, grow.c, compare.c, erode.c, rough.c, rain.c]
    outputs: [grow, compare, erode, rough, rain]

  - id: grow
    model: grow.model       # scaling: forerun trial, forerun fit
    command: ./grow {n} grown.raw
    inputs: [grow]
    outputs: [grown.raw]

  - id: compare
    model: compare.model    # reuse: forerun profile
    command: ./compare {n} grown.raw > rows.txt
    inputs: [compare, grown.raw]
    outputs: [rows.txt]

  - id: erode
    model: erode.model      # symbolic: forerun validate
    command: ./erode {n} {steps} grown.raw eroded.raw
    inputs: [erode, grown.raw]
    outputs: [{path: eroded.raw, size: 8 * n^2}]

  - id: rough
    model: rough.pace       # layered: around what forerun analyze counts
    command: ./rough {n} eroded.raw > roughness.txt
    inputs: [rough, eroded.raw]
    outputs: [roughness.txt]

  - id: rain
    model: rain.pepa        # pepa: written
    command: seq {drops} | xargs -P {cores} -n 1 ./rain {n} grown.raw > drops.txt
    cores: 1..2
    inputs: [rain, grown.raw]
    outputs: [drops.txt]
