# A workstation and two faster servers, one of them behind a slow link.
name: lab
clusters:
  - {name: workstation, nodes: 1, cores: 2, speed: 1, memory: 16GiB, local: true}
  - {name: server, nodes: 1, cores: 1, speed: 2.5, memory: 64GiB}
  - {name: old-server, nodes: 1, cores: 1, speed: 1.6, memory: 32GiB}
network: {bandwidth: 125MB/s, latency: 1ms}
links:
  - {between: [workstation, old-server], bandwidth: 40MB/s, latency: 5ms}
