# The rented nodes are faster, but are often taken away. The figures are made up.
name: two-sites
clusters:
  - {name: steady, nodes: 8, cores: 2, speed: 1, price: 0.03, failures: {between: 60d, repair: 4h}}
  - {name: rented, nodes: 8, cores: 2, speed: 1.3, price: 0.02, failures: {between: 12h, repair: 40min}}
