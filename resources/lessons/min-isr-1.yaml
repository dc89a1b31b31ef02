title:
  en: acks=all with min.insync.replicas=1
  pt_BR: acks=all com min.insync.replicas=1
summary:
  en: How many brokers does "all" mean?
  pt_BR: Quantos brokers "todos" quer dizer?
minutes: 4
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
        Three replicas and `acks=all` sound safe. But the ISR can shrink. The setting `min.insync.replicas`
        says how small it may get before such writes are refused. Here it is $value, and Apache Kafka's
        default is 1.
      pt_BR: >-
        Três réplicas e `acks=all` parecem seguros. Mas o ISR pode encolher. A configuração
        `min.insync.replicas` diz até onde ele pode diminuir antes de essas escritas serem recusadas. Aqui ela
        é $value, e o padrão do Apache Kafka é 1.
  - ask:
      en: >-
        The lesson will stop both followers. With only the leader left, what happens to a write with
        `acks=all`?
      pt_BR: >-
        A lição vai parar os dois seguidores. Sobrando só o líder, o que acontece com uma escrita com
        `acks=all`?
    show: partitions
    point: {replica: orders-0, on: last}
    choices:
      - say:
          en: It is turned down
          pt_BR: Ela é recusada
        why:
          en: >-
            "All" means all replicas in the ISR, not all three. An ISR of one meets a minimum of 1.
          pt_BR: >-
            "Todos" são todas as réplicas do ISR, e não as três. Um ISR de uma réplica atende ao mínimo de 1.
      - say:
          en: It is acknowledged
          pt_BR: Ela é confirmada
    answer: 2
    only: cause
  - stop: [one, other]
  - wait: 1s
  - let: {before: acknowledged}
  - wait: 5s
  - expect: acknowledged - before > 15
    only: cause
    show: partitions
    point: {replica: orders-0, on: last}
    say:
      en: >-
        The ISR is now the leader alone, so "all" means one broker. It has acknowledged {acknowledged -
        before} more records, and they exist **only on broker {last}**.
      pt_BR: >-
        Agora o ISR é só o líder, então "todos" quer dizer um broker. Ele confirmou mais {acknowledged -
        before} registros, que existem **só no broker {last}**.
  - expect: acknowledged == before
    only: cure
    show: partitions
    point: {replica: orders-0, on: last}
    say:
      en: >-
        The lesson stopped both followers. The ISR is smaller than the minimum, so the leader refuses writes
        with the error `NOT_ENOUGH_REPLICAS`. The producer holds {sent - acknowledged} records, and keeps
        trying.
      pt_BR: >-
        A lição parou os dois seguidores. O ISR está menor que o mínimo, então o líder recusa escritas com o
        erro `NOT_ENOUGH_REPLICAS`. O produtor segura {sent - acknowledged} registros e continua tentando.
  - prompt:
      en: >-
        Now the disk of **broker {last}** fails. Wipe that disk. The lesson will then start all three brokers.
      pt_BR: >-
        Agora o disco do **broker {last}** falha. Apague esse disco. Depois a lição inicia os três brokers.
    show: cluster
    point: {node: last}
    wipe: last
    hints:
      - en: Select broker {last}. Then click **Wipe disk…** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {last}. Depois clique em **Apagar disco…** no inspetor, o painel com os detalhes.
  - start: [one, other, last]
  - wait: healthy and acknowledged == 100 and awaited == 0
  - wait: 5s
  - expect: lost > 15
    only: cause
    show: health
    point: {event: records_lost}
    say:
      en: >-
        Broker {last} came back empty. It had been the whole ISR, so it became the leader again, and the
        followers cut their logs to match. One failed disk has **lost {lost} acknowledged records**, in spite
        of three replicas and `acks=all`.
      pt_BR: >-
        O broker {last} voltou vazio. Ele era o ISR inteiro, então virou líder de novo, e os seguidores
        cortaram os seus logs para ficarem iguais. Um só disco com defeito **perdeu {lost} registros
        confirmados**, apesar das três réplicas e de `acks=all`.
  - expect: lost == 0 and records of orders == 100
    only: cure
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        Each acknowledged record was on at least two disks. The topic took no writes for a while, but it has
        **all {records of orders} records**.
      pt_BR: >-
        Cada registro confirmado estava em pelo menos dois discos. O tópico ficou um tempo sem aceitar
        escritas, mas tem **todos os {records of orders} registros**.
recap:
  - en: >-
      `acks=all` waits for the ISR, which may be a single broker.
    pt_BR: >-
      `acks=all` espera pelo ISR, que pode ser um único broker.
  - en: >-
      Use three replicas with `min.insync.replicas=2`. Then one broker can be down without stopping writes,
      and one disk can fail without losing any.
    pt_BR: >-
      Use três réplicas com `min.insync.replicas=2`. Assim um broker pode cair sem parar as escritas, e um
      disco pode falhar sem perder nenhuma.
