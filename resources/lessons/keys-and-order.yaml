title:
  en: Keys, partitions and order
  pt_BR: Chaves, partições e ordem
summary:
  en: Order holds within a partition, and the key chooses the partition.
  pt_BR: A ordem vale dentro de uma partição, e a chave escolhe a partição.
cluster:
    topics: [{name: orders, partitions: 3}, {name: clicks, partitions: 3}]
steps:
  - show: partitions
    point: {topic: orders}
    say:
      en: >-
        The topic orders has {partitions of orders} partitions. They are separate logs, which different
        brokers lead and different consumers read. That is how Kafka scales, and it is why a topic has no
        single order.
      pt_BR: >-
        O tópico orders tem {partitions of orders} partições. São logs separados, liderados por brokers
        diferentes e lidos por consumidores diferentes. É assim que o Kafka escala, e é por isso que um tópico
        não tem uma ordem única.
  - prompt:
      en: Send a record to orders, with the key order-7.
      pt_BR: Envie um registro para orders, com a chave order-7.
    send: {topic: orders, key: order-7, value: created}
  - let: {home: written partition}
    ask:
      en: >-
        It went to partition {home}. Two more records about order-7 follow, "paid" and "shipped". Where do
        they go?
      pt_BR: >-
        Ele foi para a partição {home}. Vêm mais dois registros sobre order-7, "paid" e "shipped". Para onde
        eles vão?
    choices:
      - en: To the same partition
        pt_BR: Para a mesma partição
      - en: To the other two, in turn
        pt_BR: Para as outras duas, em rodízio
    answer: 1
  - send: [{topic: orders, key: order-7, value: paid}, {topic: orders, key: order-7, value: shipped}]
  - wait: 1s
  - expect: written partition == home and written offset == 2
    point: {topic: orders}
    show: records
    say:
      en: >-
        The producer hashes the key and takes the remainder by the number of partitions, so all three are in
        partition {home}, at offsets 0 to {written offset}. Nobody will read "shipped" before "paid". Give
        records the same key when their order matters.
      pt_BR: >-
        O produtor calcula o hash da chave e pega o resto da divisão pelo número de partições, então os três
        estão na partição {home}, nos offsets 0 a {written offset}. Ninguém vai ler "shipped" antes de "paid".
        Dê a mesma chave aos registros cuja ordem importa.
  - ask:
      en: Now a producer sends 30 small records without a key to the topic clicks. How are they spread?
      pt_BR: >-
        Agora um produtor envia 30 registros pequenos sem chave para o tópico clicks. Como eles se distribuem?
    show: partitions
    point: {topic: clicks}
    choices:
      - en: Ten to each partition
        pt_BR: Dez em cada partição
      - en: All to one partition
        pt_BR: Todos em uma partição
    answer: 2
  - producer: {name: website, topic: clicks, keys: 0, records: 30}
  - wait: high watermark of clicks == 30
  - expect: records of clicks-0 == 30 or records of clicks-1 == 30 or records of clicks-2 == 30
    say:
      en: >-
        The partitions got {records of clicks-0}, {records of clicks-1} and {records of clicks-2}. Without a
        key, the producer sticks to one partition until it has sent a batch's worth, 16 KiB by default, and
        then picks another. That makes fuller batches, and evens out over time.
      pt_BR: >-
        As partições receberam {records of clicks-0}, {records of clicks-1} e {records of clicks-2}. Sem
        chave, o produtor fica em uma partição até enviar o equivalente a um batch, 16 KiB por padrão, e então
        escolhe outra. Isso gera batches mais cheios e se equilibra com o tempo.
