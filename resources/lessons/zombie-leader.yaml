title:
  en: The zombie leader
  pt_BR: O líder zumbi
summary:
  en: Two brokers believe that they lead, and the epoch settles it.
  pt_BR: Dois brokers acreditam que lideram, e a época decide.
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
  - producer: {name: checkout, topic: orders, acks: $value, records.per.second: 4, records: 100}
steps:
  - wait: 5s
  - let: {zombie: leader of orders-0, old epoch: epoch of orders-0}
  - prompt:
      en: >-
        Broker {zombie} leads orders-0 in epoch {old epoch}. Isolate it from the other nodes. Clients will
        still reach it.
      pt_BR: >-
        O broker {zombie} lidera orders-0 na época {old epoch}. Isole-o dos outros nós. Os clientes ainda vão
        alcançá-lo.
    show: cluster
    point: {node: zombie}
    isolate: zombie
  - wait: leader of orders-0 != zombie
  - wait: 3s
  - expect: log end of orders on zombie > log end of orders
    say:
      en: >-
        The controller has made broker {leader of orders-0} the leader, in epoch {epoch of orders-0}. Nobody
        can tell broker {zombie}, which still believes that it leads, and the producer still writes to it.
      pt_BR: >-
        O controller fez do broker {leader of orders-0} o líder, na época {epoch of orders-0}. Ninguém
        consegue avisar o broker {zombie}, que ainda acredita que lidera, e o produtor continua escrevendo
        nele.
  - let: {tail: log end of orders on zombie - log end of orders}
    show: partitions
    point: {partition: orders-0}
    ask:
      en: >-
        The zombie's log is {tail} records longer than the new leader's. Which log wins when the network
        heals?
      pt_BR: >-
        O log do zumbi tem {tail} registros a mais que o do novo líder. Qual log vence quando a rede voltar?
    choices:
      - en: The longer one
        pt_BR: O mais longo
      - en: The new leader's
        pt_BR: O do novo líder
      - en: They are merged
        pt_BR: Eles são mesclados
    answer: 2
  - prompt:
      en: Heal the network, with Recover all.
      pt_BR: Restabeleça a rede, com Recuperar tudo.
    recover:
  - wait: healthy and acknowledged == 100 and awaited == 0
  - expect: events of log_truncated > 0
    point: {event: log_truncated}
    say:
      en: >-
        As a follower, broker {zombie} sent its last epoch with its first Fetch. The leader answered with the
        offset at which that epoch had ended, and the follower cut off everything after it.
      pt_BR: >-
        Como seguidor, o broker {zombie} enviou a sua última época no primeiro Fetch. O líder respondeu com o
        offset em que essa época tinha terminado, e o seguidor cortou tudo o que vinha depois.
  - expect: lost > 30
    only: cause
    say:
      en: >-
        With acks=1, the zombie had acknowledged that tail, so {lost} records are lost. No consumer ever saw
        them, since they lay above the high watermark.
      pt_BR: >-
        Com acks=1, o zumbi tinha confirmado essa cauda, então {lost} registros se perderam. Nenhum consumidor
        chegou a vê-los, pois estavam acima do high watermark.
  - expect: lost == 0 and stored == 100
    only: cure
    say:
      en: >-
        With acks=all, a zombie can acknowledge nothing: it cannot reach its followers, and only the
        controller may shrink the ISR. The producer sent those records again, and all {stored} are stored.
      pt_BR: >-
        Com acks=all, um zumbi não consegue confirmar nada: ele não alcança os seguidores, e só o controller
        pode encolher o ISR. O produtor reenviou esses registros, e os {stored} estão gravados.
