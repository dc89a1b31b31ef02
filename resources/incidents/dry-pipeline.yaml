title:
  en: No receipts are sent
  pt_BR: Nenhum recibo é enviado
summary:
  en: Orders go in at one end, and nothing comes out at the other.
  pt_BR: Os pedidos entram por uma ponta, e nada sai pela outra.
level: 2
cluster:
  controllers: 1
  topics: [{name: orders, partitions: 1}, {name: invoices, partitions: 1}, {name: receipts, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 2, value.bytes: 400}
  - processor: {name: orders-worker, topic: orders, output.topic: invoices, transactional.id: orders-worker,
                isolation.level: read_committed, retry.backoff.ms: 1000}
  - processor: {name: invoices-worker, topic: invoices, output.topic: receipts, transactional.id: invoices-worker,
                isolation.level: read_committed, retry.backoff.ms: 1000}
  - consumer: {name: mailer, topic: receipts, isolation.level: read_committed, commit: after}
keep: [isolation.level, value.bytes]
pick:
  stage: [{from: orders, to: invoices, typo: invoice}, {from: invoices, to: receipts, typo: reciepts}]
steps:
  - wait: 20s
symptom: acknowledged of checkout - processed of mailer > 60
page:
  show: cluster
  say:
    en: >-
      `checkout` writes `orders`, and two workers turn those into `invoices` and then `receipts`. But `mailer` has
      stopped getting any. Get the receipts flowing again.
    pt_BR: >-
      `checkout` escreve em `orders`, e dois workers transformam isso em `invoices` e depois em `receipts`. Mas `mailer`
      parou de recebê-los. Faça os recibos voltarem a fluir.
mended: processed of mailer > 14 and acknowledged of checkout > 14 and lag of orders-worker < 10 and lag of invoices-worker < 10
hints:
  - en: Follow the records from topic to topic. Which is the last topic that still gets good ones?
    pt_BR: Siga os registros de tópico em tópico. Qual é o último tópico que ainda recebe registros bons?
  - en: >-
      Look at the worker that reads that topic on the Applications page: where it writes, and which errors it gets.
    pt_BR: >-
      Veja na página Aplicações o worker que lê esse tópico: onde ele escreve, e quais erros recebe.
causes:
  - id: wrong-topic
    is:
      en: A worker writes to the wrong topic.
      pt_BR: Um worker escreve no tópico errado.
    steps:
      - processor: {name: $from-worker, topic: $from, output.topic: $typo, transactional.id: $from-worker,
                    isolation.level: read_committed, retry.backoff.ms: 1000}
        show: cluster
        point: {app: $from-worker}
        say:
          en: >-
            Here it begins. `$from-worker` is deployed with `output.topic=$typo`, and the brokers create that topic
            without a word.
          pt_BR: >-
            É aqui que começa. `$from-worker` é publicado com `output.topic=$typo`, e os brokers criam esse tópico sem
            dizer nada.
    evidence:
      show: topic
      point: {topic: $typo}
      say:
        en: No group lags and nobody gets an error. But there is a new topic with a similar name, which nobody reads.
        pt_BR: Nenhum grupo atrasa e ninguém recebe erro. Mas há um tópico novo de nome parecido, que ninguém lê.
    cure:
      - &redeploy
        processor: {name: $from-worker, topic: $from, output.topic: $to, transactional.id: $from-worker,
                    isolation.level: read_committed, retry.backoff.ms: 1000}
    remedy:
      en: >-
        Correct `output.topic`, and then see to the records that went astray. With `auto.create.topics.enable=false`, a
        typo fails at once.
      pt_BR: >-
        Corrija `output.topic`, e depois cuide dos registros extraviados. Com `auto.create.topics.enable=false`, um erro
        de digitação falha na hora.
  - id: aborts
    is:
      en: A worker aborts every transaction after it has written.
      pt_BR: Um worker aborta toda transação depois de escrever.
    steps:
      - processor: {name: $from-worker, topic: $from, output.topic: $to, transactional.id: $from-worker,
                    isolation.level: read_committed, retry.backoff.ms: 1000, abort.percent: 100}
        show: cluster
        point: {app: $from-worker}
        say:
          en: >-
            Here it begins. `$from-worker` is deployed with a switch from a test left on, so it aborts every
            transaction.
          pt_BR: É aqui que começa. `$from-worker` é publicado com uma opção de teste ligada, e aborta toda transação.
    evidence:
      show: topic
      point: {topic: $to}
      say:
        en: >-
          A topic keeps growing, but all its new records are struck through. A `read_committed` consumer gets none of
          them.
        pt_BR: >-
          Um tópico continua crescendo, mas todos os registros novos estão riscados. Um consumidor com `read_committed`
          não recebe nenhum.
    cure:
      - *redeploy
    remedy:
      en: >-
        Deploy the worker without `abort.percent`. Its offsets were aborted too, so it goes on where it last succeeded.
      pt_BR: >-
        Publique o worker sem `abort.percent`. Os offsets dele também foram abortados, então ele continua de onde deu
        certo pela última vez.
  - id: too-large
    is:
      en: A topic refuses the records as too large.
      pt_BR: Um tópico recusa os registros por serem grandes demais.
    steps:
      - configure-topic: {name: $to, settings: {max.message.bytes: 256}}
        show: partitions
        point: {topic: $to}
        say:
          en: Here it begins. Somebody means 256 kilobytes, and gives `$to` the setting `max.message.bytes=256`.
          pt_BR: É aqui que começa. Alguém pensa em 256 quilobytes, e configura `$to` com `max.message.bytes=256`.
    evidence:
      show: applications
      point: {client: $from-worker}
      say:
        en: A worker lags, and each of its Produce requests is answered with `MESSAGE_TOO_LARGE`.
        pt_BR: Um worker atrasa, e cada requisição Produce dele é respondida com `MESSAGE_TOO_LARGE`.
    cure:
      - configure-topic: {name: $to, settings: {max.message.bytes: 1048588}}
    remedy:
      en: Raise the topic’s `max.message.bytes`. The worker has committed nothing meanwhile, so no order is lost.
      pt_BR: >-
        Aumente o `max.message.bytes` do tópico. O worker não commitou nada nesse tempo, então nenhum pedido se perde.
