title:
  en: What each acks level costs
  pt_BR: Quanto custa cada nível de acks
summary:
  en: No wait, one trip to the leader, or a trip to the followers too.
  pt_BR: Nenhuma espera, uma viagem até o líder ou também uma até os seguidores.
cluster:
    topics: [{name: orders, partitions: 1}]
steps:
  - delay:
      - {node: 1, by: 10}
      - {node: 2, by: 10}
      - {node: 3, by: 10}
      - {node: 1, peer: 2, by: 15}
      - {node: 1, peer: 3, by: 15}
      - {node: 2, peer: 3, by: 15}
    show: cluster
    say:
      en: >-
        The setting acks says what a producer waits for: nothing, the leader's write, or the whole ISR's. To
        make that visible, the brokers here are 30 ms apart, there and back, and 10 ms from their clients.
      pt_BR: >-
        A configuração acks diz pelo que o produtor espera: por nada, pela escrita do líder ou pela de todo o
        ISR. Para deixar isso visível, aqui os brokers estão a 30 ms uns dos outros, ida e volta, e a 10 ms
        dos clientes.
  - ask:
      en: With acks=all, two followers must copy each record. How many trips between brokers does that add?
      pt_BR: >-
        Com acks=all, dois seguidores precisam copiar cada registro. Quantas viagens entre brokers isso
        acrescenta?
    choices:
      - en: One, as they fetch side by side
        pt_BR: Uma, pois eles buscam em paralelo
      - en: Two, one after the other
        pt_BR: Duas, uma depois da outra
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
    say:
      en: >-
        On average a record took {latency of acks-0 as duration} with acks=0, {latency of acks-1 as duration}
        with acks=1, and {latency of acks-all as duration} with acks=all. A follower's next Fetch is what
        tells the leader that it has the record.
      pt_BR: >-
        Em média, um registro levou {latency of acks-0 as duration} com acks=0, {latency of acks-1 as
        duration} com acks=1 e {latency of acks-all as duration} com acks=all. É o Fetch seguinte do seguidor
        que avisa ao líder que ele tem o registro.
  - say:
      en: >-
        Only the producer saves that time. Consumers wait for the high watermark whatever acks says. The
        default is acks=all, and the next lessons show what the others can lose.
      pt_BR: >-
        Só o produtor economiza esse tempo. Os consumidores esperam pelo high watermark, seja qual for o acks.
        O padrão é acks=all, e as próximas lições mostram o que os outros podem perder.
