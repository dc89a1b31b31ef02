title:
  en: A rebalance storm
  pt_BR: Uma tempestade de rebalanceamentos
summary:
  en: Consumers that take too much at once are thrown out, again and again.
  pt_BR: Consumidores que pegam demais de uma vez são expulsos, repetidamente.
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
    show: groups
    point: {group: billing}
    say:
      en: >-
        Two consumers take 100 ms for each order. A consumer must poll again within max.poll.interval.ms,
        which is ten seconds here and five minutes by default. A poll returns up to max.poll.records, here
        $value. So far, all is well.
      pt_BR: >-
        Dois consumidores levam 100 ms em cada pedido. Um consumidor precisa chamar poll de novo dentro de
        max.poll.interval.ms, que aqui é dez segundos e por padrão é cinco minutos. Um poll devolve até
        max.poll.records, aqui $value. Até agora, tudo bem.
  - ask:
      en: >-
        A burst of 500 orders arrives, which is 25 seconds of work for each of them. What is the lag after a
        minute and a half?
      pt_BR: >-
        Chega uma rajada de 500 pedidos, o que dá 25 segundos de trabalho para cada um. Qual é o lag depois de
        um minuto e meio?
    choices:
      - en: None
        pt_BR: Nenhum
      - en: Still about 500
        pt_BR: Ainda cerca de 500
    answer: 2
    only: cause
  - producer: {name: flash-sale, topic: orders, records.per.second: 100000, records: 500}
  - wait: 90s
  - expect: reprocessed > 400 and lag of billing > 350 and events of rebalance_completed > 2
    only: cause
    point: {group: billing}
    say:
      en: >-
        Each poll took longer than the limit, so the consumer left the group, and its commit was refused. It
        joined again, and got the same records. After {events of rebalance_completed} rebalances, the lag is
        {lag of billing}, and orders were billed again {reprocessed} times.
      pt_BR: >-
        Cada poll demorou mais que o limite, então o consumidor saiu do grupo, e o seu commit foi recusado.
        Ele entrou de novo e recebeu os mesmos registros. Depois de {events of rebalance_completed}
        rebalanceamentos, o lag é {lag of billing}, e pedidos foram cobrados de novo {reprocessed} vezes.
  - expect: reprocessed == 0 and processed == 520 and lag of billing == 0
    only: cure
    point: {group: billing}
    say:
      en: Each poll was two seconds of work, and was committed. All {processed} orders were processed once.
      pt_BR: >-
        Cada poll foram dois segundos de trabalho, e teve o seu commit. Os {processed} pedidos foram
        processados uma vez.
  - say:
      en: >-
        Heartbeats do not help here: they come from another thread, and only show that the process lives. Keep
        max.poll.records times the slowest record's time well below max.poll.interval.ms.
      pt_BR: >-
        Os heartbeats não ajudam aqui: eles vêm de outra thread e só mostram que o processo está vivo.
        Mantenha max.poll.records vezes o tempo do registro mais lento bem abaixo de max.poll.interval.ms.
