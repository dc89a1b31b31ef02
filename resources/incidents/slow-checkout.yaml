title:
  en: Checkout is slow
  pt_BR: O checkout está lento
summary:
  en: No errors, no lag, and yet every customer waits.
  pt_BR: Sem erros, sem lag, e mesmo assim todo cliente espera.
level: 1
cluster:
  brokers: 4
  controllers: 1
  topics: [{name: orders, partitions: 1, replicas: 3, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
keep: [acks]
pick: {role: [follower, second follower], ms: [600, 800, 1000]}
steps:
  - wait: 20s
  - let: {one: $role of orders-0, first: leader of orders-0}
  - let: {other: follower of orders-0 + second follower of orders-0 - one}
  - let: {spare: 10 - first - one - other}
symptom: latency of checkout > 200ms and time > 45s
page:
  show: health
  say:
    en: >-
      `checkout` now waits {latency of checkout as duration} on average for each acknowledgement. Get that below 100 ms,
      with three replicas in sync.
    pt_BR: >-
      `checkout` agora espera em média {latency of checkout as duration} por confirmação. Traga isso para menos de 100
      ms, com três réplicas em sincronia.
mended: latency of checkout < 100ms and acknowledged of checkout > 30 and isr of orders-0 >= 3
hints:
  - en: >-
      A record waits in the producer, then for the followers, and then for the reply. On the Applications page, see how
      long the broker takes for a request.
    pt_BR: >-
      Um registro espera no produtor, depois pelos seguidores, e depois pela resposta. Na página Aplicações, veja quanto
      o broker demora em cada requisição.
  - en: >-
      Pause the run. The Partitions page shows whether a follower trails, and the Wire page shows when each request and
      reply travels.
    pt_BR: >-
      Pause a execução. A página Partições mostra se um seguidor fica para trás, e a página Rede mostra quando cada
      requisição e resposta viaja.
causes:
  - id: slow-follower
    is:
      en: A follower is slow, but still in sync.
      pt_BR: Um seguidor está lento, mas ainda em sincronia.
    steps:
      - slow-replica: {broker: one, by: $msms}
        show: cluster
        point: {node: one}
        say:
          en: Here it begins. Each fetch of broker {one}, a follower, now takes $ms ms longer.
          pt_BR: É aqui que começa. Cada fetch do broker {one}, um seguidor, agora leva $ms ms a mais.
    evidence:
      show: partitions
      point: {replica: orders-0, on: one}
      say:
        en: >-
          One follower is always a few records behind, and the high watermark waits for it. So the broker takes long
          over each Produce request.
        pt_BR: >-
          Um seguidor está sempre alguns registros atrás, e a high watermark espera por ele. Por isso o broker demora em
          cada requisição Produce.
    cure:
      - reassign: {partition: orders-0, to: [first, other, spare]}
    remedy:
      en: >-
        Move that follower’s replica to another broker. With `acks=all`, a write is as slow as the slowest replica in
        sync.
      pt_BR: >-
        Mova a réplica desse seguidor para outro broker. Com `acks=all`, uma escrita é tão lenta quanto a réplica em
        sincronia mais lenta.
  - id: slow-replies
    is:
      en: The leader’s replies are slow to reach its clients.
      pt_BR: As respostas do líder demoram a chegar aos clientes.
    steps:
      - delay: {node: first, by: $msms}
        show: cluster
        point: {node: first}
        say:
          en: Here it begins. The network from the leader, broker {first}, to its clients gets $ms ms slower.
          pt_BR: É aqui que começa. A rede do líder, o broker {first}, até os clientes fica $ms ms mais lenta.
    evidence:
      show: partitions
      point: {marker: high-watermark, partition: orders-0}
      say:
        en: >-
          All replicas keep up, the broker is quick with each request, and the producer sends at once. The time is lost
          on the way back.
        pt_BR: >-
          Todas as réplicas acompanham, o broker é rápido em cada requisição, e o produtor envia na hora. O tempo se
          perde no caminho de volta.
    cure:
      - reassign: {partition: orders-0, to: [one, other, spare]}
    remedy:
      en: >-
        Move the partition off that broker, so that another one leads. A broker’s own timings do not include the
        network.
      pt_BR: >-
        Tire a partição desse broker, para que outro lidere. Os tempos medidos pelo próprio broker não incluem a rede.
  - id: linger
    is:
      en: The producer holds its records back before it sends them.
      pt_BR: O produtor segura os registros antes de enviá-los.
    steps:
      - producer: {name: checkout, topic: orders, records.per.second: 4, linger.ms: $ms}
        show: topic
        point: {app: checkout}
        say:
          en: Here it begins. To get larger batches, somebody deploys `checkout` with `linger.ms=$ms`.
          pt_BR: É aqui que começa. Para ter batches maiores, alguém publica `checkout` com `linger.ms=$ms`.
    evidence:
      show: applications
      point: {client: checkout}
      say:
        en: The producer sends few requests, each with several records, and its settings have a long `linger.ms`.
        pt_BR: >-
          O produtor envia poucas requisições, cada uma com vários registros, e suas configurações têm um `linger.ms`
          longo.
    cure:
      - producer: {name: checkout, topic: orders, records.per.second: 4}
    remedy:
      en: Lower `linger.ms`. It buys larger batches with each record’s time.
      pt_BR: Reduza `linger.ms`. Ele compra batches maiores com o tempo de cada registro.
