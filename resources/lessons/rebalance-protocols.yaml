title:
  en: Eager, cooperative and KIP-848
  pt_BR: Eager, cooperativo e KIP-848
summary:
  en: Three ways to make room for a new member.
  pt_BR: Três jeitos de abrir espaço para um novo membro.
minutes: 5
cluster:
    topics: [{name: orders, partitions: 6}]
apps:
  - producer: {name: checkout, topic: orders}
  - consumer: {name: eager-1, group.id: eager, topic: orders}
  - consumer: {name: eager-2, group.id: eager, topic: orders}
  - consumer: {name: coop-1, group.id: cooperative, topic: orders, partition.assignment.strategy: cooperative-sticky}
  - consumer: {name: coop-2, group.id: cooperative, topic: orders, partition.assignment.strategy: cooperative-sticky}
  - consumer: {name: modern-1, group.id: kip-848, topic: orders, group.protocol: consumer}
  - consumer: {name: modern-2, group.id: kip-848, topic: orders, group.protocol: consumer}
steps:
  - wait: 20s
  - let: {eager: revoked of eager, cooperative: revoked of cooperative, modern: revoked of kip-848}
    show: topic
    point: {topic: orders}
    defines: [coordinator]
    say:
      en: >-
        Three groups read these six partitions, with two members each. A broker looks after each group, as its
        **coordinator**: it gets the members' heartbeats, and runs the rebalances. Each of these groups does
        its rebalances in another way.
      pt_BR: >-
        Três grupos leem estas seis partições, com dois membros cada. Um broker cuida de cada grupo, como seu
        **coordenador**: ele recebe os heartbeats dos membros e conduz os rebalanceamentos. Cada um destes
        grupos faz os seus de um jeito.
  - ask:
      en: >-
        The group **eager** uses the oldest way, still the Java consumer's default. A third member joins, and
        needs two partitions. How many partitions must the two old members stop reading?
      pt_BR: >-
        O grupo **eager** usa o jeito mais antigo, que ainda é o padrão do consumidor Java. Um terceiro membro
        entra e precisa de duas partições. Quantas partições os dois membros antigos têm de parar de ler?
    show: topic
    point: {group: eager}
    choices:
      - say:
          en: Just two
          pt_BR: Só duas
        why:
          en: Two would be enough, but the eager way takes everything back before it shares anything out.
          pt_BR: Duas bastariam, mas o jeito eager recolhe tudo antes de distribuir qualquer coisa.
      - say:
          en: All six
          pt_BR: Todas as seis
    answer: 2
  - consumer: {name: eager-3, group.id: eager, topic: orders}
  - wait: 12s
  - expect: revoked of eager - eager == 6
    show: groups
    point: {group: eager}
    say:
      en: >-
        They gave up **{revoked of eager - eager} partitions**. In an eager rebalance, every member drops
        everything, and nobody reads until all have joined again. On this page, each row shows a member's
        partitions over time, and an amber band is a rebalance.
      pt_BR: >-
        Eles largaram **{revoked of eager - eager} partições**. Em um rebalanceamento eager, todo membro larga
        tudo, e ninguém lê até que todos entrem de novo. Nesta página, cada linha mostra as partições de um
        membro ao longo do tempo, e uma faixa âmbar é um rebalanceamento.
  - consumer: {name: coop-3, group.id: cooperative, topic: orders, partition.assignment.strategy: cooperative-sticky}
  - wait: 12s
  - expect: revoked of cooperative - cooperative == 2
    show: groups
    point: {group: cooperative}
    say:
      en: >-
        The second group uses the strategy `cooperative-sticky`. For its third member, the others gave up only
        **{revoked of cooperative - cooperative} partitions**, and kept reading the rest. That takes two
        rounds, one to release and one to assign, and every member must join both.
      pt_BR: >-
        O segundo grupo usa a estratégia `cooperative-sticky`. Para o seu terceiro membro, os outros largaram
        só **{revoked of cooperative - cooperative} partições** e continuaram lendo as demais. Isso leva duas
        rodadas, uma para liberar e outra para atribuir, e todo membro precisa participar das duas.
  - consumer: {name: modern-3, group.id: kip-848, topic: orders, group.protocol: consumer}
  - wait: 15s
  - expect: revoked of kip-848 - modern == 2 and idle members of kip-848 == 0
    show: groups
    point: {group: kip-848}
    say:
      en: >-
        The third group uses `group.protocol=consumer`, known as KIP-848 and ready since Kafka 4.0. It too
        moved just **{revoked of kip-848 - modern} partitions**, but without rounds. The coordinator tells
        each member its share when it answers a heartbeat, so a slow member delays only its own partitions.
      pt_BR: >-
        O terceiro grupo usa `group.protocol=consumer`, conhecido como KIP-848 e pronto desde o Kafka 4.0. Ele
        também moveu só **{revoked of kip-848 - modern} partições**, mas sem rodadas. O coordenador diz a cada
        membro a sua parte ao responder a um heartbeat, então um membro lento só atrasa as próprias partições.
recap:
  - en: An eager rebalance pauses the whole group.
    pt_BR: Um rebalanceamento eager pausa o grupo inteiro.
  - en: The cooperative strategy and the newer consumer protocol pause only the partitions that move.
    pt_BR: >-
      A estratégia cooperativa e o protocolo consumer, mais novo, só pausam as partições que mudam de dono.
