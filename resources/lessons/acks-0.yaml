title:
  en: acks=0 loses data
  pt_BR: acks=0 perde dados
summary:
  en: A producer that asks for no answer never learns that nobody listens.
  pt_BR: Um produtor que não pede resposta nunca descobre que ninguém está ouvindo.
compare:
    setting: acks
    cause: 0
    cure: all
    figures:
      - label:
          en: Counted as done
          pt_BR: Dados como enviados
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
  - producer: {name: checkout, topic: orders, acks: $value, records: 120}
steps:
  - wait: 5s
  - let: {old: leader of orders-0}
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        The producer checkout writes with acks=$value. With acks=0, the broker sends no answer, and a record
        counts as done once it is in the socket.
      pt_BR: >-
        O produtor checkout escreve com acks=$value. Com acks=0, o broker não envia resposta, e um registro é
        dado como enviado assim que entra no socket.
  - ask:
      en: The leader will hang for three seconds, and then die. What does the producer do while it hangs?
      pt_BR: >-
        O líder vai travar por três segundos e depois morrer. O que o produtor faz enquanto ele está travado?
    choices:
      - en: It waits, and sends again
        pt_BR: Espera e reenvia
      - en: It goes on, and reports success
        pt_BR: Continua e informa sucesso
    answer: 2
    only: cause
  - prompt:
      en: Freeze broker {old}, the leader.
      pt_BR: Congele o broker {old}, o líder.
    point: {node: old}
    freeze: old
  - wait: 3s
  - prompt:
      en: >-
        The producer counts {acknowledged} records as done, and the log holds {log end of orders}. Now kill
        broker {old}.
      pt_BR: >-
        O produtor dá {acknowledged} registros como enviados, e o log tem {log end of orders}. Agora mate o
        broker {old}.
    point: {node: old}
    kill: old
  - wait: leader of orders-0 != old and acknowledged == 120
  - start: old
  - wait: healthy and awaited == 0
  - wait: 2s
  - expect: lost > 20
    only: cause
    point: {event: records_lost}
    say:
      en: >-
        The producer saw no error, yet {lost} records never got further than the dead broker's socket. That
        may do for metrics, where the next value replaces a missing one, but not for orders.
      pt_BR: >-
        O produtor não viu erro algum, mas {lost} registros nunca passaram do socket do broker morto. Isso
        pode servir para métricas, em que o próximo valor substitui o que faltou, mas não para pedidos.
  - expect: lost == 0 and stored == 120
    only: cure
    say:
      en: >-
        No answer came, so the producer kept its records and sent them to the new leader. All {stored} are
        stored.
      pt_BR: >-
        Não veio resposta, então o produtor guardou os registros e os enviou ao novo líder. Os {stored} estão
        gravados.
