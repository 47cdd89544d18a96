version: 1
name: lab
clusters:
  - name: here
    nodes: 1
    cores: 4
    speed: 1
    memory: 16GiB
    price: 0.01
    load: 0.25
    threads: 2
    local: true
    rates: {cpu: 400000000, memory: 12GB/s, disk: 500MB/s}
  - name: fast
    nodes: 4
    cores: 32+
    speed: 3
    memory: 128GiB
    price: 0.04
    gpus: 2
    slurm:
      partition: short
      host: login.example.org
      workdir: /scratch/lab
      options: [--account=lab]
      fetch: needed
    processor:
      core: znver2
      ghz: 3.4
      ipc: 2.8
      caches:
        - {size: 32KiB, ways: 8, line: 64, latency: 1.2ns, bandwidth: 200GB/s}
        - {size: 512KiB, ways: 8, line: 64, latency: 3.8ns, bandwidth: 109GB/s}
      memory: {latency: 80ns, bandwidth: 14GB/s}
      overlap: 8
      tlb: {entries: 2048, page: 4KiB, latency: 10ns}
      fresh_memory: 5GB/s
      messages: {latency: 4e-07s, bandwidth: 7GB/s}
    queue:
      waits:
        - {cores: 16, time: 1h, wait: 60s, spread: 0.5}
        - {percentiles: [10, 30, 60, 120, 240, 400, 900]}
    reservations: [{nodes: 2, start: 1h, duration: 2h}]
  - name: rented
    nodes: 8
    cores: 8
    speed: 2
    price: 0.02
    gpus: 1
    failures: {between: 12h, repair: 40min}
  - name: old
    nodes: 16
    cores: 2
    speed: 0.5
    price: 0.01
    available: false
    queue: {waits: [{wait: 20min, spread: 0.8}]}
    reservations:
      - {name: course, nodes: 4, start: 2030-03-01 09:00:00 +0000, duration: 6h}
network: {bandwidth: 125MB/s, latency: 1ms, spread: 0.1}
links: [{between: [fast, rented], bandwidth: 10MB/s, latency: 20ms, spread: 0.3}]
partitions: [{name: short, time_limit: 1.5h, default: true}]
