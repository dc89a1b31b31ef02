title:
  en: A hot key
  pt_BR: Uma chave quente
summary:
  en: One very busy customer meets a group of three consumers.
  pt_BR: Um cliente muito ativo encontra um grupo de três consumidores.
minutes: 4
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
    show: topic
    point: {topic: orders}
    say:
      en: >-
        Here an order's key is its customer. Many small customers send 15 orders a second in all, and their
        keys spread the orders over the three partitions.
      pt_BR: >-
        Aqui a chave de um pedido é o cliente. Muitos clientes pequenos enviam, juntos, 15 pedidos por
        segundo, e as suas chaves espalham os pedidos pelas três partições.
  - say:
      en: >-
        Each member of **billing** reads one partition, and handles about 33 orders a second. Together they
        could handle 100, so their lag is {lag of billing}.
      pt_BR: >-
        Cada membro de **billing** lê uma partição e dá conta de uns 33 pedidos por segundo. Juntos, eles
        dariam conta de 100, então o lag deles é {lag of billing}.
    show: topic
    point: {group: billing}
  - ask:
      en: >-
        A large customer arrives with 45 orders a second, all with one key. That makes 60 a second in all.
        What happens to the lag?
      pt_BR: >-
        Chega um cliente grande, com 45 pedidos por segundo, todos com a mesma chave. São 60 por segundo no
        total. O que acontece com o lag?
    show: topic
    point: {group: billing}
    choices:
      - say:
          en: It stays low
          pt_BR: Continua baixo
        why:
          en: >-
            The group handles 100 a second only if they are spread evenly. One key goes to one member, which
            handles 33.
          pt_BR: >-
            O grupo só dá conta de 100 por segundo se eles vierem bem distribuídos. Uma chave vai para um só
            membro, que dá conta de 33.
      - say:
          en: It keeps growing
          pt_BR: Não para de crescer
    answer: 2
    only: cause
  - producer: {name: big-shop, topic: orders, records.per.second: 45, keys: $value}
  - wait: 30s
  - expect: lag of billing > 300
    only: cause
    show: topic
    point: {group: billing}
    say:
      en: >-
        One key means one partition, and so one member. The partitions now hold {high watermark of orders-0},
        {high watermark of orders-1} and {high watermark of orders-2} records. The **lag is {lag of
        billing}**, nearly all in one partition, whose small customers must wait too.
      pt_BR: >-
        Uma chave significa uma partição e, portanto, um membro. As partições agora têm {high watermark of
        orders-0}, {high watermark of orders-1} e {high watermark of orders-2} registros. O **lag é {lag of
        billing}**, quase todo em uma partição, cujos clientes pequenos também têm de esperar.
  - expect: lag of billing < 50
    only: cure
    show: topic
    point: {group: billing}
    say:
      en: >-
        A large customer adds 45 orders a second, but this time with 100 different keys. The partitions hold
        {high watermark of orders-0}, {high watermark of orders-1} and {high watermark of orders-2} records,
        and the **lag is {lag of billing}**.
      pt_BR: >-
        Um cliente grande acrescenta 45 pedidos por segundo, mas desta vez com 100 chaves diferentes. As
        partições têm {high watermark of orders-0}, {high watermark of orders-1} e {high watermark of
        orders-2} registros, e o **lag é {lag of billing}**.
  - say:
      en: >-
        More consumers or partitions cannot split a busy key. A finer key can, such as the order's id instead
        of the customer's. The price is that one customer's orders may then be processed out of sequence.
      pt_BR: >-
        Mais consumidores ou partições não dividem uma chave movimentada. Uma chave mais específica divide,
        como o id do pedido no lugar do id do cliente. O preço é que os pedidos de um cliente podem então ser
        processados fora de sequência.
    show: topic
    point: {topic: orders}
recap:
  - en: All records with one key go to one member of a group, however many members there are.
    pt_BR: Todos os registros de uma chave vão para um só membro do grupo, haja quantos membros houver.
  - en: Choose the finest key that still keeps the order that you need.
    pt_BR: Escolha a chave mais específica que ainda mantenha a ordem de que você precisa.
