topics:
  - {name: orders, partitions: 1}
