title:
  en: An open transaction blocks readers
  pt_BR: Uma transação aberta bloqueia os leitores
summary:
  en: One hung producer holds back everybody's records.
  pt_BR: Um produtor travado segura os registros de todo mundo.
compare:
    setting: transaction.timeout.ms
    cause: 60000
    cure: 10000
    figures:
      - label:
          en: Held back
          pt_BR: Retidos
        of: high watermark of orders - last stable offset of orders
      - label:
          en: Readers stalled for
          pt_BR: Leitores parados por
        of: stall as duration
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
  - producer: {name: importer, topic: orders, records.per.second: 4, transactional.id: importer, transaction.records: 12,
               transaction.timeout.ms: $value}
  - consumer: {name: shipping, topic: orders, isolation.level: read_committed, commit: after}
steps:
  - wait: sent of importer >= 30
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        Two producers share this log, and importer writes in transactions. The last stable offset, now {last
        stable offset of orders}, is where the oldest open transaction begins. The group shipping reads with
        read_committed, and so only up to there.
      pt_BR: >-
        Dois produtores dividem este log, e importer escreve em transações. O last stable offset, agora {last
        stable offset of orders}, é onde começa a transação aberta mais antiga. O grupo shipping lê com
        read_committed e, por isso, só até ali.
  - ask:
      en: If importer hangs now, does shipping still get the records of checkout, which uses no transactions?
      pt_BR: Se importer travar agora, shipping ainda recebe os registros de checkout, que não usa transações?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
  - prompt:
      en: Make importer hang.
      pt_BR: Faça importer travar.
    point: {app: importer}
    hang-app: importer
  - let: {since: time, before: processed of shipping}
  - wait: 6s
  - expect: processed of shipping == before and high watermark of orders - last stable offset of orders > 25
    point: {partition: orders-0}
    say:
      en: >-
        Records are delivered in the order of their offsets, so all that follows the open transaction waits
        for it: {high watermark of orders - last stable offset of orders} records so far. The consumer looks
        healthy, and gets nothing.
      pt_BR: >-
        Os registros são entregues na ordem dos offsets, então tudo o que vem depois da transação aberta
        espera por ela: {high watermark of orders - last stable offset of orders} registros até agora. O
        consumidor parece saudável e não recebe nada.
  - wait: processed of shipping > before
  - let: {stall: time - since}
  - expect: stall > 55s
    only: cause
  - expect: stall < 22s
    only: cure
  - wait: 1s
    point: {event: transaction_aborted}
    say:
      en: >-
        After {stall as duration}, the coordinator aborted the transaction, for it had outlived
        transaction.timeout.ms=$value. A marker in the log says so, and shipping skipped its records. That
        timeout is how long one producer can stall all such readers.
      pt_BR: >-
        Depois de {stall as duration}, o coordenador abortou a transação, pois ela tinha passado de
        transaction.timeout.ms=$value. Um marcador no log registra isso, e shipping pulou os registros dela.
        Esse timeout é o tempo pelo qual um produtor pode travar todos esses leitores.
