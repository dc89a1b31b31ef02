# A shop's topics, with a catalogue and a few orders to start from: vitrinectl up --file cluster.yaml
brokers: 3
racks: [a, b, c]
schemas:
  - {subject: orders-value, file: order.avsc, compatibility: FULL}
topics:
  - name: products
    partitions: 1
    settings: {cleanup.policy: compact}
    seed: {file: products.csv, key: sku}
  - name: orders
    partitions: 3
    seed: {file: orders.jsonl, key: customer, subject: orders-value}
  - {name: payments, partitions: 3}
  - {name: notifications, partitions: 3, settings: {retention.ms: 86400000}}
