title:
  en: Leader, ISR and high watermark
  pt_BR: Líder, ISR e high watermark
summary:
  en: A record can be read once every in-sync replica has it.
  pt_BR: Um registro pode ser lido quando todas as réplicas em sincronia o têm.
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, acks: 1}
steps:
  - wait: 5s
  - let: {follower broker: follower of orders-0}
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        Broker {leader of orders-0} leads this partition and takes all writes. The other two fetch from it,
        much as consumers do. Those that keep up form, with the leader, the in-sync replicas, or ISR. The high
        watermark marks what all of the ISR has, and consumers read only below it.
      pt_BR: >-
        O broker {leader of orders-0} lidera esta partição e recebe todas as escritas. Os outros dois buscam
        dados nele, quase como consumidores. Os que acompanham formam, com o líder, as réplicas em sincronia,
        o ISR. O high watermark marca o que todo o ISR tem, e os consumidores só leem abaixo dele.
  - ask:
      en: >-
        One follower freezes, while the leader and the other follower go on. What does the high watermark do?
      pt_BR: Um seguidor congela, enquanto o líder e o outro seguidor continuam. O que o high watermark faz?
    choices:
      - en: It goes on, as two are a majority
        pt_BR: Avança, pois dois são maioria
      - en: It stops
        pt_BR: Para
    answer: 2
  - prompt:
      en: Freeze broker {follower broker}.
      pt_BR: Congele o broker {follower broker}.
    point: {node: follower broker}
    freeze: follower broker
  - let: {frozen at: time}
  - wait: 5s
  - expect: log end of orders - high watermark of orders > 40 and isr of orders-0 == 3
    point: {partition: orders-0}
    say:
      en: >-
        The leader's log ends at {log end of orders}, but the high watermark stands at {high watermark of
        orders}. Partitions do not count a majority: they wait for every member of the ISR, and the frozen
        broker is still one.
      pt_BR: >-
        O log do líder termina em {log end of orders}, mas o high watermark está em {high watermark of
        orders}. Partições não contam maioria: elas esperam por todos os membros do ISR, e o broker congelado
        ainda é um deles.
  - wait: isr of orders-0 == 2
  - let: {stall: time - frozen at}
  - wait: 1s
  - expect: log end of orders - high watermark of orders < 3
    say:
      en: >-
        After {stall as duration} the controller missed its heartbeats, fenced it and took it out of the ISR.
        The high watermark jumped to {high watermark of orders}.
      pt_BR: >-
        Depois de {stall as duration} o controller sentiu falta dos heartbeats, isolou o broker (fencing) e o
        tirou do ISR. O high watermark saltou para {high watermark of orders}.
  - prompt:
      en: Thaw broker {follower broker}.
      pt_BR: Descongele o broker {follower broker}.
    point: {node: follower broker}
    thaw: follower broker
  - wait: isr of orders-0 == 3
    point: {partition: orders-0}
    say:
      en: >-
        It fetched what it had missed, and the leader asked the controller to take it back in. Since each
        member of the ISR has every record below the high watermark, any of them can take over as leader.
      pt_BR: >-
        Ele buscou o que tinha perdido, e o líder pediu ao controller que o aceitasse de volta. Como cada
        membro do ISR tem todos os registros abaixo do high watermark, qualquer um pode assumir a liderança.
