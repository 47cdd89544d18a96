name: here
clusters:
  - {name: this-computer, nodes: 2, cores: 1, local: true}
