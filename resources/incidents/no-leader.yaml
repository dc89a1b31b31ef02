title:
  en: No leader steps in
  pt_BR: Nenhum líder assume
summary:
  en: A leader has died, and the failover never comes.
  pt_BR: Um líder morreu, e o failover nunca vem.
level: 3
cluster:
  topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, delivery.timeout.ms: 1800000, retry.backoff.ms: 1000}
keep: [acks]
steps:
  - wait: 10s
  - let: {first: leader of orders-0, one: follower of orders-0, other: second follower of orders-0}
  - let: {chief: active controller, deputy: standby controller}
symptom: sent - acknowledged > 160
page:
  show: cluster
  point: {partition: orders-0}
  say:
    en: >-
      The disk of broker {first} has failed for good. It led `orders-0`, and no broker has taken over, so {sent -
      acknowledged} orders wait. Get them written, and lose as few as you can.
    pt_BR: >-
      O disco do broker {first} falhou de vez. Ele liderava `orders-0`, e nenhum broker assumiu, então {sent -
      acknowledged} pedidos esperam. Faça com que sejam escritos, perdendo o mínimo possível.
mended: acknowledged of checkout > 30 and awaited < 10
hints:
  - en: >-
      An election needs somebody to hold it, and somebody who may win it. Look at the Quorum page, and at the
      partition’s ISR.
    pt_BR: Uma eleição precisa de quem a faça, e de quem possa vencê-la. Olhe a página Quórum, e o ISR da partição.
  - en: If no replica that runs was in sync, the topic’s `unclean.leader.election.enable` trades records for a leader.
    pt_BR: >-
      Se nenhuma réplica que está rodando estava em sincronia, o `unclean.leader.election.enable` do tópico troca
      registros por um líder.
causes:
  - id: controllers-down
    is:
      en: Most of the controllers are down.
      pt_BR: A maioria dos controllers caiu.
    steps:
      - kill: [deputy, chief]
        show: quorum
        say:
          en: >-
            Here it begins. Controllers {chief} and {deputy} die. Clients notice nothing, since they need no controller.
          pt_BR: >-
            É aqui que começa. Os controllers {chief} e {deputy} morrem. Os clientes não notam nada, pois não precisam
            de controller.
      - wait: 10s
      - &disk
        fill-disk: first
        show: cluster
        point: {node: first}
        say:
          en: Then the disk of the leader, broker {first}, fails.
          pt_BR: Então o disco do líder, o broker {first}, falha.
    evidence:
      show: quorum
      say:
        en: >-
          Two of the three controllers are down, so none is active. The metadata still names the dead broker as the
          leader.
        pt_BR: >-
          Dois dos três controllers caíram, então nenhum está ativo. Os metadados ainda apontam o broker morto como
          líder.
    cure:
      - start: [deputy, chief]
    remedy:
      en: >-
        Start the controllers. Once a majority is back, it fences the dead broker and elects a replica that is in sync.
      pt_BR: Inicie os controllers. Quando a maioria volta, ela barra o broker morto e elege uma réplica em sincronia.
  - id: controllers-stuck
    is:
      en: The controllers seem to run, but most of them do not answer.
      pt_BR: Os controllers parecem rodar, mas a maioria não responde.
    steps:
      - freeze: [deputy, chief]
        show: quorum
        say:
          en: Here it begins. Controllers {chief} and {deputy} share a machine, and it freezes. Clients notice nothing.
          pt_BR: >-
            É aqui que começa. Os controllers {chief} e {deputy} dividem uma máquina, e ela congela. Os clientes não
            notam nada.
      - wait: 10s
      - *disk
    evidence:
      show: quorum
      say:
        en: >-
          All three controllers seem to run, yet none is active and the metadata log stands still. On the Wire page, two
          of them never answer.
        pt_BR: >-
          Os três controllers parecem rodar, mas nenhum está ativo e o log de metadados está parado. Na página Rede,
          dois deles nunca respondem.
    cure:
      - kill: [deputy, chief]
      - start: [deputy, chief]
    remedy:
      en: Kill the silent controllers, and start them again. Never put a majority of them on one machine.
      pt_BR: Mate os controllers calados, e inicie-os de novo. Nunca ponha a maioria deles numa só máquina.
  - id: stale-replicas
    is:
      en: No replica that is left was in sync.
      pt_BR: Nenhuma das réplicas que restam estava em sincronia.
    steps:
      - configure-topic: {name: orders, settings: {min.insync.replicas: 1}}
      - stop: [one, other]
        show: cluster
        point: {partition: orders-0}
        say:
          en: >-
            Here it begins. Both followers are stopped for an upgrade. With `min.insync.replicas=1`, the leader goes on
            alone.
          pt_BR: >-
            É aqui que começa. Os dois seguidores são parados para uma atualização. Com `min.insync.replicas=1`, o líder
            segue sozinho.
      - wait: 10s
      - *disk
      - wait: 1s
      - start: [one, other]
    evidence:
      show: partitions
      point: {partition: orders-0}
      say:
        en: >-
          A controller is active, but the partition is offline. The replicas that run have shorter logs than the dead
          one.
        pt_BR: >-
          Há um controller ativo, mas a partição está offline. As réplicas que rodam têm logs mais curtos que a morta.
    cure:
      - configure-topic: {name: orders, settings: {unclean.leader.election.enable: true}}
    remedy:
      en: >-
        Allow an unclean election, and accept that the records which only the dead broker had are lost.
        `min.insync.replicas=2` prevents that choice.
      pt_BR: >-
        Permita uma eleição suja, e aceite que os registros que só o broker morto tinha se perdem.
        `min.insync.replicas=2` evita essa escolha.
