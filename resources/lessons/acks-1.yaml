title:
  en: acks=1 and a leader that dies
  pt_BR: acks=1 e um líder que morre
summary:
  en: The leader says yes before its followers have the record. Then it dies.
  pt_BR: O líder diz sim antes de os seguidores terem o registro. Depois ele morre.
minutes: 4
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
          en: Not yet known
          pt_BR: Ainda incertos
        of: awaited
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
        The producer checkout writes with acks=$value. With `1`, the leader acknowledges a record as soon as
        it has stored it. With `all`, it waits the moment that the followers need to copy it. To show that
        moment, the lesson will freeze both for two seconds.
      pt_BR: >-
        O produtor checkout escreve com acks=$value. Com `1`, o líder confirma um registro assim que o grava.
        Com `all`, espera o instante que os seguidores levam para copiá-lo. Para mostrar esse instante, a
        lição vai congelar os dois por dois segundos.
  - freeze: [one, other]
  - wait: 2s
  - ask:
      en: >-
        The producer was told that {acknowledged} records are safe, but the followers have only {high
        watermark of orders}. The leader dies, a follower takes over, and the old leader returns with its disk
        intact. Are the others saved?
      pt_BR: >-
        O produtor ouviu que {acknowledged} registros estão seguros, mas os seguidores só têm {high watermark
        of orders}. O líder morre, um seguidor assume, e o líder antigo volta com o disco intacto. Os outros
        se salvam?
    show: partitions
    point: {partition: orders-0}
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: >-
            They are on its disk, but it returns as a follower. A follower deletes whatever the new leader
            does not have.
          pt_BR: >-
            Eles estão no disco dele, mas ele volta como seguidor. Um seguidor apaga tudo o que o novo líder
            não tem.
      - say:
          en: No
          pt_BR: Não
    answer: 2
    only: cause
  - prompt:
      en: Kill broker {old}, the leader.
      pt_BR: Mate o broker {old}, o líder.
    show: partitions
    point: {node: old}
    kill: old
    hints:
      - en: Select broker {old}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {old}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - thaw: [one, other]
  - wait: leader of orders-0 != old and acknowledged == 60
  - start: old
  - wait: healthy and awaited == 0
  - wait: 2s
  - expect: lost > 3
    only: cause
    show: partitions
    point: {event: records_lost}
    say:
      en: >-
        Broker {leader of orders-0} was in the ISR, so it became the leader, without the newest records. The
        old leader returned as a follower, and cut its own log to match. That lost {lost} acknowledged
        records.
      pt_BR: >-
        O broker {leader of orders-0} estava no ISR, então virou o líder, sem os registros mais novos. O líder
        antigo voltou como seguidor e cortou o próprio log para ficar igual. Com isso, {lost} registros
        confirmados se perderam.
  - expect: lost == 0 and stored == 60
    only: cure
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        With `acks=all`, the leader could not acknowledge anything without its followers. So the producer
        still had those records, and sent them to the new leader. **All {stored} are stored.**
      pt_BR: >-
        Com `acks=all`, o líder não podia confirmar nada sem os seguidores. Então o produtor ainda tinha esses
        registros e os enviou ao novo líder. **Todos os {stored} estão gravados.**
recap:
  - en: >-
      With `acks=1`, an acknowledged record may exist on the leader alone. If another replica takes over then,
      the record is lost.
    pt_BR: >-
      Com `acks=1`, um registro confirmado pode existir só no líder. Se outra réplica assumir nessa hora, o
      registro se perde.
  - en: With `acks=all`, every in-sync replica has a record before it is acknowledged.
    pt_BR: Com `acks=all`, todas as réplicas em sincronia têm o registro antes de ele ser confirmado.
