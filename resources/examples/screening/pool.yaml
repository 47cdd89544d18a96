# A group's own server, a campus cluster with a queue, and nodes to rent. Prices are for a core-hour.
# The waits are made up. With a log of the cluster's jobs, write `queue: {log: FILE}` instead.
name: shared
clusters:
  - {name: server, nodes: 1, cores: 8, speed: 1, memory: 64GiB, price: 0.005}
  - name: campus
    nodes: 12
    cores: 16
    speed: 1.5
    memory: 128GiB
    price: 0.02
    queue:
      waits:
        - {cores: 16, wait: 15min, spread: 0.8}
        - {cores: 64, wait: 25min, spread: 0.8}
        - {wait: 4h, spread: 0.8}
  - {name: rented, nodes: 1, cores: 16, speed: 1.2, memory: 64GiB, price: 0.09}
network: {bandwidth: 1GB/s, latency: 1ms}
links:
  - {between: [server, rented], bandwidth: 50MB/s, latency: 30ms}
  - {between: [campus, rented], bandwidth: 50MB/s, latency: 30ms}
