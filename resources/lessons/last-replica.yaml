title:
  en: The last replica loses power
  pt_BR: A última réplica fica sem energia
summary:
  en: The followers are away when the leader's machine goes dark. Who should lead afterwards?
  pt_BR: Os seguidores estão fora quando a máquina do líder apaga. Quem deve liderar depois?
minutes: 5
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
      - label:
          en: Offline
          pt_BR: Offline
        of: offline partitions
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: $value}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, records: 160, value.bytes: 2000}
steps:
  - wait: 5s
  - let: {last: leader of orders-0, one: follower of orders-0, other: second follower of orders-0}
  - stop: [one, other]
  - wait: 5s
  - hang-app: checkout
  - wait: 1s
    show: partitions
    point: {replica: orders-0, on: last}
    say:
      en: >-
        This topic has `min.insync.replicas=$value`. The lesson has stopped both followers, and then paused
        the producer. **Broker {last}** is the last replica in the ISR, and its log holds {log end of orders}
        records.
      pt_BR: >-
        Este tópico tem `min.insync.replicas=$value`. A lição parou os dois seguidores e depois pausou o
        produtor. O **broker {last}** é a última réplica do ISR, e o seu log tem {log end of orders}
        registros.
  - ask:
      en: The power of broker {last} fails, and then it starts again. What does its log hold now?
      pt_BR: A energia do broker {last} cai, e depois ele inicia de novo. O que o log dele tem agora?
    show: partitions
    point: {replica: orders-0, on: last}
    choices:
      - say:
          en: All that it acknowledged
          pt_BR: Tudo o que ele confirmou
        why:
          en: A broker acknowledges records that are only in the page cache, and a power cut empties that.
          pt_BR: O broker confirma registros que estão só no page cache, e uma queda de energia o esvazia.
      - say:
          en: Maybe less than a follower's
          pt_BR: Talvez menos que um seguidor
    answer: 2
  - prompt:
      en: Cut the power of **broker {last}**. The lesson will then start it again.
      pt_BR: Corte a energia do **broker {last}**. Depois a lição o inicia de novo.
    show: cluster
    point: {node: last}
    power-cut: last
    hints:
      - en: Select broker {last}. Then click **Cut power…** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {last}. Depois clique em **Sem energia…** no inspetor, o painel com os detalhes.
  - start: last
  - wait: 5s
  - expect: log end of orders on last < log end of orders on other
    show: partitions
    point: {replica: orders-0, on: last}
    say:
      en: >-
        Whatever was only in the page cache is gone. **Broker {last} is back with {log end of orders on last}
        records**, while the stopped broker {other} has {log end of orders on other}. The controller knows
        that broker {last} did not shut down cleanly.
      pt_BR: >-
        O que estava só no page cache sumiu. **O broker {last} voltou com {log end of orders on last}
        registros**, enquanto o broker {other}, parado, tem {log end of orders on other}. O controller sabe
        que o broker {last} não foi desligado de forma limpa.
  - expect: leader of orders-0 == last
    only: cause
    show: partitions
    point: {replica: orders-0, on: last}
    say:
      en: >-
        With a minimum of 1, the leader had acknowledged records without its followers, so they are not
        complete either. The controller has no safe choice, and makes **broker {last}** the leader again.
      pt_BR: >-
        Com mínimo de 1, o líder tinha confirmado registros sem os seguidores, então eles também não estão
        completos. O controller não tem escolha segura, e faz do **broker {last}** o líder de novo.
  - expect: offline partitions == 1
    only: cure
    show: partitions
    point: {replica: orders-0, on: other}
    say:
      en: >-
        With a minimum of 2, nothing was acknowledged after **broker {other}** left. So that broker has every
        acknowledged record. Kafka remembers it as an "eligible leader replica", and the partition waits for
        it.
      pt_BR: >-
        Com mínimo de 2, nada foi confirmado depois que o **broker {other}** saiu. Logo, esse broker tem todos
        os registros confirmados. O Kafka o anota como réplica elegível ("eligible leader replica"), e a
        partição espera por ele.
  - start: [one, other]
  - resume-app: checkout
  - wait: healthy and sent == 160 and awaited == 0
  - wait: 5s
  - expect: lost > 0
    only: cause
    show: health
    point: {event: records_lost}
    say:
      en: >-
        The followers returned, and cut their logs to match the leader's. One power cut has **lost {lost}
        acknowledged records**.
      pt_BR: >-
        Os seguidores voltaram e cortaram os seus logs para ficarem iguais ao do líder. Uma só queda de
        energia **perdeu {lost} registros confirmados**.
  - expect: lost == 0 and records of orders == 160
    only: cure
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        The eligible replica returned and became the leader. Broker {last} fetched what it had lost from
        there, and **all {records of orders} records** are in the log.
      pt_BR: >-
        A réplica elegível voltou e virou o líder. O broker {last} buscou nela o que tinha perdido, e **todos
        os {records of orders} registros** estão no log.
recap:
  - en: After a power cut, a broker may have fewer records than it acknowledged.
    pt_BR: Depois de uma queda de energia, um broker pode ter menos registros do que confirmou.
  - en: With `min.insync.replicas=2`, another replica has them all, and the controller waits for that one.
    pt_BR: Com `min.insync.replicas=2`, outra réplica tem todos eles, e o controller espera por ela.
