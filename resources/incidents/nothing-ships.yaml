title:
  en: Orders are not shipped
  pt_BR: Os pedidos não são enviados
summary:
  en: The cluster is green, and a group has stopped moving.
  pt_BR: O cluster está verde, e um grupo parou de andar.
level: 2
cluster:
  controllers: 1
  topics: [{name: orders, partitions: 2}, {name: orders.dead, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
  - producer: {name: importer-1, topic: orders, records.per.second: 1, transactional.id: importer-1,
               transaction.records: 2, transaction.timeout.ms: 900000}
  - producer: {name: importer-2, topic: orders, records.per.second: 1, transactional.id: importer-2,
               transaction.records: 2, transaction.timeout.ms: 900000}
  - consumer: {name: shipping-1, topic: orders, group.id: shipping, isolation.level: read_committed, commit: after,
               max.poll.interval.ms: 3600000, session.timeout.ms: 10000}
  - consumer: {name: shipping-2, topic: orders, group.id: shipping, isolation.level: read_committed, commit: after,
               max.poll.interval.ms: 3600000, session.timeout.ms: 10000}
keep: [isolation.level]
pick: {n: [1, 2], partition: [0, 1]}
steps:
  - wait: 20s
symptom: lag of shipping > 120
page:
  show: groups
  point: {group: shipping}
  say:
    en: >-
      Customers are asking where their parcels are. The group `shipping` had {lag of shipping} records waiting
      when you were called. Get it moving, and its lag below 30.
    pt_BR: >-
      Os clientes perguntam onde estão suas encomendas. O grupo `shipping` tinha {lag of shipping} registros
      esperando quando chamaram você. Faça-o andar, e deixe o lag abaixo de 30.
mended: lag of shipping < 30 and processed of shipping > 30 and acknowledged of checkout > 30
hints:
  - en: Does the group still have its members? If an application is down, select it to see its last words.
    pt_BR: O grupo ainda tem seus membros? Se uma aplicação caiu, selecione-a para ver suas últimas palavras.
  - en: On the Partitions page, look at the very record where the group’s committed offset stands.
    pt_BR: Na página Partições, olhe bem o registro em que está o offset commitado do grupo.
causes:
  - id: hung-consumer
    is:
      en: A consumer hangs, but its heartbeats go on.
      pt_BR: Um consumidor travou, mas seus heartbeats continuam.
    steps:
      - hang-app: shipping-$n
        show: groups
        point: {member: shipping-$n, group: shipping}
        say:
          en: >-
            Here it begins. The code of `shipping-$n` deadlocks. Its Kafka client still sends heartbeats, so it keeps
            its partition.
          pt_BR: >-
            É aqui que começa. O código de `shipping-$n` entra em deadlock. Seu cliente Kafka ainda envia heartbeats,
            então ele mantém a partição.
    evidence:
      show: groups
      point: {member: shipping-$n, group: shipping}
      say:
        en: >-
          The group is stable, but one member never commits. The records that wait for it are settled, and could be
          read.
        pt_BR: >-
          O grupo está estável, mas um membro nunca faz commit. Os registros que esperam por ele estão decididos, e
          poderiam ser lidos.
    cure:
      - stop-app: shipping-$n
      - start-app: shipping-$n
    remedy:
      en: Restart that member. With a shorter `max.poll.interval.ms`, it would have given up its partition by itself.
      pt_BR: Reinicie esse membro. Com um `max.poll.interval.ms` mais curto, ele teria largado a partição sozinho.
  - id: open-transaction
    is:
      en: A producer has left a transaction open.
      pt_BR: Um produtor deixou uma transação aberta.
    steps:
      - wait: sent of importer-$n - acknowledged of importer-$n == 0
      - wait: sent of importer-$n - acknowledged of importer-$n == 1
      - hang-app: importer-$n
        show: topic
        point: {app: importer-$n}
        say:
          en: Here it begins. `importer-$n` hangs in the middle of a transaction, whose timeout is 15 minutes.
          pt_BR: É aqui que começa. `importer-$n` trava no meio de uma transação, cujo timeout é de 15 minutos.
    evidence:
      show: topic
      point: {topic: orders}
      say:
        en: The group waits at a record whose transaction is still open, and that record’s producer has stopped writing.
        pt_BR: >-
          O grupo espera num registro cuja transação ainda está aberta, e o produtor desse registro parou de escrever.
    cure:
      - crash-app: importer-$n
      - start-app: importer-$n
    remedy:
      en: Restart the producer, which ends its transaction. No `read_committed` consumer can read past an open one.
      pt_BR: >-
        Reinicie o produtor, o que encerra a transação. Nenhum consumidor com `read_committed` lê além de uma transação
        aberta.
  - id: poison
    is:
      en: A record crashes every consumer that reads it.
      pt_BR: Um registro derruba todo consumidor que o lê.
    steps:
      - send: {topic: orders, partition: $partition, key: key-7, value: "<order id=7>", headers: [{key: vitrine.poison, value: ""}]}
      - let: {poison: written offset}
        show: topic
        point: {records: orders-$partition, from: poison, to: poison}
        say:
          en: Here it begins. An old system sends one order in a format that `shipping` cannot read.
          pt_BR: É aqui que começa. Um sistema antigo envia um pedido num formato que `shipping` não sabe ler.
    evidence:
      show: applications
      point: {app: shipping-1}
      say:
        en: The members have crashed one after the other, all at the same offset. A restart only repeats that.
        pt_BR: Os membros caíram um após o outro, todos no mesmo offset. Reiniciar só repete isso.
    cure:
      - consumer:
          - {name: shipping-1, topic: orders, group.id: shipping, isolation.level: read_committed, commit: after,
             dead.letter.topic: orders.dead}
          - {name: shipping-2, topic: orders, group.id: shipping, isolation.level: read_committed, commit: after,
             dead.letter.topic: orders.dead}
    remedy:
      en: >-
        Give the consumers a `dead.letter.topic`, or move the group past that one record. Jumping to the end would skip
        good orders.
      pt_BR: >-
        Dê aos consumidores um `dead.letter.topic`, ou avance o grupo só esse registro. Pular para o fim deixaria bons
        pedidos para trás.
