title:
  en: Unclean election
  pt_BR: Eleição suja (unclean)
summary:
  en: With only a stale replica left, choose between being down and losing data.
  pt_BR: Sobrando só uma réplica defasada, escolha entre ficar fora do ar e perder dados.
compare:
    setting: unclean.leader.election.enable
    cause: true
    cure: false
    figures:
      - label:
          en: Offline partitions
          pt_BR: Partições offline
        of: offline partitions
      - label:
          en: Acknowledged
          pt_BR: Confirmados
        of: acknowledged
      - label:
          en: Lost
          pt_BR: Perdidos
        of: lost
cluster:
    topics:
      - {name: orders, partitions: 1, replicas: 2, settings: {min.insync.replicas: 1, unclean.leader.election.enable: $value}}
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, records: 160}
steps:
  - wait: 5s
  - let: {fresh: leader of orders-0, stale: follower of orders-0}
  - prompt:
      en: This partition has two replicas. Kill broker {stale}, the follower.
      pt_BR: Esta partição tem duas réplicas. Mate o broker {stale}, o seguidor.
    show: partitions
    point: {node: stale}
    kill: stale
  - wait: isr of orders-0 == 1
  - wait: 3s
  - prompt:
      en: >-
        The leader went on alone, and has acknowledged {acknowledged} records. Kill broker {fresh} too. The
        follower will then come back first.
      pt_BR: >-
        O líder seguiu sozinho e já confirmou {acknowledged} registros. Mate também o broker {fresh}. Depois o
        seguidor volta primeiro.
    point: {node: fresh}
    kill: fresh
  - ask:
      en: >-
        Broker {stale} has only {log end of orders on stale} records, and is not in the ISR. With
        unclean.leader.election.enable=true, what happens when it is back?
      pt_BR: >-
        O broker {stale} tem só {log end of orders on stale} registros e não está no ISR. Com
        unclean.leader.election.enable=true, o que acontece quando ele volta?
    point: {partition: orders-0}
    choices:
      - en: The partition stays offline
        pt_BR: A partição continua offline
      - en: It leads, and the newer records are lost
        pt_BR: Ele lidera, e os registros mais novos se perdem
    answer: 2
    only: cause
  - start: stale
  - wait: 15s
  - expect: leader of orders-0 == stale
    only: cause
    say:
      en: >-
        The controller elected it all the same, and the partition takes writes again. They get offsets that
        other records once had, and that consumers may have read.
      pt_BR: >-
        O controller o elegeu mesmo assim, e a partição voltou a aceitar escritas. Elas ganham offsets que já
        foram de outros registros, e que consumidores podem ter lido.
  - expect: offline partitions == 1
    only: cure
    say:
      en: >-
        Broker {stale} is running, but it may lack records, so the controller does not elect it. The partition
        stays offline until broker {fresh} returns.
      pt_BR: >-
        O broker {stale} está rodando, mas podem lhe faltar registros, então o controller não o elege. A
        partição fica offline até o broker {fresh} voltar.
  - start: fresh
  - wait: healthy and sent == 160 and awaited == 0
  - wait: 5s
  - expect: lost > 30
    only: cause
    point: {event: records_lost}
    say:
      en: >-
        The old leader came back and cut its log to match. Even with acks=all, {lost} records are lost. That
        is why unclean election is off by default.
      pt_BR: >-
        O líder antigo voltou e cortou o seu log para ficar igual. Mesmo com acks=all, {lost} registros se
        perderam. É por isso que a eleição suja vem desligada por padrão.
  - expect: lost == 0
    only: cure
    say:
      en: The old leader is back, with every record. The outage was longer, and nothing was lost.
      pt_BR: O líder antigo voltou, com todos os registros. A indisponibilidade foi maior, e nada se perdeu.
