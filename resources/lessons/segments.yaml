title:
  en: Segments, indexes and the page cache
  pt_BR: Segmentos, índices e o page cache
summary:
  en: What a partition is on disk, and why that is fast.
  pt_BR: O que é uma partição no disco, e por que isso é rápido.
cluster:
    brokers: 1
    controllers: 1
    topics: [{name: orders, partitions: 1, settings: {internal.segment.bytes: 16384}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 20, records: 200, value.bytes: 200}
  - consumer: {name: billing, topic: orders}
steps:
  - wait: acknowledged == 200
  - wait: 1s
  - expect: segments of orders > 2
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        On disk, this log of {bytes of orders as bytes} is {segments of orders} files, its segments, each
        named after its first offset. Only the last is written, and only at its end. They roll at 16 KiB here,
        and at 1 GiB by default.
      pt_BR: >-
        No disco, este log de {bytes of orders as bytes} são {segments of orders} arquivos, os seus segmentos,
        cada um com o nome do seu primeiro offset. Só o último recebe escritas, e só no final. Aqui eles rolam
        com 16 KiB; o padrão é 1 GiB.
  - say:
      en: >-
        To find an offset, the broker picks the segment by its name, searches a small index with one entry for
        about every 4 KiB, and scans on from there. Zoom in and select a record to see the entries that lead
        to it.
      pt_BR: >-
        Para achar um offset, o broker escolhe o segmento pelo nome, busca em um índice pequeno, com uma
        entrada a cada 4 KiB mais ou menos, e varre a partir dali. Aproxime o zoom e selecione um registro
        para ver as entradas que levam a ele.
  - show: wire
    say:
      en: >-
        A Fetch response carries batches exactly as they lie in the file. So the kernel can pass them from its
        page cache to the socket, and the broker never copies or parses them. That is zero-copy. With TLS it
        is lost, since the broker must encrypt.
      pt_BR: >-
        Uma resposta de Fetch leva os batches exatamente como estão no arquivo. Assim o kernel os passa do
        page cache para o socket, e o broker nunca os copia nem os interpreta. Isso é o zero-copy. Com TLS ele
        se perde, pois o broker precisa criptografar.
  - ask:
      en: >-
        The broker acknowledged {acknowledged} records without waiting for the disk, and it is the only
        broker. If you kill it now, what is lost?
      pt_BR: >-
        O broker confirmou {acknowledged} registros sem esperar pelo disco, e ele é o único broker. Se você
        matá-lo agora, o que se perde?
    show: cluster
    choices:
      - en: The newest records
        pt_BR: Os registros mais novos
      - en: Nothing
        pt_BR: Nada
    answer: 2
  - prompt:
      en: Kill broker 1. It will be started again.
      pt_BR: Mate o broker 1. Ele será iniciado de novo.
    point: {node: 1}
    kill: 1
  - wait: 2s
  - start: 1
  - wait: healthy
  - wait: 2s
  - expect: records of orders == 200 and lost == 0
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        All {records of orders} are there. The page cache belongs to the operating system, and outlives the
        process. A power cut is another matter, and against that Kafka relies on replicas on other machines
        rather than on fsync.
      pt_BR: >-
        Os {records of orders} estão lá. O page cache pertence ao sistema operacional e sobrevive ao processo.
        Uma queda de energia é outra história, e contra ela o Kafka conta com réplicas em outras máquinas, e
        não com o fsync.
