title:
  en: Orders vanish
  pt_BR: Pedidos desaparecem
summary:
  en: Customers have paid, and the warehouse never hears of it.
  pt_BR: Os clientes pagaram, e o depósito nunca fica sabendo.
level: 3
cluster:
  controllers: 1
  settings: {log.retention.check.interval.ms: 2000}
  topics: [{name: orders, partitions: 1, settings: {segment.ms: 4000, min.insync.replicas: 2}}]
apps:
  - producer: {name: web, topic: orders, records.per.second: 2, value.bytes: 200}
  - producer: {name: mobile, topic: orders, records.per.second: 2, value.bytes: 200}
  - consumer: {name: warehouse, topic: orders, commit: after, max.poll.records: 5}
keep: [value.bytes, records.per.second]
pick: {app: [web, mobile]}
steps:
  - wait: 15s
symptom: lost + skipped > 20
page:
  show: health
  say:
    en: >-
      {lost + skipped} orders were taken, but have never reached `warehouse`, and more keep vanishing. Stop the loss,
      while both shops keep selling.
    pt_BR: >-
      {lost + skipped} pedidos foram aceitos, mas nunca chegaram a `warehouse`, e outros continuam sumindo. Estanque a
      perda, com as duas lojas ainda vendendo.
mended: lost + skipped == 0 and stored of web > 14 and stored of mobile > 14 and processed of warehouse > 5
holds: 40s
hints:
  - en: >-
      Did the orders never reach the log, or were they there and left it unread? The Health page tells lost from
      skipped.
    pt_BR: >-
      Os pedidos nunca chegaram ao log, ou estiveram lá e saíram sem ser lidos? A página Saúde distingue perdidos de
      pulados.
  - en: Look at the topic’s settings, at where its log starts, and at each producer’s `acks`.
    pt_BR: Olhe as configurações do tópico, onde o log dele começa, e o `acks` de cada produtor.
causes:
  - id: retention-time
    is:
      en: Records expire by age before they are read.
      pt_BR: Os registros expiram por idade antes de serem lidos.
    steps:
      - configure-topic: {name: orders, settings: {retention.ms: 15000}}
      - &slow
        slow-app: {name: warehouse, by: 700ms}
      - show: topic
        point: {topic: orders}
        say:
          en: Here it begins. `orders` keeps its records for only 15 seconds, and `warehouse` starts to fall behind.
          pt_BR: >-
            É aqui que começa. `orders` guarda os registros por só 15 segundos, e `warehouse` começa a ficar para trás.
    evidence:
      show: partitions
      point: {marker: log-start, partition: orders-0}
      say:
        en: >-
          Records are skipped, not lost. The log’s start overtakes the group, and the topic has a short `retention.ms`.
        pt_BR: >-
          Os registros são pulados, não perdidos. O início do log ultrapassa o grupo, e o tópico tem um `retention.ms`
          curto.
    cure:
      - configure-topic: {name: orders, settings: {retention.ms: 604800000}}
      - stop-app: warehouse
      - start-app: warehouse
    remedy:
      en: Raise `retention.ms` first, and then see to the slow consumer. Retention never waits for a reader.
      pt_BR: Aumente `retention.ms` primeiro, e depois cuide do consumidor lento. A retenção nunca espera por um leitor.
  - id: retention-size
    is:
      en: The log is cut to a size before its records are read.
      pt_BR: O log é cortado num tamanho antes de seus registros serem lidos.
    steps:
      - configure-topic: {name: orders, settings: {retention.bytes: 15000}}
      - *slow
      - show: topic
        point: {topic: orders}
        say:
          en: Here it begins. `orders` keeps only 15 kB of records, and `warehouse` starts to fall behind.
          pt_BR: É aqui que começa. `orders` guarda só 15 kB de registros, e `warehouse` começa a ficar para trás.
    evidence:
      show: partitions
      point: {marker: log-start, partition: orders-0}
      say:
        en: >-
          Records are skipped, not lost. The log’s start overtakes the group although `retention.ms` is a week, and the
          log stays the same size.
        pt_BR: >-
          Os registros são pulados, não perdidos. O início do log ultrapassa o grupo embora `retention.ms` seja de uma
          semana, e o log fica sempre do mesmo tamanho.
    cure:
      - configure-topic: {name: orders, settings: {retention.bytes: -1}}
      - stop-app: warehouse
      - start-app: warehouse
    remedy:
      en: >-
        Raise `retention.bytes` first, and then see to the slow consumer. Whichever limit is reached first deletes the
        records.
      pt_BR: >-
        Aumente `retention.bytes` primeiro, e depois cuide do consumidor lento. O limite que for atingido primeiro apaga
        os registros.
  - id: unheard-errors
    is:
      en: The broker refuses a producer’s records, and the producer never asks.
      pt_BR: O broker recusa os registros de um produtor, e o produtor nunca pergunta.
    steps:
      - configure-topic: {name: orders, settings: {max.message.bytes: 2000}}
      - producer: {name: $app, topic: orders, records.per.second: 2, value.bytes: 3000, acks: 0}
        show: topic
        point: {app: $app}
        say:
          en: >-
            Here it begins. A new version of `$app` has `acks=0`, and its orders are larger than the topic’s
            `max.message.bytes`.
          pt_BR: >-
            É aqui que começa. Uma nova versão de `$app` tem `acks=0`, e seus pedidos são maiores que o
            `max.message.bytes` do tópico.
    evidence:
      show: applications
      point: {client: $app}
      say:
        en: >-
          Records are lost, not skipped, and all are one producer’s. It has `acks=0`, and the broker notes
          `MESSAGE_TOO_LARGE` for its requests.
        pt_BR: >-
          Os registros são perdidos, não pulados, e todos são de um só produtor. Ele tem `acks=0`, e o broker anota
          `MESSAGE_TOO_LARGE` nas requisições dele.
    cure:
      - configure-topic: {name: orders, settings: {max.message.bytes: 1048588}}
      - producer: {name: $app, topic: orders, records.per.second: 2, value.bytes: 3000, acks: all}
    remedy:
      en: Raise `max.message.bytes`, and set `acks=all`, so that the producer hears of the next error.
      pt_BR: Aumente `max.message.bytes`, e use `acks=all`, para que o produtor fique sabendo do próximo erro.
