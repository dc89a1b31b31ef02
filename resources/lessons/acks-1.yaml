title:
  en: acks=1 loses data
  pt_BR: acks=1 perde dados
summary:
  en: The leader said yes, and died before anyone had copied the record.
  pt_BR: O líder disse sim e morreu antes que alguém copiasse o registro.
compare:
    setting: acks
    cause: 1
    cure: all
    figures:
      - label:
          en: Acknowledged
          pt_BR: Confirmados
        of: acknowledged
      - label:
          en: Stored
          pt_BR: Gravados
        of: stored
      - label:
          en: Lost
          pt_BR: Perdidos
        of: lost
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, acks: $value, records.per.second: 4, records: 60}
steps:
  - wait: 5s
  - let: {old: leader of orders-0, one: follower of orders-0, other: second follower of orders-0}
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        The producer checkout writes with acks=$value. With acks=1, the leader answers as soon as it has the
        record itself. Followers usually have it a moment later. To widen that moment, both will pause for two
        seconds.
      pt_BR: >-
        O produtor checkout escreve com acks=$value. Com acks=1, o líder responde assim que ele próprio tem o
        registro. Os seguidores costumam tê-lo um instante depois. Para alargar esse instante, os dois vão
        pausar por dois segundos.
  - freeze: [one, other]
  - wait: 2s
  - ask:
      en: >-
        The producer was told that {acknowledged} records are safe, and the followers have {high watermark of
        orders}. The leader dies, and comes back later with its disk intact. Are the others saved?
      pt_BR: >-
        O produtor ouviu que {acknowledged} registros estão seguros, e os seguidores têm {high watermark of
        orders}. O líder morre e volta depois, com o disco intacto. Os outros se salvam?
    choices:
      - en: Yes, from its disk
        pt_BR: Sim, pelo disco dele
      - en: No
        pt_BR: Não
    answer: 2
    only: cause
  - prompt:
      en: Kill broker {old}, the leader.
      pt_BR: Mate o broker {old}, o líder.
    point: {node: old}
    kill: old
  - thaw: [one, other]
  - wait: leader of orders-0 != old and acknowledged == 60
  - start: old
  - wait: healthy and awaited == 0
  - wait: 2s
  - expect: lost > 3
    only: cause
    point: {event: records_lost}
    say:
      en: >-
        Broker {leader of orders-0} was in the ISR, so it was elected, and its log is now the truth. The old
        leader came back and cut its own log to match. That lost {lost} acknowledged records.
      pt_BR: >-
        O broker {leader of orders-0} estava no ISR, então foi eleito, e o log dele agora é a verdade. O líder
        antigo voltou e cortou o próprio log para ficar igual. Com isso, {lost} registros confirmados se
        perderam.
  - expect: lost == 0 and stored == 60
    only: cure
    say:
      en: >-
        The leader could not answer without its followers. So the producer still had those records, and sent
        them to the new leader. All {stored} are stored.
      pt_BR: >-
        O líder não podia responder sem os seguidores. Então o produtor ainda tinha esses registros e os
        enviou ao novo líder. Os {stored} estão gravados.
