title:
  en: A dual write against the outbox
  pt_BR: Escrita dupla ou outbox
summary:
  en: Two writes can be parted by a crash. One cannot.
  pt_BR: Duas escritas podem ser separadas por uma queda. Uma só, não.
compare:
    setting: second.topic
    cause: order-events
    cure: unset
    figures:
      - label:
          en: In the database
          pt_BR: No banco de dados
        of: high watermark of database
      - label:
          en: Published
          pt_BR: Publicados
        of: high watermark of order-events
cluster:
    topics: [{name: database, partitions: 1}, {name: order-events, partitions: 1}]
apps:
  - producer: {name: checkout, topic: database, second.topic: $value}
steps:
  - processor: {name: relay, topic: database, output.topic: order-events, commit: after}
    only: cure
  - wait: 8s
    show: cluster
    say:
      en: >-
        The service checkout must save each order in its database, and tell other services through
        order-events. In this lesson the topic database stands in for the database's own log of commits.
      pt_BR: >-
        O serviço checkout precisa salvar cada pedido no seu banco de dados e avisar os outros serviços por
        order-events. Nesta lição, o tópico database faz o papel do log de commits do banco.
  - ask:
      en: >-
        It does one write, and then the other. No transaction spans both systems. After a crash and a restart,
        do the two agree?
      pt_BR: >-
        Ele faz uma escrita e depois a outra. Nenhuma transação abrange os dois sistemas. Depois de uma queda
        e um reinício, os dois batem?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: Not always
        pt_BR: Nem sempre
    answer: 2
    only: cause
  - say:
      en: >-
        Here it writes only to the database: the order and an outbox row, in one transaction. A relay reads
        the database's log, publishes each row, and then commits its position.
      pt_BR: >-
        Aqui ele escreve só no banco de dados: o pedido e uma linha de outbox, em uma única transação. Um
        relay lê o log do banco, publica cada linha e depois commita a sua posição.
    only: cure
  - prompt:
      en: Crash the application checkout. It will be started again.
      pt_BR: Derrube a aplicação checkout. Ela será iniciada de novo.
    point: {app: checkout}
    crash-app: checkout
  - wait: 2s
  - start-app: checkout
  - wait: 3s
  - stop-app: checkout
  - wait: 3s
  - expect: records of database > records of order-events
    only: cause
    say:
      en: >-
        The database has {records of database} orders, and {records of order-events} were published. The
        others were between the two writes when it crashed, and nothing will ever send them. Publishing first
        would only turn the fault around.
      pt_BR: >-
        O banco tem {records of database} pedidos, e {records of order-events} foram publicados. Os outros
        estavam entre as duas escritas na hora da queda, e nada vai enviá-los. Publicar primeiro só inverteria
        a falha.
  - expect: records of database == records of order-events
    only: cure
    say:
      en: >-
        The database has {records of database} orders, and {records of order-events} were published. If the
        relay itself crashes, it may publish a row twice, but never skips one.
      pt_BR: >-
        O banco tem {records of database} pedidos, e {records of order-events} foram publicados. Se o próprio
        relay cair, ele pode publicar uma linha duas vezes, mas nunca pula nenhuma.
  - say:
      en: >-
        The transactional outbox replaces two writes with one, and a relay. In practice the relay is often
        Debezium, on Kafka Connect. Vitrine's recipes show it with a real PostgreSQL.
      pt_BR: >-
        O outbox transacional troca duas escritas por uma, mais um relay. Na prática, o relay costuma ser o
        Debezium, no Kafka Connect. As receitas do Vitrine mostram isso com um PostgreSQL de verdade.
