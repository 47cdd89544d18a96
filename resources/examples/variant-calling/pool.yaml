# A two-core workstation, and one core of a faster server across the campus network.
name: lab
clusters:
  - {name: workstation, nodes: 1, cores: 2, speed: 1, memory: 16GiB, local: true}
  - {name: server, nodes: 1, cores: 1, speed: 1.6, memory: 64GiB}
network: {bandwidth: 60MB/s, latency: 2ms}
