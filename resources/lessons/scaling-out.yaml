title:
  en: Scaling out
  pt_BR: Escalando os consumidores
summary:
  en: Orders come faster than one consumer can bill them. How many consumers help?
  pt_BR: Os pedidos chegam mais rápido do que um consumidor consegue cobrar. Quantos consumidores ajudam?
minutes: 5
cluster:
    topics: [{name: orders, partitions: 4}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 25}
  - consumer: {name: billing-1, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
steps:
  - wait: 15s
  - expect: lag of billing > 150
    show: topic
    point: {topic: orders}
    say:
      en: >-
        Orders arrive at 25 a second, in four partitions. The group `billing` has one member, which reads all
        four and handles only 10 orders a second. Its **lag is already {lag of billing}**.
      pt_BR: >-
        Os pedidos chegam a 25 por segundo, em quatro partições. O grupo `billing` tem um só membro, que lê as
        quatro e só dá conta de 10 pedidos por segundo. O seu **lag já é {lag of billing}**.
  - prompt:
      en: Add a second member to the group **billing**.
      pt_BR: Adicione um segundo membro ao grupo **billing**.
    show: topic
    point: {group: billing}
    consumer: {name: billing-2, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
    goal: members of billing == 2
    control: addMember
    hints:
      - en: Select the group `billing`, and click **Add a member…** in the inspector.
        pt_BR: Selecione o grupo `billing` e clique em **Adicionar um membro…** no inspetor.
      - en: The form already has the first member's settings. Leave them, and click **Start it**.
        pt_BR: >-
          O formulário já vem com as configurações do primeiro membro. Deixe-as como estão e clique em
          **Iniciar**.
    near:
      - if: members of billing == 1
        say:
          en: The group still has one member. A consumer joins it only if its `group.id` is `billing`.
          pt_BR: >-
            O grupo ainda tem um só membro. Um consumidor só entra nele se o seu `group.id` for `billing`.
  - wait: 12s
  - expect: members of billing == 2
    show: topic
    point: {group: billing}
    defines: [rebalance]
    say:
      en: >-
        The group shared its partitions out again, two for each member. That is a **rebalance**. But two
        members are still too slow: the lag is {lag of billing}. The lesson will add two more.
      pt_BR: >-
        O grupo redistribuiu as partições, duas para cada membro. Isso é um **rebalanceamento**. Mas dois
        membros ainda são pouco: o lag é {lag of billing}. A lição vai adicionar mais dois.
  - consumer:
      - {name: billing-3, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
      - {name: billing-4, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
  - wait: lag of billing < 100
    show: topic
    point: {group: billing}
    ask:
      en: >-
        Four members, with one partition each, have brought the lag down to {lag of billing}. What will a
        fifth member do?
      pt_BR: >-
        Quatro membros, com uma partição cada, baixaram o lag para {lag of billing}. O que um quinto membro
        vai fazer?
    choices:
      - say:
          en: Share a busy partition
          pt_BR: Dividir uma partição cheia
        why:
          en: A partition has one reader in a group. With two, its records could be processed out of order.
          pt_BR: >-
            Uma partição tem um só leitor no grupo. Com dois, os seus registros poderiam ser processados fora
            de ordem.
      - say:
          en: Wait with no partition
          pt_BR: Esperar, sem partição
      - say:
          en: Get a new partition
          pt_BR: Ganhar uma partição nova
        why:
          en: Partitions belong to the topic. Joining a group never creates one.
          pt_BR: As partições pertencem ao tópico. Entrar em um grupo nunca cria uma.
    answer: 2
  - consumer: {name: billing-5, group.id: billing, topic: orders, processing.ms: 100, max.poll.records: 5, commit: after}
  - wait: 10s
  - expect: members of billing == 5 and idle members of billing == 1
    show: topic
    point: {group: billing}
    say:
      en: >-
        Of the {members of billing} members, **{idle members of billing} has no partition**. It is only a
        spare, which takes over if another member leaves.
      pt_BR: >-
        Dos {members of billing} membros, **{idle members of billing} não tem partição**. Ele é só um reserva,
        que assume se outro membro sair.
recap:
  - en: When a member joins or leaves, a rebalance shares the partitions out again.
    pt_BR: Quando um membro entra ou sai, um rebalanceamento redistribui as partições.
  - en: >-
      Each partition has one reader in a consumer group, so it can keep only as many members busy as there are
      partitions. The chapter Queues lifts that limit, at the price of the order.
    pt_BR: >-
      Cada partição tem um só leitor em um grupo de consumidores, então ele só ocupa tantos membros quantas
      forem as partições. O capítulo Filas tira esse limite, ao preço da ordem.
