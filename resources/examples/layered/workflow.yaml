# A program that consults its own model as it runs. The model is measured on this computer, compiled
# to C, and linked in. The commands need a C compiler.
#
# The times are guesses.
name: self-steering

tasks:
  - id: measure
    command: cc -O2 measure.c -o measure && ./measure > rates.pace
    inputs: [measure.c, methods.c]
    outputs: [rates.pace]
    time: 2s

  - id: compile
    command: '"$FORERUN_LIB/../../bin/forerun" export sorting.pace --to c -o sorting.c && cc -O2 sort.c -o sort -lm'
    inputs: [rates.pace, sorting.pace, sort.c]
    outputs: [sort]
    time: 1s

  - id: sort
    command: ./sort 10 300 100000 > sorted.txt
    inputs: [sort]
    outputs: [sorted.txt]
    time: 0.1s
