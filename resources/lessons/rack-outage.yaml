title:
  en: A rack goes dark
  pt_BR: Um rack apaga
summary:
  en: Two of six brokers share a power supply, and fail together.
  pt_BR: Dois de seis brokers dividem a mesma fonte de energia, e falham juntos.
minutes: 3
compare:
    setting: broker.rack
    cause: unset
    cure: a,a,b,b,c,c
    figures:
      - label:
          en: Partitions below min ISR
          pt_BR: Partições abaixo do ISR mínimo
        of: partitions below min isr
      - label:
          en: Waiting records
          pt_BR: Registros à espera
        of: sent - acknowledged
cluster:
    brokers: 6
    racks: $value
    topics: [{name: orders, partitions: 6, replicas: 3, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 20}
steps:
  - wait: 5s
    show: cluster
    point: {control: brokers}
    say:
      en: >-
        These six brokers stand in three **racks**, two in each. The machines in a rack, or in a cloud's zone,
        share power and network, so they tend to fail together.
      pt_BR: >-
        Estes seis brokers ficam em três **racks**, dois em cada. As máquinas de um rack, ou de uma zona de
        nuvem, compartilham energia e rede, então tendem a falhar juntas.
  - ask:
      en: >-
        Nobody has told Kafka about the racks. Each of the six partitions has three replicas, and needs two to
        take writes. The rack of brokers 1 and 2 fails. Which partitions still take writes?
      pt_BR: >-
        Ninguém falou dos racks ao Kafka. Cada uma das seis partições tem três réplicas e precisa de duas para
        aceitar escritas. O rack dos brokers 1 e 2 falha. Quais partições ainda aceitam escritas?
    show: cluster
    point: {topic: orders}
    choices:
      - say:
          en: All of them
          pt_BR: Todas elas
        why:
          en: >-
            That needs each partition to have at most one replica in that rack, and Kafka did not know which
            brokers share one.
          pt_BR: >-
            Para isso, cada partição teria de ter no máximo uma réplica nesse rack, e o Kafka não sabia quais
            brokers ficam juntos.
      - say:
          en: Some of them
          pt_BR: Algumas delas
      - say:
          en: None of them
          pt_BR: Nenhuma delas
        why:
          en: Four brokers still run, and some partitions have two or three replicas on those.
          pt_BR: Quatro brokers continuam no ar, e algumas partições têm duas ou três réplicas neles.
    answer: 2
    only: cause
  - say:
      en: >-
        This time each broker has the setting `broker.rack`. So the controller put the three replicas of each
        partition in three different racks. The lesson will now kill brokers 1 and 2.
      pt_BR: >-
        Desta vez cada broker tem a configuração `broker.rack`. Por isso o controller pôs as três réplicas de
        cada partição em três racks diferentes. Agora a lição vai matar os brokers 1 e 2.
    show: cluster
    point: {topic: orders}
    only: cure
  - kill: [1, 2]
  - wait: 20s
  - expect: partitions below min isr > 0 and sent - acknowledged > 10
    only: cause
    show: cluster
    point: {topic: orders}
    say:
      en: >-
        **{partitions below min isr} of the {partitions of orders} partitions** had two replicas in the dead
        rack. With one replica left, a partition refuses writes. The producer holds {sent - acknowledged}
        records that it cannot deliver.
      pt_BR: >-
        Partições que tinham duas réplicas no rack morto: **{partitions below min isr} de {partitions of
        orders}**. Com uma só réplica, uma partição recusa escritas. O produtor segura {sent - acknowledged}
        registros que não consegue entregar.
  - expect: partitions below min isr == 0 and sent - acknowledged < 5
    only: cure
    show: cluster
    point: {topic: orders}
    say:
      en: >-
        Each partition lost one replica, and **has two left**. Once the new leaders were chosen, every write
        went through again.
      pt_BR: >-
        Cada partição perdeu uma réplica e **ficou com duas**. Escolhidos os novos líderes, todas as escritas
        voltaram a passar.
  - expect: lost == 0
    show: cluster
    point: {topic: orders}
    say:
      en: >-
        Set `broker.rack` on every broker before you create topics, because replicas do not move by themselves
        later. Spread the controllers over the racks too.
      pt_BR: >-
        Defina `broker.rack` em todos os brokers antes de criar os tópicos, pois as réplicas não se movem
        sozinhas depois. Distribua também os controllers entre os racks.
recap:
  - en: Replicas protect a partition only if they do not fail together.
    pt_BR: As réplicas só protegem uma partição se não falharem juntas.
  - en: With `broker.rack`, Kafka spreads each partition's replicas over the racks.
    pt_BR: Com `broker.rack`, o Kafka distribui as réplicas de cada partição entre os racks.
