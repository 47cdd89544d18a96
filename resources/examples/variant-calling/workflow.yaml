# Calls the variants of two simulated samples at 15-fold coverage, and scores the calls against
# the mutations that were planted. The commands need bwa, samtools and bcftools.
#
# Times, sizes and memory are fitted to runs from 50,000 to 800,000 bases. Times are CPU seconds on
# one core. The four shortest steps ran too briefly for the clock to show their spread.
name: variant-calling
parameters:
  bases: 800000
  samples: [A, B]
  chromosomes: [1, 2]

tasks:
  - id: genome
    command: awk -v N={bases} -f genome.awk > ref.fa
    inputs: [genome.awk]
    outputs: [{path: ref.fa, size: 1.017 * bases}]
    time: 2.4e-7 * bases
    spread: 0.1
    memory: 4MiB

  - id: bwa_index
    command: bwa index ref.fa
    inputs: [ref.fa]
    outputs:
      - {path: ref.fa.bwt, size: bases}
      - {path: ref.fa.sa, size: bases / 2}
      - {path: ref.fa.pac, size: bases / 4}
      - {path: ref.fa.ann, size: 70}
      - {path: ref.fa.amb, size: 11}
    time: 2.4e-7 * input_bytes
    spread: 0.1
    memory: 3MiB + 10 * bases

  - id: faidx
    command: samtools faidx ref.fa
    inputs: [ref.fa]
    outputs: [{path: ref.fa.fai, size: 45}]
    time: 6e-9 * input_bytes
    memory: 4MiB

  - id: simulate
    foreach: {sample: samples}
    command: >-
      wgsim -S $(printf %s {sample} | cksum | cut -c 1-6) -N $(expr {bases} \* 15 / 200)
      -1 100 -2 100 -e 0.005 -r 0.001 ref.fa {sample}.1.fq {sample}.2.fq > {sample}.truth
    inputs: [ref.fa]
    outputs:
      - {path: "{sample}.1.fq", size: 18.1 * bases}
      - {path: "{sample}.2.fq", size: 18.1 * bases}
      - {path: "{sample}.truth", size: 0.018 * bases} # a line for each mutation
    time: 3.5e-7 * bases
    spread: 0.1
    memory: 4MiB + 3 * bases

  - id: align
    foreach: {sample: samples}
    command: >-
      bwa mem -t {cores} -R '@RG\tID:{sample}\tSM:{sample}' ref.fa {sample}.1.fq {sample}.2.fq
      > {sample}.sam
    inputs:
      [ref.fa.bwt, ref.fa.sa, ref.fa.pac, ref.fa.ann, ref.fa.amb, "{sample}.1.fq", "{sample}.2.fq"]
    outputs: ["{sample}.sam"]
    model: align.model

  - id: sort
    foreach: {sample: samples}
    command: samtools sort -o {sample}.bam {sample}.sam
    inputs: ["{sample}.sam"]
    outputs: [{path: "{sample}.bam", size: 0.11 * input_bytes}]
    time: 1.2e-8 * input_bytes
    spread: 0.1
    memory: 4MiB + 1.1 * input_bytes

  - id: bam_index
    foreach: {sample: samples}
    command: samtools index {sample}.bam
    inputs: ["{sample}.bam"]
    outputs: [{path: "{sample}.bam.bai", size: 110 + 0.00056 * input_bytes}]
    time: 7e-9 * input_bytes
    memory: 4MiB

  - id: call
    foreach: {chromosome: chromosomes}
    command: >-
      bcftools mpileup -Ou -f ref.fa -r chr{chromosome} $(printf '%s.bam ' {samples})
      | bcftools call -mv -Ob -o chr{chromosome}.bcf
    inputs: [ref.fa, ref.fa.fai, "{samples}.bam", "{samples}.bam.bai"]
    outputs:
      - path: chr{chromosome}.bcf
        size: 1.5kB + 0.083 * bases * if(chromosome == 1, 0.6, 0.4)
    time: 0.1s + 5.5e-6 * bases * if(chromosome == 1, 0.6, 0.4) # their shares of the genome
    spread: 0.1
    memory: 37MiB

  - id: concat
    command: bcftools concat -Oz -o calls.vcf.gz $(printf 'chr%s.bcf ' {chromosomes})
    inputs: ["chr{chromosomes}.bcf"]
    outputs: [{path: calls.vcf.gz, size: 0.94 * input_bytes}]
    time: 1.5e-7 * input_bytes
    memory: 5MiB

  - id: score
    command: for sample in {samples}; do sh score.sh "$sample"; done > score.txt
    inputs: [score.sh, calls.vcf.gz, "{samples}.truth"]
    outputs: [{path: score.txt, size: 108}]
    time: 12ms + 2.3e-8 * bases
    memory: 4MiB
