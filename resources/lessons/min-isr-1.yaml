title:
  en: acks=all with min.insync.replicas=1
  pt_BR: acks=all com min.insync.replicas=1
summary:
  en: All means all that are in sync, and that may be one.
  pt_BR: Todos são todos os que estão em sincronia, e pode ser um só.
compare:
    setting: min.insync.replicas
    cause: 1
    cure: 2
    figures:
      - label:
          en: Acknowledged
          pt_BR: Confirmados
        of: acknowledged
      - label:
          en: In the log
          pt_BR: No log
        of: high watermark of orders
      - label:
          en: Lost
          pt_BR: Perdidos
        of: lost
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: $value}}]
apps:
  - producer: {name: checkout, topic: orders, acks: all, records.per.second: 4, records: 100}
steps:
  - wait: 5s
  - let: {last: leader of orders-0, one: follower of orders-0, other: second follower of orders-0}
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        Three replicas and acks=all sound safe. This topic has min.insync.replicas=$value, where Apache
        Kafka's default is 1. Both followers will now be stopped.
      pt_BR: >-
        Três réplicas e acks=all parecem seguros. Este tópico tem min.insync.replicas=$value; o padrão do
        Apache Kafka é 1. Agora os dois seguidores serão parados.
  - ask:
      en: With only the leader left, what happens to a write with acks=all?
      pt_BR: Sobrando só o líder, o que acontece com uma escrita com acks=all?
    choices:
      - en: It is refused
        pt_BR: É recusada
      - en: It is acknowledged
        pt_BR: É confirmada
    answer: 2
    only: cause
  - stop: [one, other]
  - wait: 1s
  - let: {before: acknowledged}
  - wait: 5s
  - expect: acknowledged - before > 15
    only: cause
    say:
      en: >-
        The ISR is the leader alone, so "all" is one broker. It has acknowledged {acknowledged - before} more
        records, of which there is one copy.
      pt_BR: >-
        O ISR é só o líder, então "todos" é um broker. Ele confirmou mais {acknowledged - before} registros,
        dos quais existe uma única cópia.
  - expect: acknowledged == before
    only: cure
    say:
      en: >-
        The ISR is smaller than the minimum, so the leader answers NOT_ENOUGH_REPLICAS. The producer holds
        {sent - acknowledged} records, and keeps trying.
      pt_BR: >-
        O ISR está menor que o mínimo, então o líder responde NOT_ENOUGH_REPLICAS. O produtor segura {sent -
        acknowledged} registros e continua tentando.
  - prompt:
      en: Now the disk of broker {last} fails. Wipe it. Then all three will be started.
      pt_BR: Agora o disco do broker {last} falha. Apague-o. Depois os três serão iniciados.
    point: {node: last}
    wipe: last
  - start: [one, other, last]
  - wait: healthy and acknowledged == 100 and awaited == 0
  - wait: 5s
  - expect: lost > 15
    only: cause
    point: {event: records_lost}
    say:
      en: >-
        One disk failed, and {lost} acknowledged records are gone. Use three replicas with
        min.insync.replicas=2: one broker may then be down without stopping writes, and one disk may fail
        without losing any.
      pt_BR: >-
        Um disco falhou, e {lost} registros confirmados sumiram. Use três réplicas com min.insync.replicas=2:
        assim um broker pode cair sem parar as escritas, e um disco pode falhar sem perder nenhuma.
  - expect: lost == 0 and records of orders == 100
    only: cure
    say:
      en: >-
        Each acknowledged record was on at least two disks. The topic took no writes for a while, but it has
        all {records of orders} records.
      pt_BR: >-
        Cada registro confirmado estava em pelo menos dois discos. O tópico ficou um tempo sem aceitar
        escritas, mas tem os {records of orders} registros.
