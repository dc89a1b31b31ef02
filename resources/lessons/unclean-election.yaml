title:
  en: Unclean election
  pt_BR: Eleição suja (unclean)
summary:
  en: The only replica that is running is out of date. Should it lead?
  pt_BR: A única réplica no ar está desatualizada. Ela deve liderar?
minutes: 5
compare:
    setting: unclean.leader.election.enable
    cause: true
    cure: false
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
    topics:
      - {name: orders, partitions: 1, replicas: 2, settings: {min.insync.replicas: 1, unclean.leader.election.enable: $value}}
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, records: 160}
steps:
  - wait: 5s
  - let: {fresh: leader of orders-0, stale: follower of orders-0}
  - prompt:
      en: This partition has only two replicas. Kill **broker {stale}**, the follower.
      pt_BR: Esta partição tem só duas réplicas. Mate o **broker {stale}**, o seguidor.
    show: cluster
    point: {node: stale}
    kill: stale
    hints:
      - en: Select broker {stale}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {stale}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: isr of orders-0 == 1
  - wait: 3s
    show: partitions
    point: {replica: orders-0, on: stale}
    say:
      en: >-
        The leader went on alone, and has acknowledged {acknowledged} records. **Broker {stale}** has only
        {log end of orders on stale} of them, and is no longer in the ISR.
      pt_BR: >-
        O líder seguiu sozinho e já confirmou {acknowledged} registros. O **broker {stale}** tem só {log end
        of orders on stale} deles, e já não está no ISR.
  - prompt:
      en: >-
        Kill the leader, **broker {fresh}**, too. A partition without a leader is offline: nobody can write or
        read it.
      pt_BR: >-
        Mate também o líder, o **broker {fresh}**. Uma partição sem líder fica offline: ninguém consegue
        escrever nem ler nela.
    show: cluster
    point: {node: fresh}
    kill: fresh
    hints:
      - en: Select broker {fresh}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {fresh}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - say:
      en: >-
        The outdated broker {stale} will come back first. Making it the leader would be an **unclean
        election**. The setting `unclean.leader.election.enable` says whether that is allowed, and here it is
        `$value`.
      pt_BR: >-
        O broker {stale}, desatualizado, vai voltar primeiro. Torná-lo líder seria uma **eleição suja**. A
        configuração `unclean.leader.election.enable` diz se isso é permitido, e aqui ela é `$value`.
    show: partitions
    point: {replica: orders-0, on: stale}
    defines: [unclean-election]
  - start: stale
  - wait: 15s
  - expect: leader of orders-0 == stale
    only: cause
    show: partitions
    point: {replica: orders-0, on: stale}
    ask:
      en: >-
        Broker {stale} leads now, and takes writes again. The producer always used `acks=all`. When broker
        {fresh} returns, what happens to the records that only it has?
      pt_BR: >-
        Agora o broker {stale} lidera e voltou a aceitar escritas. O produtor sempre usou `acks=all`. Quando o
        broker {fresh} voltar, o que acontece com os registros que só ele tem?
    choices:
      - say:
          en: They are copied back
          pt_BR: São copiados de volta
        why:
          en: Records flow only from the leader to its followers, and the new leader has reused their offsets.
          pt_BR: >-
            Os registros só vão do líder para os seguidores, e o novo líder já reutilizou os offsets deles.
      - say:
          en: They are thrown away
          pt_BR: São jogados fora
    answer: 2
  - expect: offline partitions == 1
    only: cure
    show: partitions
    point: {replica: orders-0, on: stale}
    say:
      en: >-
        Broker {stale} is running, but it may lack records, so the controller does not make it the leader. The
        partition **stays offline** until broker {fresh} returns.
      pt_BR: >-
        O broker {stale} está rodando, mas podem lhe faltar registros, então o controller não o torna líder. A
        partição **fica offline** até o broker {fresh} voltar.
  - start: fresh
  - wait: healthy and sent == 160 and awaited == 0
  - wait: 5s
  - expect: lost > 30
    only: cause
    show: health
    point: {event: records_lost}
    say:
      en: >-
        Broker {fresh} returned as a follower, and cut its log to match the new leader's. Even with
        `acks=all`, **{lost} acknowledged records are lost**. Other records now have their offsets.
      pt_BR: >-
        O broker {fresh} voltou como seguidor e cortou o seu log para ficar igual ao do novo líder. Mesmo com
        `acks=all`, **{lost} registros confirmados se perderam**. Outros registros agora têm os offsets deles.
  - expect: lost == 0
    only: cure
    show: partitions
    point: {replica: orders-0, on: fresh}
    say:
      en: >-
        **Broker {fresh}** is back, with every record. The outage was longer, but nothing was lost.
      pt_BR: >-
        O **broker {fresh}** voltou, com todos os registros. A indisponibilidade foi maior, mas nada se
        perdeu.
recap:
  - en: When only an outdated replica is left, a partition must either stay offline or lose records.
    pt_BR: Quando só resta uma réplica desatualizada, a partição precisa ficar offline ou perder registros.
  - en: By default, Kafka stays offline. An unclean election chooses the loss.
    pt_BR: Por padrão, o Kafka fica offline. A eleição suja escolhe a perda.
