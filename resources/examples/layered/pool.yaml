name: here
clusters:
  - {name: this-computer, nodes: 1, cores: 2, local: true}
