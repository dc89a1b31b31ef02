title:
  en: A hot key
  pt_BR: Uma chave quente
summary:
  en: One busy customer overloads one partition, and more consumers do not help.
  pt_BR: Um cliente muito ativo sobrecarrega uma partição, e mais consumidores não ajudam.
compare:
    setting: keys
    cause: 1
    cure: 100
    figures:
      - label:
          en: Processed
          pt_BR: Processados
        of: processed
      - label:
          en: Lag
          pt_BR: Lag
        of: lag of billing
cluster:
    topics: [{name: orders, partitions: 3}]
apps:
  - producer: {name: small-shops, topic: orders, records.per.second: 15}
  - consumer: {name: billing-1, group.id: billing, topic: orders, processing.ms: 30, max.poll.records: 10, commit: after}
  - consumer: {name: billing-2, group.id: billing, topic: orders, processing.ms: 30, max.poll.records: 10, commit: after}
  - consumer: {name: billing-3, group.id: billing, topic: orders, processing.ms: 30, max.poll.records: 10, commit: after}
steps:
  - wait: 10s
    show: groups
    point: {group: billing}
    say:
      en: >-
        Orders are keyed by customer. Each of three consumers owns one partition and takes 30 ms for a record,
        so together they manage 100 a second. They get 15, and the lag is {lag of billing}.
      pt_BR: >-
        A chave dos pedidos é o cliente. Cada um dos três consumidores tem uma partição e leva 30 ms por
        registro, então juntos dão conta de 100 por segundo. Recebem 15, e o lag é {lag of billing}.
  - ask:
      en: >-
        A large customer arrives with 45 orders a second, all under one key. That makes 60 of a possible 100.
        Does the group keep up?
      pt_BR: >-
        Chega um cliente grande, com 45 pedidos por segundo, todos com a mesma chave. São 60 de 100 possíveis.
        O grupo dá conta?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
    only: cause
  - producer: {name: big-shop, topic: orders, records.per.second: 45, keys: $value}
  - wait: 30s
  - expect: lag of billing > 300
    only: cause
    say:
      en: >-
        One key means one partition, and one consumer. The partitions now hold {high watermark of orders-0},
        {high watermark of orders-1} and {high watermark of orders-2} records, and the lag of {lag of billing}
        is almost all in one. Small customers who share it wait too.
      pt_BR: >-
        Uma chave significa uma partição, e um consumidor. As partições agora têm {high watermark of
        orders-0}, {high watermark of orders-1} e {high watermark of orders-2} registros, e o lag de {lag of
        billing} está quase todo em uma. Os clientes pequenos que a dividem também esperam.
  - expect: lag of billing < 50
    only: cure
    say:
      en: >-
        Here the large customer's orders have 100 different keys. The partitions hold {high watermark of
        orders-0}, {high watermark of orders-1} and {high watermark of orders-2} records, and the lag is {lag
        of billing}.
      pt_BR: >-
        Aqui os pedidos do cliente grande têm 100 chaves diferentes. As partições têm {high watermark of
        orders-0}, {high watermark of orders-1} e {high watermark of orders-2} registros, e o lag é {lag of
        billing}.
  - say:
      en: >-
        More consumers or partitions cannot split a key. A finer key can, such as the order's id in place of
        the customer's. The price is that order then holds for each order, no longer for each customer.
      pt_BR: >-
        Mais consumidores ou partições não dividem uma chave. Uma chave mais fina divide, como o id do pedido
        no lugar do id do cliente. O preço é que a ordem passa a valer por pedido, e não mais por cliente.
