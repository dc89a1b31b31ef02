title:
  en: A rebalance storm
  pt_BR: Uma tempestade de rebalanceamentos
summary:
  en: Two healthy consumers meet a sudden burst of orders.
  pt_BR: Dois consumidores saudáveis encontram uma rajada repentina de pedidos.
minutes: 5
compare:
    setting: max.poll.records
    cause: 500
    cure: 20
    figures:
      - label:
          en: Rebalances
          pt_BR: Rebalanceamentos
        of: events of rebalance_completed
      - label:
          en: Processed again
          pt_BR: Reprocessados
        of: reprocessed
      - label:
          en: Lag
          pt_BR: Lag
        of: lag of billing
cluster:
    topics: [{name: orders, partitions: 2}]
apps:
  - consumer: {name: billing-1, group.id: billing, topic: orders, processing.ms: 100, commit: after,
               max.poll.interval.ms: 10000, max.poll.records: $value}
  - consumer: {name: billing-2, group.id: billing, topic: orders, processing.ms: 100, commit: after,
               max.poll.interval.ms: 10000, max.poll.records: $value}
  - producer: {name: checkout, topic: orders, records: 20}
steps:
  - wait: processed == 20
  - wait: 1s
    show: topic
    point: {group: billing}
    defines: [poll]
    say:
      en: >-
        Each member of **billing** works in a loop. It takes some records, which is called a poll, processes
        them, commits, and polls again. One poll returns at most `max.poll.records` records, here $value.
      pt_BR: >-
        Cada membro de **billing** trabalha em um laço. Ele pega alguns registros, o que se chama poll,
        processa-os, commita e faz outro poll. Um poll devolve no máximo `max.poll.records` registros, aqui
        $value.
  - say:
      en: >-
        The group's first rebalance gave each member a partition. One that does not poll within
        `max.poll.interval.ms` counts as stuck, and loses it. That is **ten seconds** here, and five minutes
        by default. Each order takes 100 ms.
      pt_BR: >-
        O primeiro rebalanceamento deu uma partição a cada membro. Quem não faz poll dentro de
        `max.poll.interval.ms` é dado como travado e a perde. São **dez segundos** aqui, e cinco minutos por
        padrão. Cada pedido leva 100 ms.
    show: topic
    point: {group: billing}
  - ask:
      en: >-
        A burst of 500 orders arrives, which is about 25 seconds of work for each member. What is the lag
        after a minute and a half?
      pt_BR: >-
        Chega uma rajada de 500 pedidos, o que dá uns 25 segundos de trabalho para cada membro. Qual é o lag
        depois de um minuto e meio?
    show: topic
    point: {group: billing}
    choices:
      - say:
          en: Close to 0
          pt_BR: Perto de 0
        why:
          en: >-
            There is time enough for the work. But each member takes its whole share in one poll, and so
            misses the limit of ten seconds.
          pt_BR: >-
            Há tempo de sobra para o trabalho. Mas cada membro pega toda a sua parte em um só poll, e assim
            estoura o limite de dez segundos.
      - say:
          en: Close to 500
          pt_BR: Perto de 500
    answer: 2
    only: cause
  - producer: {name: flash-sale, topic: orders, records.per.second: 100000, records: 500}
  - wait: 90s
  - expect: reprocessed > 400 and lag of billing > 350 and events of rebalance_completed > 2
    only: cause
    show: groups
    point: {group: billing}
    say:
      en: >-
        The **lag is still {lag of billing}**, because only a commit lowers it. Each poll was too much work,
        so the member dropped out, and its commit was refused. It joined again, and got the very same records.
      pt_BR: >-
        O **lag ainda é {lag of billing}**, pois só um commit o reduz. Cada poll era trabalho demais, então o
        membro caiu fora, e o seu commit foi recusado. Ele entrou de novo e recebeu os mesmos registros.
  - say:
      en: >-
        This is a rebalance storm: {events of rebalance_completed} rebalances, and **{reprocessed} repeated
        charges** for the same orders. Heartbeats do not prevent it. They are sent in the background, and show
        only that the program is alive.
      pt_BR: >-
        É uma tempestade: {events of rebalance_completed} rebalanceamentos e **{reprocessed} cobranças
        repetidas** dos mesmos pedidos. Os heartbeats não evitam isso. Eles são enviados em segundo plano e só
        mostram que o programa está vivo.
    only: cause
    show: health
    point: {control: ledger}
  - expect: reprocessed == 0 and processed == 520 and lag of billing == 0
    only: cure
    show: groups
    point: {group: billing}
    say:
      en: >-
        A burst of 500 orders arrived. Each poll was at most two seconds of work, and was committed in time.
        With the 20 earlier ones, **all {processed} orders** were processed once.
      pt_BR: >-
        Chegou uma rajada de 500 pedidos. Cada poll foi no máximo dois segundos de trabalho, e teve o seu
        commit a tempo. Com os 20 anteriores, **todos os {processed} pedidos** foram processados uma vez.
recap:
  - en: A consumer that takes too long between polls loses its partitions, and its work is done again.
    pt_BR: Um consumidor que demora demais entre dois polls perde as partições, e o seu trabalho é refeito.
  - en: Choose `max.poll.records` so that even a slow poll ends well within `max.poll.interval.ms`.
    pt_BR: >-
      Escolha `max.poll.records` de modo que até um poll lento termine bem antes de `max.poll.interval.ms`.
