title:
  en: A rack goes dark
  pt_BR: Um rack apaga
summary:
  en: Three replicas help only if they do not fail together.
  pt_BR: Três réplicas só ajudam se não falharem juntas.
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
    say:
      en: >-
        Six brokers stand in three racks, two in each. A rack, or a cloud's zone, shares its power and its
        network. Kafka knows of it only through the setting broker.rack, which here is: $value.
      pt_BR: >-
        Seis brokers ficam em três racks, dois em cada. Um rack, ou uma zona de nuvem, compartilha energia e
        rede. O Kafka só sabe dele pela configuração broker.rack, que aqui é: $value.
  - ask:
      en: >-
        Each partition has three replicas, and needs two. The rack of brokers 1 and 2 fails. Can all
        partitions still be written?
      pt_BR: >-
        Cada partição tem três réplicas e precisa de duas. O rack dos brokers 1 e 2 falha. Todas as partições
        ainda aceitam escritas?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
    only: cause
  - kill: [1, 2]
  - wait: 20s
  - expect: partitions below min isr > 0 and sent - acknowledged > 10
    only: cause
    say:
      en: >-
        The controller had placed replicas without knowing the racks. Partitions with two replicas in the dead
        rack refuse writes now: {partitions below min isr} of {partitions of orders}. The producer holds {sent
        - acknowledged} records that it cannot deliver.
      pt_BR: >-
        O controller tinha distribuído as réplicas sem conhecer os racks. As partições com duas réplicas no
        rack morto agora recusam escritas: {partitions below min isr} de {partitions of orders}. O produtor
        segura {sent - acknowledged} registros que não consegue entregar.
  - expect: partitions below min isr == 0 and sent - acknowledged < 5
    only: cure
    say:
      en: >-
        Each partition had one replica in each rack, so each has two left. After the elections, every write
        goes through.
      pt_BR: >-
        Cada partição tinha uma réplica em cada rack, então sobraram duas para cada uma. Depois das eleições,
        todas as escritas passam.
  - expect: lost == 0
    say:
      en: >-
        Set broker.rack before you create topics, since replicas do not move by themselves, and spread the
        controllers over the racks too.
      pt_BR: >-
        Defina o broker.rack antes de criar os tópicos, pois as réplicas não se movem sozinhas, e distribua
        também os controllers entre os racks.
