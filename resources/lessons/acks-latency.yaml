title:
  en: What each acks level costs
  pt_BR: Quanto custa cada nível de acks
summary:
  en: Three producers ask for three levels of safety, and a stopwatch runs.
  pt_BR: Três produtores pedem três níveis de segurança, e um cronômetro corre.
minutes: 4
cluster:
    topics: [{name: orders, partitions: 1}]
steps:
  - say:
      en: >-
        A producer's setting `acks` says when a write counts as done. With `acks=0`, it waits for no
        acknowledgement. With `acks=1`, it waits until the **leader** has the record. With `acks=all`, it
        waits until the whole ISR has it.
      pt_BR: >-
        A configuração `acks` de um produtor diz quando uma escrita conta como feita. Com `acks=0`, ele não
        espera confirmação. Com `acks=1`, espera o **líder** ter o registro. Com `acks=all`, espera todo o ISR
        ter o registro.
    show: partitions
    point: {replica: orders-0, on: leader of orders-0}
  - delay:
      - {node: 1, by: 10}
      - {node: 2, by: 10}
      - {node: 3, by: 10}
      - {node: 1, peer: 2, by: 15}
      - {node: 1, peer: 3, by: 15}
      - {node: 2, peer: 3, by: 15}
    show: cluster
    point: {node: leader of orders-0}
    ask:
      en: >-
        The lesson has slowed the network. A round trip takes 10 ms from producer to broker, and 30 ms between
        brokers. With two followers, how much longer does `acks=all` take than `acks=1`?
      pt_BR: >-
        A lição deixou a rede mais lenta. Ida e volta levam 10 ms entre produtor e broker, e 30 ms entre
        brokers. Com dois seguidores, quanto `acks=all` demora a mais que `acks=1`?
    choices:
      - say:
          en: About 30 ms
          pt_BR: Cerca de 30 ms
      - say:
          en: About 60 ms
          pt_BR: Cerca de 60 ms
        why:
          en: The followers do not take turns. Both fetch from the leader at the same time.
          pt_BR: Os seguidores não se revezam. Os dois buscam no líder ao mesmo tempo.
      - say:
          en: About 0 ms
          pt_BR: Cerca de 0 ms
        why:
          en: >-
            The record must reach the followers, and the leader must hear that it did. That is one round trip.
          pt_BR: >-
            O registro precisa chegar aos seguidores, e o líder precisa saber disso. É uma viagem de ida e
            volta.
    answer: 1
  - producer: {name: acks-0, topic: orders, acks: 0, linger.ms: 0, records: 40}
  - wait: acknowledged == 40
  - producer: {name: acks-1, topic: orders, acks: 1, linger.ms: 0, records: 40}
  - wait: acknowledged == 80
  - producer: {name: acks-all, topic: orders, acks: all, linger.ms: 0, records: 40}
  - wait: acknowledged == 120
  - expect: latency of acks-0 < latency of acks-1 and latency of acks-all - latency of acks-1 > 25
  - expect: latency of acks-all - latency of acks-1 < 45
    show: wire
    point: {message: Produce}
    say:
      en: >-
        On average, a write took {latency of acks-0 as duration} with `acks=0`, {latency of acks-1 as
        duration} with `acks=1`, and **{latency of acks-all as duration}** with `acks=all`. Both followers
        fetch at once, so they add about one round trip between brokers. The lit request shows only the
        leader's share of its time.
      pt_BR: >-
        Em média, uma escrita levou {latency of acks-0 as duration} com `acks=0`, {latency of acks-1 as
        duration} com `acks=1` e **{latency of acks-all as duration}** com `acks=all`. Os dois seguidores
        buscam ao mesmo tempo, então acrescentam cerca de uma ida e volta entre brokers. A requisição em
        destaque mostra só a parte do tempo gasta no líder.
  - say:
      en: >-
        Only the producer saves time with a lower `acks`. Consumers must wait for the **high watermark** in
        any case. The Java producer's default is `acks=all`.
      pt_BR: >-
        Só o produtor ganha tempo com um `acks` menor. Os consumidores precisam esperar pelo **high
        watermark** de qualquer jeito. O padrão do produtor Java é `acks=all`.
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
recap:
  - en: >-
      `acks` chooses whom a producer waits for: nobody, the leader, or the whole ISR.
    pt_BR: >-
      `acks` escolhe por quem o produtor espera: por ninguém, pelo líder ou por todo o ISR.
  - en: >-
      `acks=all` costs about one more round trip between brokers. A lower value gets records to consumers no
      sooner.
    pt_BR: >-
      `acks=all` custa cerca de uma ida e volta a mais entre brokers. Um valor menor não faz os registros
      chegarem antes aos consumidores.
