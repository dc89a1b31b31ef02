title:
  en: Customers are charged twice
  pt_BR: Os clientes são cobrados duas vezes
summary:
  en: The same payments are handled again and again.
  pt_BR: Os mesmos pagamentos são tratados repetidas vezes.
level: 3
cluster:
  controllers: 1
  topics: [{name: payments, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: web, topic: payments, records.per.second: 1, enable.idempotence: false, retry.backoff.ms: 1000}
  - producer: {name: mobile, topic: payments, records.per.second: 1, enable.idempotence: false, retry.backoff.ms: 1000}
  - consumer: {name: bank, topic: payments, processing.ms: 200, commit: after}
keep: [acks, retries, processing.ms]
pick: {app: [web, mobile], role: [follower, second follower]}
steps:
  - wait: 15s
  - let: {first: leader of payments-0, slow: $role of payments-0}
symptom: duplicated + reprocessed > 30
page:
  show: health
  say:
    en: >-
      `bank` has charged {duplicated + reprocessed} payments more than once, and it goes on. Stop the repeats, while
      `web` and `mobile` keep taking payments.
    pt_BR: >-
      `bank` cobrou {duplicated + reprocessed} pagamentos mais de uma vez, e isso continua. Acabe com as repetições, com
      `web` e `mobile` ainda recebendo pagamentos.
mended: >-
  duplicated + reprocessed == 0 and acknowledged of web > 7 and acknowledged of mobile > 7 and processed of bank > 14
holds: 30s
hints:
  - en: >-
      On the Records page, see whether the log holds a payment twice. If not, the consumer reads the same offsets twice.
    pt_BR: >-
      Na página Registros, veja se o log tem um pagamento duas vezes. Se não, o consumidor lê os mesmos offsets duas
      vezes.
  - en: >-
      A producer sends again whenever it gets no reply. On the Applications page, see how long its requests take, and
      compare that with its settings.
    pt_BR: >-
      Um produtor reenvia sempre que fica sem resposta. Na página Aplicações, veja quanto as requisições dele demoram, e
      compare com as configurações dele.
causes:
  - id: short-timeout
    is:
      en: A producer gives up on its requests too soon, and sends them again.
      pt_BR: Um produtor desiste cedo demais das requisições, e as envia de novo.
    steps:
      - producer: {name: $app, topic: payments, records.per.second: 1, enable.idempotence: false, retry.backoff.ms: 1000,
                   request.timeout.ms: 200}
      - slow-replica: {broker: slow, by: 600ms}
        show: cluster
        point: {node: slow}
        say:
          en: >-
            Here it begins. `$app` has `request.timeout.ms=200`, and now broker {slow} gets slow, so that each write
            takes longer than that.
          pt_BR: >-
            É aqui que começa. `$app` tem `request.timeout.ms=200`, e agora o broker {slow} fica lento, de modo que cada
            escrita demora mais que isso.
    evidence:
      show: applications
      point: {client: $app}
      say:
        en: >-
          The log holds copies of one producer’s records. Writes take longer than that producer’s `request.timeout.ms`.
        pt_BR: O log tem cópias dos registros de um produtor. As escritas demoram mais que o `request.timeout.ms` dele.
    cure:
      - crash-app: $app
      - producer: {name: $app, topic: payments, records.per.second: 1, enable.idempotence: true}
    remedy:
      en: Raise `request.timeout.ms`, and turn `enable.idempotence` on, so that the broker recognises a retry.
      pt_BR: Aumente `request.timeout.ms`, e ligue `enable.idempotence`, para que o broker reconheça um reenvio.
  - id: lost-replies
    is:
      en: The leader stores the records, but its replies get lost.
      pt_BR: O líder guarda os registros, mas as respostas dele se perdem.
    steps:
      - lose-reply: {broker: first, client: $app, count: 100000}
        show: cluster
        point: {node: first}
        say:
          en: Here it begins. The connections from `$app` to broker {first} now break just before each reply.
          pt_BR: É aqui que começa. As conexões de `$app` com o broker {first} agora caem logo antes de cada resposta.
    evidence:
      show: applications
      point: {client: $app}
      say:
        en: >-
          The log holds copies of one producer’s records. The broker answers each write at once and the timeouts are
          long, yet that producer keeps losing its connection.
        pt_BR: >-
          O log tem cópias dos registros de um produtor. O broker responde a cada escrita na hora e os timeouts são
          longos, mas esse produtor vive perdendo a conexão.
    cure:
      - stop: first
    remedy:
      en: >-
        Stop that broker cleanly, so that another leads. With `enable.idempotence`, the retries would have left no
        copies.
      pt_BR: >-
        Pare esse broker de forma limpa, para que outro lidere. Com `enable.idempotence`, os reenvios não teriam deixado
        cópias.
  - id: no-commit
    is:
      en: The consumer is out of its group before it can commit.
      pt_BR: O consumidor fica fora do grupo antes de conseguir fazer o commit.
    steps:
      - stop-app: bank
      - wait: 15s
      - consumer: {name: bank, topic: payments, processing.ms: 200, commit: after, max.poll.interval.ms: 4000}
        show: groups
        point: {group: bank}
        say:
          en: >-
            Here it begins. After a pause, `bank` comes back with `max.poll.interval.ms=4000`. Its first poll holds more
            than 4 seconds of work.
          pt_BR: >-
            É aqui que começa. Depois de uma pausa, `bank` volta com `max.poll.interval.ms=4000`. Seu primeiro poll tem
            mais de 4 segundos de trabalho.
    evidence:
      show: groups
      point: {group: bank}
      say:
        en: >-
          The log holds each payment once. But the consumer keeps leaving and joining, and its committed offset never
          moves.
        pt_BR: >-
          O log tem cada pagamento uma só vez. Mas o consumidor vive saindo e entrando, e seu offset commitado nunca
          anda.
    cure:
      - crash-app: bank
      - consumer: {name: bank, topic: payments, processing.ms: 200, commit: after, max.poll.records: 10}
    remedy:
      en: >-
        Lower `max.poll.records`, or raise `max.poll.interval.ms`. Whatever was processed but not committed is processed
        again.
      pt_BR: >-
        Reduza `max.poll.records`, ou aumente `max.poll.interval.ms`. O que foi processado sem commit é processado de
        novo.
