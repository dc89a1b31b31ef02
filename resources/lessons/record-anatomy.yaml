title:
  en: Inside a record
  pt_BR: Por dentro de um registro
summary:
  en: Headers, timestamps, and the arithmetic that picks a partition.
  pt_BR: Headers, timestamps e a conta que escolhe a partição.
minutes: 6
cluster:
    topics: [{name: orders, partitions: 3}]
steps:
  - send:
      topic: orders
      key: order-7
      value: created
      headers: [{key: source, value: mobile-app}]
  - wait: 1s
  - let: {home: written partition}
    show: records
    point: {records: orders, key: order-7}
    say:
      en: >-
        The Records page lists what a topic holds. To a broker, a record's **key and value** are just bytes.
        It never checks what they mean, so producers and consumers must agree on a format, such as text or
        JSON.
      pt_BR: >-
        A página Registros lista o que um tópico contém. Para o broker, **a chave e o valor** de um registro
        são só bytes. Ele nunca confere o que significam, então produtores e consumidores precisam combinar um
        formato, como texto ou JSON.
  - say:
      en: >-
        Click the row below to open it; `orders-{home}` there means partition {home} of `orders`. This record
        has a **header**, `source`. Headers are like notes on an envelope: they say where a record came from,
        or how to read it.
      pt_BR: >-
        Clique na linha abaixo para abri-la; ali, `orders-{home}` é a partição {home} de `orders`. Este
        registro tem um **header**, `source`. Headers são como anotações em um envelope: dizem de onde o
        registro veio ou como lê-lo.
    show: records
    point: {records: orders, key: order-7}
    defines: [header]
  - ask:
      en: >-
        The Time column shows each record's **timestamp**, which its producer sets. A phone with a wrong clock
        now sends `paid` for this order, stamped a day earlier. Where does that record go?
      pt_BR: >-
        A coluna de horário mostra o **timestamp** de cada registro, definido pelo produtor. Agora um celular
        com o relógio errado envia `paid` para este pedido, com data de um dia antes. Para onde vai esse
        registro?
    show: records
    point: {records: orders, key: order-7}
    defines: [timestamp]
    choices:
      - say:
          en: Before `created`
          pt_BR: Para antes de `created`
        why:
          en: A log is ordered by arrival. The broker never sorts it by timestamp.
          pt_BR: Um log é ordenado pela chegada. O broker nunca o ordena por timestamp.
      - say:
          en: After `created`
          pt_BR: Para depois de `created`
      - say:
          en: >-
            Nowhere: it is refused
          pt_BR: >-
            Nenhum lugar: é recusado
        why:
          en: By default, a broker accepts any timestamp in the past.
          pt_BR: Por padrão, o broker aceita qualquer timestamp no passado.
    answer: 2
  - send: {topic: orders, key: order-7, value: paid, timestamp: 1767139200000}
  - wait: 1s
  - expect: written partition == home and written offset == 1
    show: records
    point: {records: orders, key: order-7}
    say:
      en: >-
        `paid` has the earlier time, but it arrived later, so it got offset {written offset}. **Offsets decide
        the order**, and timestamps do not. Kafka uses timestamps for retention, and to find where to start
        reading from a given time.
      pt_BR: >-
        `paid` tem a data mais antiga, mas chegou depois, então ganhou o offset {written offset}. **Quem
        decide a ordem são os offsets**, e não os timestamps. O Kafka usa os timestamps na retenção e para
        achar onde começar a ler a partir de um horário.
  - let: {hash: 323129857}
  - expect: hash - hash / 3 * 3 == home
    show: topic
    point: {partition: "orders-{home}"}
    say:
      en: >-
        Why partition {home}? Kafka's Java producer hashes the key with a function named **murmur2**. For
        `order-7`, that gives {hash}. Divided by {partitions of orders} partitions, it leaves a remainder of
        {home}.
      pt_BR: >-
        Por que a partição {home}? O produtor Java do Kafka calcula o hash da chave com uma função chamada
        **murmur2**. Para `order-7`, ela dá {hash}. Dividido por {partitions of orders} partições, sobra o
        resto {home}.
  - prompt:
      en: >-
        Many Python and .NET programs use the library librdkafka, whose default hash is CRC-32. That puts
        `order-7` in **partition 2**. Do as it would: send the key `order-7` to that partition.
      pt_BR: >-
        Muitos programas em Python e .NET usam a biblioteca librdkafka, cujo hash padrão é o CRC-32. Ele põe
        `order-7` na **partição 2**. Faça como ela faria: envie a chave `order-7` para essa partição.
    show: topic
    point: {partition: orders-2}
    send: {topic: orders, partition: 2, key: order-7, value: shipped}
    goal: written partition == 2 and keys of orders-2 with order-7 > 0
    hints:
      - en: Click **Send a record…** The field **Partition** lets you choose the partition yourself.
        pt_BR: >-
          Clique em **Enviar um registro…** O campo **Partição** permite que você mesmo escolha a partição.
      - en: Set the partition to 2, the key to `order-7`, and the value to `shipped`.
        pt_BR: Ponha 2 na partição, `order-7` na chave e `shipped` no valor.
    near:
      - if: written partition != 2
        say:
          en: That record went to partition {written partition}. Set the field **Partition** to 2.
          pt_BR: Esse registro foi para a partição {written partition}. Ponha 2 no campo **Partição**.
      - if: written partition == 2
        say:
          en: That is the right partition, but the key must be `order-7`.
          pt_BR: A partição está certa, mas a chave precisa ser `order-7`.
  - wait: 1s
  - expect: records of orders-2 with order-7 > 0 and records of orders-1 with order-7 > 1
    show: topic
    point: {records: orders, key: order-7}
    say:
      en: >-
        The broker did not object. Now **order-7** is in two partitions, and its records can be read out of
        order. All producers of a topic must hash alike. In librdkafka, set `partitioner=murmur2_random` to
        match Java.
      pt_BR: >-
        O broker não reclamou. Agora **order-7** está em duas partições, e os seus registros podem ser lidos
        fora de ordem. Todos os produtores de um tópico precisam usar o mesmo hash. No librdkafka, use
        `partitioner=murmur2_random` para ficar igual ao Java.
recap:
  - en: >-
      A record has a key, a value, headers and a timestamp. The broker gives it its offset, which alone
      decides the order.
    pt_BR: >-
      Um registro tem chave, valor, headers e timestamp. O broker lhe dá o offset, e só ele decide a ordem.
  - en: >-
      The producer chooses the partition, not the broker. So all producers of a topic must use the same hash.
    pt_BR: >-
      Quem escolhe a partição é o produtor, e não o broker. Por isso todos os produtores de um tópico precisam
      usar o mesmo hash.
