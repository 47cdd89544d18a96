# Three generations of machines. Prices are for a core-hour.
name: campus
clusters:
  - {name: new, nodes: 1, cores: 6, speed: 2, memory: 64GiB, price: 0.05}
  - {name: standard, nodes: 2, cores: 4, speed: 1.2, memory: 32GiB, price: 0.03}
  - {name: desktops, nodes: 3, cores: 2, speed: 0.7, memory: 8GiB, price: 0.01}
network: {bandwidth: 125MB/s, latency: 1ms}
links:
  - {between: [new, desktops], bandwidth: 12MB/s, latency: 10ms}
  - {between: [standard, desktops], bandwidth: 12MB/s, latency: 10ms}
