title:
  en: Scaling out
  pt_BR: Escalando os consumidores
summary:
  en: A group shares its partitions, so the fifth consumer of four partitions is idle.
  pt_BR: Um grupo divide as suas partições, então o quinto consumidor de quatro partições fica ocioso.
cluster:
    topics: [{name: orders, partitions: 4}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 25}
  - consumer: {name: billing-1, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
steps:
  - wait: 15s
  - expect: lag of billing > 150
    show: groups
    point: {group: billing}
    say:
      en: >-
        Orders arrive at 25 a second, and the one consumer of the group billing manages 10. It owns all four
        partitions, and is {lag of billing} records behind.
      pt_BR: >-
        Os pedidos chegam a 25 por segundo, e o único consumidor do grupo billing dá conta de 10. Ele tem as
        quatro partições e está {lag of billing} registros atrasado.
  - prompt:
      en: Add a consumer named billing-2 to the same group.
      pt_BR: Adicione um consumidor chamado billing-2 ao mesmo grupo.
    consumer: {name: billing-2, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
  - wait: 12s
  - expect: members of billing == 2
    say:
      en: >-
        The group rebalanced, and each member has two partitions. A partition has one owner in a group, which
        is what keeps its order. The lag is {lag of billing} and still grows, so two more will join.
      pt_BR: >-
        O grupo rebalanceou, e cada membro tem duas partições. Uma partição tem um só dono no grupo, e é isso
        que mantém a sua ordem. O lag é {lag of billing} e ainda cresce, então mais dois vão entrar.
  - consumer:
      - {name: billing-3, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
      - {name: billing-4, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
  - wait: lag of billing < 100
  - ask:
      en: Four members bring the lag down. What will a fifth do?
      pt_BR: Quatro membros baixam o lag. O que um quinto vai fazer?
    choices:
      - en: Share the busiest partition
        pt_BR: Dividir a partição mais movimentada
      - en: Nothing
        pt_BR: Nada
    answer: 2
  - consumer: {name: billing-5, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
  - wait: 10s
  - expect: members of billing == 5 and idle members of billing == 1
    say:
      en: >-
        Of {members of billing} members, {idle members of billing} has no partition. It is only a spare. The
        number of partitions is the most consumers that a group can keep busy.
      pt_BR: >-
        De {members of billing} membros, {idle members of billing} não tem partição. É só um reserva. O número
        de partições é o máximo de consumidores que um grupo consegue manter ocupados.
