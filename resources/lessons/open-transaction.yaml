title:
  en: A transaction that stays open
  pt_BR: Uma transação que fica aberta
summary:
  en: One producer hangs in the middle of a transaction. Who else notices?
  pt_BR: Um produtor trava no meio de uma transação. Quem mais percebe?
minutes: 5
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
    show: topic
    point: {topic: orders}
    say:
      en: >-
        Two producers write to this partition. `importer` uses transactions, and `checkout` does not. The
        group `shipping` reads with `read_committed`, so it gets a transaction's records only once that is
        committed.
      pt_BR: >-
        Dois produtores escrevem nesta partição. `importer` usa transações, e `checkout` não. O grupo
        `shipping` lê com `read_committed`, então só recebe os registros de uma transação depois que ela é
        commitada.
  - say:
      en: >-
        `importer` has a transaction open now. It begins at offset {last stable offset of orders}, the **last
        stable offset**. Before that offset, everything is settled: no record there can still be aborted.
      pt_BR: >-
        `importer` tem uma transação aberta agora. Ela começa no offset {last stable offset of orders}, o
        **last stable offset**. Antes desse offset, tudo está decidido: nenhum registro ali ainda pode ser
        abortado.
    show: topic
    point: {marker: last-stable-offset, partition: orders-0}
    defines: [last-stable-offset]
  - ask:
      en: >-
        If `importer` hangs now, does `shipping` still get the new records of **checkout**, which are in no
        transaction?
      pt_BR: >-
        Se `importer` travar agora, `shipping` ainda recebe os registros novos de **checkout**, que não estão
        em transação nenhuma?
    show: topic
    point: {app: checkout}
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: >-
            A consumer gets records in the order of their offsets. It cannot jump over the undecided ones and
            come back later.
          pt_BR: >-
            Um consumidor recebe os registros na ordem dos offsets. Ele não pode pular os indecisos e voltar a
            eles depois.
      - say:
          en: No
          pt_BR: Não
    answer: 2
  - prompt:
      en: Make **importer** hang.
      pt_BR: Faça **importer** travar.
    show: topic
    point: {app: importer}
    hang-app: importer
    hints:
      - en: Select `importer`. Then click **Hang** in the inspector, the panel with its details.
        pt_BR: Selecione `importer`. Depois clique em **Travar** no inspetor, o painel com os detalhes.
  - let: {since: time, before: processed of shipping}
  - wait: 6s
  - expect: processed of shipping == before and high watermark of orders - last stable offset of orders > 25
  - let: {start: last stable offset of orders}
    show: topic
    point: {marker: last-stable-offset, partition: orders-0}
    say:
      en: >-
        `shipping` cannot read past the **last stable offset**. So {high watermark of orders - last stable
        offset of orders} records are waiting, most of them from `checkout`. The consumer looks healthy, but
        gets nothing.
      pt_BR: >-
        `shipping` não pode ler além do **last stable offset**. Por isso há {high watermark of orders - last
        stable offset of orders} registros esperando, a maioria de `checkout`. O consumidor parece saudável,
        mas não recebe nada.
  - wait: processed of shipping > before
  - let: {stall: time - since}
  - expect: stall > 55s
    only: cause
  - expect: stall < 22s
    only: cure
  - wait: 1s
    show: topic
    point: {records: orders-0, from: start, to: start + 5}
    say:
      en: >-
        After **{stall as duration}**, the coordinator aborted the transaction, because it was older than
        `transaction.timeout.ms=$value`. Its records are struck through. `shipping` skipped them, and at last
        got those of `checkout`.
      pt_BR: >-
        Depois de **{stall as duration}**, o coordenador abortou a transação, pois ela tinha passado de
        `transaction.timeout.ms=$value`. Os registros dela estão riscados. `shipping` os pulou e enfim recebeu
        os de `checkout`.
recap:
  - en: >-
      An open transaction holds back every later record of its partition, for all `read_committed` consumers.
    pt_BR: >-
      Uma transação aberta segura todos os registros seguintes da partição, para todos os consumidores com
      `read_committed`.
  - en: >-
      Keep transactions short. `transaction.timeout.ms` limits how long a stuck producer can block those
      consumers.
    pt_BR: >-
      Mantenha as transações curtas. `transaction.timeout.ms` limita o tempo pelo qual um produtor travado
      pode bloquear esses consumidores.
