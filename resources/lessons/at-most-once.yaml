title:
  en: At most once, or at least once
  pt_BR: No máximo uma vez, ou pelo menos uma vez
summary:
  en: Commit before the work and a crash skips. Commit after it and a crash repeats.
  pt_BR: Com o commit antes do trabalho, uma queda pula. Com o commit depois, ela repete.
compare:
    setting: commit
    cause: before
    cure: after
    figures:
      - label:
          en: Processed
          pt_BR: Processados
        of: processed
      - label:
          en: Skipped
          pt_BR: Pulados
        of: skipped
      - label:
          en: Processed again
          pt_BR: Reprocessados
        of: reprocessed
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 100, records: 100}
steps:
  - wait: acknowledged == 100
  - consumer: {name: billing, topic: orders, commit: $value, processing.ms: 200, max.poll.records: 50,
               session.timeout.ms: 10000}
  - wait: processed >= 20
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        A consumer does two things with what it polls: it processes the records, and it commits their offsets.
        This one, with commit=$value, has polled {delivered} records and processed {processed}. Its marker
        stands at {log end of orders - lag of billing}.
      pt_BR: >-
        Um consumidor faz duas coisas com o que recebe no poll: processa os registros e commita os offsets.
        Este, com commit=$value, recebeu {delivered} registros e processou {processed}. O seu marcador está em
        {log end of orders - lag of billing}.
  - ask:
      en: It crashes now, and is started again. What becomes of those {delivered} records?
      pt_BR: Ele cai agora e é iniciado de novo. O que acontece com esses {delivered} registros?
    choices:
      - en: Some are never processed
        pt_BR: Alguns nunca são processados
      - en: Some are processed twice
        pt_BR: Alguns são processados duas vezes
    answer: 1
    only: cause
  - prompt:
      en: Crash the application billing.
      pt_BR: Derrube a aplicação billing.
    point: {app: billing}
    crash-app: billing
  - start-app: billing
  - wait: 40s
  - expect: skipped > 20 and reprocessed == 0
    only: cause
    point: {event: records_skipped}
    say:
      en: >-
        It went on from its committed offset, so {skipped} orders were never billed, and the lag of {lag of
        billing} shows nothing wrong. That is at most once.
      pt_BR: >-
        Ele continuou do offset commitado, então {skipped} pedidos nunca foram cobrados, e o lag de {lag of
        billing} não mostra nada de errado. Isso é o at most once.
  - expect: skipped == 0 and reprocessed >= 20
    only: cure
    point: {event: records_reprocessed}
    say:
      en: >-
        Nothing was committed, so it began again, and billed {reprocessed} orders a second time. That is at
        least once.
      pt_BR: >-
        Nada tinha sido commitado, então ele recomeçou e cobrou {reprocessed} pedidos pela segunda vez. Isso é
        o at least once.
  - say:
      en: >-
        A crash can always fall between the two. Most systems commit afterwards, and make the work safe to
        repeat, for instance with the order's id as a unique key in their database.
      pt_BR: >-
        Uma queda sempre pode acontecer entre as duas coisas. A maioria dos sistemas commita depois e torna o
        trabalho seguro de repetir, por exemplo com o id do pedido como chave única no banco de dados.
