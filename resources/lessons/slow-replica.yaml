title:
  en: A slow replica, and too few replicas
  pt_BR: Uma réplica lenta, e réplicas de menos
summary:
  en: One follower falls behind, and then the other one stops.
  pt_BR: Um seguidor fica para trás, e depois o outro para.
minutes: 6
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: before, topic: orders, records: 30}
steps:
  - wait: acknowledged == 30
  - let: {slow: follower of orders-0, other: second follower of orders-0}
    show: partitions
    point: {replica: orders-0, on: slow}
    ask:
      en: >-
        A write with `acks=all` takes {latency as duration} here, and `min.insync.replicas` is 2. The lesson
        will make each fetch of **broker {slow}**, a follower, 300 ms slower. What happens to writes?
      pt_BR: >-
        Aqui uma escrita com `acks=all` leva {latency as duration}, e `min.insync.replicas` é 2. A lição vai
        deixar cada busca do **broker {slow}**, um seguidor, 300 ms mais lenta. O que acontece com as
        escritas?
    choices:
      - say:
          en: They stay fast
          pt_BR: Continuam rápidas
        why:
          en: >-
            Two fast replicas meet the minimum, but the leader waits for the whole ISR, and the slow follower
            is still in it.
          pt_BR: >-
            Duas réplicas rápidas atendem ao mínimo, mas o líder espera por todo o ISR, e o seguidor lento
            ainda está nele.
      - say:
          en: They get slow
          pt_BR: Ficam lentas
    answer: 2
  - slow-replica: {broker: slow, by: 300ms}
  - producer: {name: checkout, topic: orders, records.per.second: 2}
  - wait: 10s
  - expect: latency of checkout > 250 and isr of orders-0 == 3
    show: partitions
    point: {replica: orders-0, on: slow}
    say:
      en: >-
        Writes now take **{latency of checkout as duration}**. The leader waits for the whole ISR, not just
        for the minimum. So the slowest replica in the ISR sets the pace.
      pt_BR: >-
        Agora as escritas levam **{latency of checkout as duration}**. O líder espera por todo o ISR, e não só
        pelo mínimo. Assim, a réplica mais lenta do ISR dita o ritmo.
  - say:
      en: >-
        A follower stays in the ISR if it catches up at least once in 30 seconds, as `replica.lag.time.max.ms`
        says. The lesson will now make **broker {slow}** much slower than that.
      pt_BR: >-
        Um seguidor permanece no ISR se alcançar o líder pelo menos uma vez a cada 30 segundos, como manda
        `replica.lag.time.max.ms`. Agora a lição vai deixar o **broker {slow}** muito mais lento que isso.
    show: partitions
    point: {replica: orders-0, on: slow}
  - slow-replica: {broker: slow, by: 10min}
  - let: {since: time}
  - wait: isr of orders-0 == 2
  - let: {stall: time - since}
  - wait: 3s
  - expect: stall > 25s and sent - acknowledged < 3
    show: partitions
    point: {replica: orders-0, on: slow}
    defines: [under-replicated]
    say:
      en: >-
        Writes stalled for {stall as duration}. Then the leader asked the controller to drop broker {slow}
        from the ISR, and they became fast again. The partition is now **under-replicated**: only two of its
        three replicas are in sync.
      pt_BR: >-
        As escritas travaram por {stall as duration}. Então o líder pediu ao controller que tirasse o broker
        {slow} do ISR, e elas voltaram a ser rápidas. Agora a partição está **sub-replicada**: só duas das
        três réplicas estão em sincronia.
  - prompt:
      en: Now stop **broker {other}**, the healthy follower.
      pt_BR: Agora pare o **broker {other}**, o seguidor saudável.
    show: cluster
    point: {node: other}
    stop: other
    hints:
      - en: Select broker {other}. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {other}. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - producer: {name: careless, topic: orders, acks: 1, records.per.second: 2}
  - wait: 6s
  - expect: sent of checkout - acknowledged of checkout > 8 and log end of orders - high watermark of orders > 8
    show: partitions
    point: {replica: orders-0, on: leader of orders-0}
    say:
      en: >-
        The ISR is now the leader alone, which is below the minimum. So writes with `acks=all` are refused,
        and `checkout` holds {sent of checkout - acknowledged of checkout} records that it cannot deliver.
      pt_BR: >-
        Agora o ISR é só o líder, o que fica abaixo do mínimo. Por isso as escritas com `acks=all` são
        recusadas, e `checkout` segura {sent of checkout - acknowledged of checkout} registros que não
        consegue entregar.
  - say:
      en: >-
        Another producer, with `acks=1`, still got {acknowledged of careless} records in. But no consumer can
        read them. While the ISR is below the minimum, the **high watermark stops** too, here at {high
        watermark of orders}.
      pt_BR: >-
        Outro produtor, com `acks=1`, ainda gravou {acknowledged of careless} registros. Mas nenhum consumidor
        pode lê-los. Enquanto o ISR está abaixo do mínimo, o **high watermark também para**, aqui em {high
        watermark of orders}.
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
  - recover
  - wait: healthy and sent - acknowledged < 3
  - expect: lost == 0
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
    say:
      en: >-
        The lesson has repaired both followers. The refused records were sent again, the **high watermark has
        moved on to {high watermark of orders}**, and nothing was lost.
      pt_BR: >-
        A lição consertou os dois seguidores. Os registros recusados foram reenviados, o **high watermark
        avançou para {high watermark of orders}**, e nada se perdeu.
recap:
  - en: With `acks=all`, the slowest replica in the ISR sets the pace, until it is dropped.
    pt_BR: Com `acks=all`, a réplica mais lenta do ISR dita o ritmo, até ser removida.
  - en: >-
      Watch for under-replicated partitions: one more failure may stop their writes.
    pt_BR: >-
      Fique de olho nas partições sub-replicadas: mais uma falha pode parar as escritas delas.
