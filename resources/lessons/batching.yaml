title:
  en: Batching and compression
  pt_BR: Batches e compressão
summary:
  en: What a producer gains, and what it pays, by waiting before it sends.
  pt_BR: O que um produtor ganha, e o que paga, ao esperar antes de enviar.
minutes: 4
compare:
    setting: linger.ms
    cause: 0
    cure: 100
    figures:
      - label:
          en: Batches
          pt_BR: Batches
        of: batches of zstd
      - label:
          en: Size, plain
          pt_BR: Tamanho, sem compressão
        of: bytes of plain as bytes
      - label:
          en: Size, zstd
          pt_BR: Tamanho, com zstd
        of: bytes of zstd as bytes
      - label:
          en: Latency
          pt_BR: Latência
        of: latency as duration
cluster:
    topics: [{name: plain, partitions: 1}, {name: zstd, partitions: 1}]
steps:
  - say:
      en: >-
        A producer packs the records for one partition into a **batch**, and sends them together. The setting
        `linger.ms` says how many milliseconds it may wait for more records. Here that is $value.
      pt_BR: >-
        O produtor junta os registros de uma partição em um **batch**, ou lote, e os envia de uma vez. A
        configuração `linger.ms` diz quantos milissegundos ele pode esperar por mais registros. Aqui o valor é
        $value.
    show: topic
    point: {topic: plain}
    defines: [batch]
  - ask:
      en: >-
        A producer will send 100 records a second, with no waiting at all. How many records will a batch hold?
      pt_BR: >-
        Um produtor vai enviar 100 registros por segundo, sem espera nenhuma. Quantos registros um batch vai
        levar?
    show: topic
    point: {topic: plain}
    choices:
      - say:
          en: About one
          pt_BR: Cerca de um
      - say:
          en: About ten
          pt_BR: Cerca de dez
        why:
          en: Ten records take 100 ms to arrive, and this producer does not wait for them.
          pt_BR: Dez registros levam 100 ms para chegar, e este produtor não espera por eles.
      - say:
          en: About a hundred
          pt_BR: Cerca de cem
        why:
          en: The producer would have to wait a whole second to collect that many.
          pt_BR: O produtor teria de esperar um segundo inteiro para juntar tantos.
    answer: 1
    only: cause
  - producer:
      - {name: plain-writer, topic: plain, records.per.second: 100, records: 500, value.bytes: 100, linger.ms: $value}
      - {name: zstd-writer, topic: zstd, records.per.second: 100, records: 500, value.bytes: 100, linger.ms: $value,
         compression.type: zstd}
  - wait: acknowledged == 1000
  - wait: 1s
    show: topic
    point: {partition: plain-0}
    say:
      en: >-
        The {records of plain} records travelled in **{batches of plain} batches**. Each batch costs a request
        to the broker, and 61 bytes of bookkeeping on disk.
      pt_BR: >-
        Os {records of plain} registros viajaram em **{batches of plain} batches**. Cada batch custa uma
        requisição ao broker e 61 bytes de controle no disco.
  - expect: batches of zstd > 400
    only: cause
  - expect: batches of zstd < 70 and bytes of zstd * 3 < bytes of plain
    only: cure
  - say:
      en: >-
        A second producer sent the same amount, compressed with zstd. Its log takes **{bytes of zstd as
        bytes}**, against {bytes of plain as bytes} without compression. Each batch is compressed as a whole,
        so fuller batches shrink more. These records are mostly padding; yours will shrink less.
      pt_BR: >-
        Um segundo produtor enviou a mesma quantidade, comprimida com zstd. O log dele ocupa **{bytes of zstd
        as bytes}**, contra {bytes of plain as bytes} sem compressão. Cada batch é comprimido por inteiro,
        então batches mais cheios encolhem mais. Estes registros são quase só preenchimento; os seus vão
        encolher menos.
    show: partitions
    point: {segment: zstd-0, offset: 0}
  - say:
      en: >-
        The broker answers each batch with an **acknowledgement**, which means "it is written". On average, a
        record waited {latency as duration} for that. This wait, or latency, is the price of fuller batches.
        Since Kafka 4.0, `linger.ms` is 5 by default.
      pt_BR: >-
        O broker responde a cada batch com uma **confirmação**, que significa "está gravado". Em média, um
        registro esperou {latency as duration} por ela. Essa espera, ou latência, é o preço de batches mais
        cheios. Desde o Kafka 4.0, o padrão de `linger.ms` é 5.
    show: wire
    point: {message: Produce}
    defines: [acknowledgement]
recap:
  - en: Kafka sends, compresses and stores records in batches.
    pt_BR: O Kafka envia, comprime e grava registros em batches.
  - en: A higher `linger.ms` gives fewer requests and better compression, but each record waits longer.
    pt_BR: Um `linger.ms` maior dá menos requisições e melhor compressão, mas cada registro espera mais.
