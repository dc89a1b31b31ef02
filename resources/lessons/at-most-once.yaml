title:
  en: At most once, or at least once
  pt_BR: No máximo uma vez, ou pelo menos uma vez
summary:
  en: A consumer crashes halfway through its work. Does it matter when it committed?
  pt_BR: Um consumidor cai no meio do trabalho. Faz diferença quando ele commitou?
minutes: 5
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
  - let: {done: processed}
    show: topic
    point: {records: orders-0, from: done, to: done}
    say:
      en: >-
        A consumer does two things with the records of a poll: it processes them, and it commits. `billing`
        has polled {delivered} records and processed {processed}. It is now working on **this one**.
      pt_BR: >-
        Um consumidor faz duas coisas com os registros de um poll: processa-os e commita. `billing` recebeu
        {delivered} registros no poll e processou {processed}. Agora ele trabalha **neste aqui**.
  - ask:
      en: >-
        It commits before it processes, so its **committed offset is already {log end of orders - lag of
        billing}**. It crashes now, and starts again. What happens to the records of this poll?
      pt_BR: >-
        Ele commita antes de processar, então o seu **offset commitado já é {log end of orders - lag of
        billing}**. Ele cai agora e inicia de novo. O que acontece com os registros deste poll?
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    choices:
      - say:
          en: Some are never processed
          pt_BR: Alguns nunca são processados
      - say:
          en: Some are processed twice
          pt_BR: Alguns são processados de novo
        why:
          en: It starts again at its committed offset, which is already past all of them.
          pt_BR: Ele recomeça no seu offset commitado, que já está depois de todos eles.
      - say:
          en: Each is processed once
          pt_BR: Cada um é processado uma vez
        why:
          en: Kafka knows only the committed offset. It cannot tell how far the work really got.
          pt_BR: O Kafka só conhece o offset commitado. Ele não sabe até onde o trabalho realmente chegou.
    answer: 1
    only: cause
  - say:
      en: >-
        This time it commits after it has processed a whole poll. So it has **committed nothing yet**, and a
        restart would begin at offset 0.
      pt_BR: >-
        Desta vez ele commita depois de processar o poll inteiro. Por isso ele **ainda não commitou nada**, e
        um reinício começaria no offset 0.
    show: topic
    point: {records: orders-0, from: 0, to: 4}
    only: cure
  - prompt:
      en: Crash **billing**. The lesson will start it again.
      pt_BR: Derrube **billing**. A lição vai iniciá-lo de novo.
    show: topic
    point: {app: billing}
    crash-app: billing
    hints:
      - en: Select `billing`. Then click **Crash** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Derrubar** no inspetor, o painel com os detalhes.
  - start-app: billing
  - wait: 40s
  - expect: skipped > 20 and reprocessed == 0
    only: cause
    show: topic
    point: {records: orders-0, from: done + 1, to: done + 6}
    say:
      en: >-
        It went on from its committed offset. So **{skipped} orders, these among them, were never billed**,
        although the lag is {lag of billing}. Committing first is called "at most once": no record is
        processed twice, but some may be missed.
      pt_BR: >-
        Ele continuou do offset commitado. Assim, **{skipped} pedidos, entre eles estes, nunca foram
        cobrados**, embora o lag seja {lag of billing}. Commitar antes se chama "no máximo uma vez" (at most
        once): nenhum registro é processado duas vezes, mas alguns podem ficar de fora.
  - expect: skipped == 0 and reprocessed >= 20
    only: cure
    show: topic
    point: {records: orders-0, from: 0, to: 5}
    say:
      en: >-
        It began again at offset 0. So **{reprocessed} orders, these among them, were billed twice**.
        Committing afterwards is called "at least once": no record is missed, but some may be processed twice.
      pt_BR: >-
        Ele recomeçou no offset 0. Assim, **{reprocessed} pedidos, entre eles estes, foram cobrados duas
        vezes**. Commitar depois se chama "pelo menos uma vez" (at least once): nenhum registro fica de fora,
        mas alguns podem ser processados duas vezes.
  - say:
      en: >-
        The **ledger** shows {skipped} skipped, and {reprocessed} read again. A crash can always come between
        the work and the commit, so you must choose one of the two risks. Most systems commit afterwards, and
        make the work safe to repeat.
      pt_BR: >-
        O **ledger** mostra {skipped} pulados e {reprocessed} relidos. Uma queda sempre pode acontecer entre o
        trabalho e o commit, então é preciso escolher um dos dois riscos. A maioria dos sistemas commita
        depois e torna o trabalho seguro de repetir.
    show: health
    point: {control: ledger}
recap:
  - en: >-
      Commit before the work, and a crash can skip records: at most once.
    pt_BR: >-
      Com o commit antes do trabalho, uma queda pode pular registros: no máximo uma vez.
  - en: >-
      Commit after the work, and a crash can repeat records: at least once.
    pt_BR: >-
      Com o commit depois do trabalho, uma queda pode repetir registros: pelo menos uma vez.
