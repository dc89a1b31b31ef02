title:
  en: A dual write against the outbox
  pt_BR: Escrita dupla ou outbox
summary:
  en: A service must save an order and announce it. Then it crashes.
  pt_BR: Um serviço precisa salvar um pedido e anunciá-lo. Então ele cai.
minutes: 4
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
      - label:
          en: Not published
          pt_BR: Não publicados
        of: high watermark of database - high watermark of order-events
cluster:
    topics: [{name: database, partitions: 1}, {name: order-events, partitions: 1}]
apps:
  - producer: {name: checkout, topic: database, second.topic: $value}
steps:
  - processor: {name: relay, topic: database, output.topic: order-events, commit: after}
    only: cure
  - wait: 8s
    show: cluster
    point: {app: checkout}
    say:
      en: >-
        **checkout** must save each order in its database, and also announce it in the topic `order-events`.
        In this lesson, a topic named `database` stands in for that database.
      pt_BR: >-
        **checkout** precisa salvar cada pedido no seu banco de dados, e também anunciá-lo no tópico
        `order-events`. Nesta lição, um tópico chamado `database` faz o papel desse banco.
  - ask:
      en: >-
        It writes to the database first, and to Kafka a moment later. That is a **dual write**, and no
        transaction covers both. After a crash and a restart, do the two have the same orders?
      pt_BR: >-
        Ele escreve primeiro no banco e, um instante depois, no Kafka. Isso é uma **escrita dupla**, e nenhuma
        transação cobre as duas. Depois de uma queda e um reinício, os dois têm os mesmos pedidos?
    show: cluster
    point: {app: checkout}
    choices:
      - say:
          en: Yes, always
          pt_BR: Sim, sempre
        why:
          en: >-
            A crash can come between the two writes, and the restarted program does not know what was left to
            send.
          pt_BR: >-
            Uma queda pode acontecer entre as duas escritas, e o programa reiniciado não sabe o que faltou
            enviar.
      - say:
          en: Not always
          pt_BR: Nem sempre
    answer: 2
    only: cause
  - say:
      en: >-
        This time `checkout` writes only to the database: the order, and a note in a table called the outbox,
        in one database transaction. A **relay** reads those notes, sends each to Kafka, and then saves its
        position.
      pt_BR: >-
        Desta vez `checkout` só escreve no banco: o pedido e uma anotação em uma tabela chamada outbox, na
        mesma transação do banco. Um **relay** lê essas anotações, envia cada uma ao Kafka e depois salva a
        sua posição.
    show: cluster
    point: {app: relay}
    only: cure
  - prompt:
      en: Crash **checkout**. The lesson will start it again.
      pt_BR: Derrube **checkout**. A lição vai iniciá-lo de novo.
    show: cluster
    point: {app: checkout}
    crash-app: checkout
    hints:
      - en: Select `checkout`. Then click **Crash** in the inspector, the panel with its details.
        pt_BR: Selecione `checkout`. Depois clique em **Derrubar** no inspetor, o painel com os detalhes.
  - wait: 2s
  - start-app: checkout
  - wait: 3s
  - stop-app: checkout
  - wait: 3s
  - expect: records of database > records of order-events
    only: cause
    show: cluster
    point: {topic: order-events}
    say:
      en: >-
        The database has {records of database} orders, but **only {records of order-events} were announced**.
        The rest were between the two writes at the crash, and nothing will ever send them. Writing to Kafka
        first could announce orders that were never saved.
      pt_BR: >-
        O banco tem {records of database} pedidos, mas **só {records of order-events} foram anunciados**. Os
        demais estavam entre as duas escritas na hora da queda, e nada vai enviá-los. Escrever primeiro no
        Kafka poderia anunciar pedidos que nunca foram salvos.
  - expect: records of database == records of order-events
    only: cure
    show: cluster
    point: {topic: order-events}
    say:
      en: >-
        The database has {records of database} orders, and **all {records of order-events} were announced**.
        If the relay itself crashes, it may send an order twice, but it never misses one.
      pt_BR: >-
        O banco tem {records of database} pedidos, e **todos os {records of order-events} foram anunciados**.
        Se o próprio relay cair, ele pode enviar um pedido duas vezes, mas nunca deixa nenhum de fora.
  - say:
      en: >-
        The **outbox** pattern replaces the two writes with one, to the database, and lets a relay copy from
        there to Kafka. A common relay is Debezium, which follows the database's own list of changes.
      pt_BR: >-
        O padrão **outbox** troca as duas escritas por uma só, no banco, e deixa um relay copiar dali para o
        Kafka. Um relay comum é o Debezium, que acompanha a lista de alterações do próprio banco.
    show: cluster
    point: {topic: database}
recap:
  - en: A crash between two separate writes leaves a database and Kafka in disagreement.
    pt_BR: Uma queda entre duas escritas separadas deixa o banco de dados e o Kafka em desacordo.
  - en: With an outbox, the service writes once, and a relay delivers each message at least once.
    pt_BR: Com um outbox, o serviço escreve uma vez só, e um relay entrega cada mensagem pelo menos uma vez.
