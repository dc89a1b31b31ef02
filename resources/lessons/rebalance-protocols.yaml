title:
  en: Eager, cooperative and KIP-848
  pt_BR: Eager, cooperativo e KIP-848
summary:
  en: Three ways to make room for a new member.
  pt_BR: Três jeitos de abrir espaço para um novo membro.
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
    show: groups
    point: {group: eager}
    ask:
      en: >-
        Three groups of two members read six partitions. A third member needs two of them. In the group with
        the classic, eager protocol, how many partitions are taken from their owners?
      pt_BR: >-
        Três grupos de dois membros leem seis partições. Um terceiro membro precisa de duas delas. No grupo
        com o protocolo clássico, eager, quantas partições são tiradas dos seus donos?
    choices:
      - en: Two
        pt_BR: Duas
      - en: All six
        pt_BR: Todas as seis
    answer: 2
  - consumer: {name: eager-3, group.id: eager, topic: orders}
  - wait: 12s
  - expect: revoked of eager - eager == 6
    say:
      en: >-
        Members gave up {revoked of eager - eager} partitions. In an eager rebalance each member drops
        everything, and all wait for the slowest to join again. Then one of them works out the new assignment.
      pt_BR: >-
        Os membros abriram mão de {revoked of eager - eager} partições. Em um rebalanceamento eager, cada
        membro larga tudo, e todos esperam o mais lento entrar de novo. Então um deles calcula a nova
        atribuição.
  - consumer: {name: coop-3, group.id: cooperative, topic: orders, partition.assignment.strategy: cooperative-sticky}
  - wait: 12s
  - expect: revoked of cooperative - cooperative == 2
    point: {group: cooperative}
    say:
      en: >-
        With the cooperative-sticky assignor, they gave up {revoked of cooperative - cooperative}, and read on
        in the others. It takes two rounds, one to revoke and one to assign, and every member must still take
        part in both.
      pt_BR: >-
        Com o assignor cooperative-sticky, eles abriram mão de {revoked of cooperative - cooperative} e
        continuaram lendo as outras. São duas rodadas, uma para revogar e outra para atribuir, e todo membro
        ainda precisa participar das duas.
  - consumer: {name: modern-3, group.id: kip-848, topic: orders, group.protocol: consumer}
  - wait: 15s
  - expect: revoked of kip-848 - modern == 2 and idle members of kip-848 == 0
    point: {group: kip-848}
    say:
      en: >-
        With group.protocol=consumer, from KIP-848, they gave up {revoked of kip-848 - modern} as well, but
        there are no rounds. The broker works out the assignment, and tells each member its part in the answer
        to a heartbeat. A slow member holds up only its own partitions.
      pt_BR: >-
        Com group.protocol=consumer, da KIP-848, eles também abriram mão de {revoked of kip-848 - modern}, mas
        não há rodadas. O broker calcula a atribuição e informa a cada membro a sua parte na resposta a um
        heartbeat. Um membro lento só atrasa as próprias partições.
