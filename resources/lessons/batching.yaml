title:
  en: Batching and compression
  pt_BR: Batches e compressão
summary:
  en: Waiting a moment makes fewer, smaller writes.
  pt_BR: Esperar um instante gera menos escritas, e menores.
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
  - show: partitions
    point: {partition: zstd-0}
    say:
      en: >-
        Kafka sends, stores and serves batches, never single records. A producer waits up to linger.ms for a
        batch to fill. Here that is $value, and two producers will send 100 records a second each, one of them
        with zstd.
      pt_BR: >-
        O Kafka envia, grava e serve batches, nunca registros avulsos. Um produtor espera até linger.ms para
        um batch encher. Aqui o valor é $value, e dois produtores vão enviar 100 registros por segundo cada,
        um deles com zstd.
  - ask:
      en: With no waiting at all, how many records does a batch hold at this pace?
      pt_BR: Sem espera nenhuma, quantos registros um batch leva neste ritmo?
    choices:
      - en: About one
        pt_BR: Cerca de um
      - en: About ten
        pt_BR: Cerca de dez
      - en: As many as fit in batch.size
        pt_BR: Quantos couberem em batch.size
    answer: 1
    only: cause
  - producer:
      - {name: plain-writer, topic: plain, records.per.second: 100, records: 500, value.bytes: 100, linger.ms: $value}
      - {name: zstd-writer, topic: zstd, records.per.second: 100, records: 500, value.bytes: 100, linger.ms: $value,
         compression.type: zstd}
  - wait: acknowledged == 1000
  - wait: 1s
    say:
      en: >-
        The {records of zstd} records left in {batches of zstd} batches. They take {bytes of plain as bytes}
        plain, and {bytes of zstd as bytes} with zstd. A record waited {latency as duration} for its
        acknowledgement, on average.
      pt_BR: >-
        Os {records of zstd} registros saíram em {batches of zstd} batches. Eles ocupam {bytes of plain as
        bytes} sem compressão e {bytes of zstd as bytes} com zstd. Um registro esperou em média {latency as
        duration} pela confirmação.
  - expect: batches of zstd > 400
    only: cause
  - expect: batches of zstd < 70 and bytes of zstd * 3 < bytes of plain
    only: cure
  - say:
      en: >-
        Each batch has a header of 61 bytes and is compressed as a whole, so compression pays when batches are
        full. These records are mostly padding, and yours will shrink less. Since Kafka 4.0, linger.ms is 5 by
        default.
      pt_BR: >-
        Cada batch tem um cabeçalho de 61 bytes e é comprimido por inteiro, então a compressão compensa quando
        os batches estão cheios. Estes registros são quase só preenchimento, e os seus vão encolher menos.
        Desde o Kafka 4.0, o padrão de linger.ms é 5.
