title:
  en: Keys, partitions and order
  pt_BR: Chaves, partições e ordem
summary:
  en: A topic with three partitions. Which record goes where, and in what order is it read?
  pt_BR: Um tópico com três partições. Que registro vai para onde, e em que ordem ele é lido?
minutes: 6
cluster:
    topics: [{name: orders, partitions: 3}]
apps:
  - consumer: {name: billing-1, group.id: billing, topic: orders, commit: after}
  - consumer: {name: billing-2, group.id: billing, topic: orders, commit: after}
  - consumer: {name: billing-3, group.id: billing, topic: orders, commit: after}
steps:
  - send:
      - {topic: orders, key: order-2, value: created}
      - {topic: orders, key: order-4, value: created}
      - {topic: orders, key: order-3, value: created}
      - {topic: orders, key: order-2, value: paid}
  - wait: members of billing == 3 and stable of billing
  - wait: 2s
    show: topic
    point: {topic: orders}
    say:
      en: >-
        One log can only be as fast as one broker. So this topic is split into **{partitions of orders}
        partitions**, which different brokers can serve. Each is a separate log, with its own offsets from 0.
      pt_BR: >-
        Um log só pode ser tão rápido quanto um broker. Por isso este tópico está dividido em **{partitions of
        orders} partições**, que brokers diferentes podem atender. Cada uma é um log separado, com os seus
        próprios offsets a partir de 0.
  - say:
      en: >-
        The group `billing` has {members of billing} consumers, called its **members**. Each reads one
        partition, at its own pace. So records in different partitions can be processed in any order.
      pt_BR: >-
        O grupo `billing` tem {members of billing} consumidores, chamados de **membros**. Cada um lê uma
        partição, no seu próprio ritmo. Assim, registros de partições diferentes podem ser processados em
        qualquer ordem.
    show: topic
    point: {group: billing}
    defines: [member]
  - send: {topic: orders, key: order-7, value: created}
  - wait: 1s
  - let: {home: written partition}
    show: topic
    point: {records: orders, key: order-7}
    ask:
      en: >-
        A new order, **order-7**, went to partition {home}. Two more records with that key follow, `paid` and
        `shipped`. Where do they go?
      pt_BR: >-
        Um novo pedido, **order-7**, foi para a partição {home}. Vêm mais dois registros com essa chave,
        `paid` e `shipped`. Para onde eles vão?
    choices:
      - say:
          en: To the same partition
          pt_BR: Para a mesma partição
      - say:
          en: To the other two, in turn
          pt_BR: Para as outras duas, em rodízio
        why:
          en: Then different members would read them, and the order could be shipped before it was paid.
          pt_BR: Assim, membros diferentes os leriam, e o pedido poderia ser despachado antes de ser pago.
      - say:
          en: To the emptiest partition
          pt_BR: Para a partição mais vazia
        why:
          en: The producer does not look at how full a partition is. It looks at the key.
          pt_BR: O produtor não olha o quanto uma partição está cheia. Ele olha a chave.
    answer: 1
  - send: [{topic: orders, key: order-7, value: paid}, {topic: orders, key: order-7, value: shipped}]
  - wait: 1s
  - expect: written partition == home and written offset == 2
    show: topic
    point: {records: orders, key: order-7}
    say:
      en: >-
        All three records with the key **order-7** went to partition {home}. One member reads that partition,
        so it sees them in the order of writing.
      pt_BR: >-
        Os três registros com a chave **order-7** foram para a partição {home}. Um só membro lê essa partição,
        então ele os vê na ordem em que foram escritos.
  - say:
      en: >-
        The producer turns the key into a number, its **hash**, and divides that by the number of partitions.
        The remainder is the partition. The same key always gives the same remainder, here {home}.
      pt_BR: >-
        O produtor transforma a chave em um número, o seu **hash**, e o divide pelo número de partições. O
        resto é a partição. A mesma chave sempre dá o mesmo resto, aqui {home}.
    show: topic
    point: {records: orders, key: order-7}
    defines: [hash]
  - let: {known: keys of orders-2}
  - prompt:
      en: >-
        Send a record to `orders` with a new key that lands in **partition 2**. Any such key counts, so try a
        few.
      pt_BR: >-
        Envie a `orders` um registro com uma chave nova que caia na **partição 2**. Qualquer chave assim vale,
        então tente algumas.
    show: topic
    point: {partition: orders-2}
    send: {topic: orders, key: order-8, value: created}
    goal: written partition == 2 and keys of orders-2 > known
    hints:
      - en: Click **Send a record…** and type any key. About one key in three lands in partition 2.
        pt_BR: >-
          Clique em **Enviar um registro…** e digite uma chave qualquer. Cerca de uma chave em cada três cai
          na partição 2.
      - en: Try the key `order-8`.
        pt_BR: Tente a chave `order-8`.
    near:
      - if: written partition != 2
        say:
          en: >-
            That record went to partition {written partition}. The same key would go there again, so try
            another.
          pt_BR: >-
            Esse registro foi para a partição {written partition}. A mesma chave iria para lá de novo, então
            tente outra.
      - if: written partition == 2
        say:
          en: That is the right partition, but the record has no new key. Try another key.
          pt_BR: A partição está certa, mas o registro não tem uma chave nova. Tente outra chave.
  - wait: 1s
    show: topic
    point: {records: orders-2, from: written offset, to: written offset}
    say:
      en: >-
        **Your record** is in partition {written partition}, at offset {written offset}. Many keys share a
        partition, but each key has only one.
      pt_BR: >-
        **O seu registro** está na partição {written partition}, no offset {written offset}. Muitas chaves
        dividem uma partição, mas cada chave tem uma só.
  - create-topic: {name: clicks, partitions: 3}
  - wait: 1s
  - ask:
      en: >-
        A key is optional. A website now sends 30 small records **without a key** to another topic, `clicks`.
        How are they spread over its partitions?
      pt_BR: >-
        A chave é opcional. Agora um site envia 30 registros pequenos **sem chave** para outro tópico,
        `clicks`. Como eles se distribuem pelas partições?
    show: topic
    point: {topic: clicks}
    choices:
      - say:
          en: Ten to each partition
          pt_BR: Dez em cada partição
        why:
          en: >-
            Old versions of Kafka's Java producer took turns like that. Sending many records together to one
            partition is cheaper.
          pt_BR: >-
            Versões antigas do produtor Java do Kafka faziam esse rodízio. Enviar muitos registros juntos para
            uma só partição sai mais barato.
      - say:
          en: All to one partition
          pt_BR: Todos em uma partição
    answer: 2
  - producer: {name: website, topic: clicks, keys: 0, records: 30}
  - wait: high watermark of clicks == 30
  - expect: records of clicks-0 == 30 or records of clicks-1 == 30 or records of clicks-2 == 30
    show: topic
    point: {topic: clicks}
    say:
      en: >-
        The partitions got {records of clicks-0}, {records of clicks-1} and {records of clicks-2} records.
        Without a key, the producer stays with one partition for about 16 KiB of records, and then picks
        again. Over time, that evens out.
      pt_BR: >-
        As partições receberam {records of clicks-0}, {records of clicks-1} e {records of clicks-2} registros.
        Sem chave, o produtor fica em uma partição por cerca de 16 KiB de registros e então escolhe de novo.
        Com o tempo, isso se equilibra.
recap:
  - en: Kafka keeps order within a partition, but not across a whole topic.
    pt_BR: O Kafka mantém a ordem dentro de uma partição, mas não no tópico inteiro.
  - en: The key's hash chooses the partition, so give records the same key when their order matters.
    pt_BR: O hash da chave escolhe a partição, então dê a mesma chave aos registros cuja ordem importa.
