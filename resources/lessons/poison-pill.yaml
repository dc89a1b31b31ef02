title:
  en: A poison pill and the dead-letter topic
  pt_BR: Uma poison pill e o tópico de dead letter
summary:
  en: One record that cannot be processed stops all that follow it.
  pt_BR: Um registro que não pode ser processado para todos os que vêm depois.
compare:
    setting: dead.letter.topic
    cause: unset
    cure: orders.dead
    figures:
      - label:
          en: Lag
          pt_BR: Lag
        of: lag of billing
      - label:
          en: Crashes
          pt_BR: Quedas
        of: events of app_crashed
      - label:
          en: Dead letters
          pt_BR: Dead letters
        of: high watermark of orders.dead
cluster:
    topics: [{name: orders, partitions: 1}, {name: orders.dead, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
  - consumer: {name: billing, topic: orders, commit: after, session.timeout.ms: 6000, heartbeat.interval.ms: 2000,
               dead.letter.topic: $value}
steps:
  - wait: 8s
    show: partitions
    point: {partition: orders-0}
    say:
      en: Brokers do not look inside records. An old system is about to send one that billing cannot parse.
      pt_BR: >-
        Os brokers não olham dentro dos registros. Um sistema antigo está prestes a enviar um que billing não
        consegue interpretar.
  - producer: {name: legacy, topic: orders, records: 1, poison.percent: 100}
  - wait: 4s
  - expect: running of billing == 0
    only: cause
    point: {event: app_crashed}
    ask:
      en: The consumer crashed on it. Does a restart help?
      pt_BR: O consumidor caiu por causa dele. Reiniciar ajuda?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
  - prompt:
      en: Start billing again.
      pt_BR: Inicie billing de novo.
    point: {app: billing}
    start-app: billing
    only: cause
  - wait: 15s
  - expect: running of billing == 0 and events of app_crashed == 2 and lag of billing > 60
    only: cause
    point: {partition: orders-0}
    say:
      en: >-
        It went on from its committed offset, met the same record, and crashed again. A group has one offset
        for each partition, and cannot leave a record for later, so {lag of billing} orders wait behind this
        one.
      pt_BR: >-
        Ele continuou do offset commitado, encontrou o mesmo registro e caiu de novo. Um grupo tem um offset
        por partição e não pode deixar um registro para depois, então {lag of billing} pedidos esperam atrás
        deste.
  - expect: running of billing and records of orders.dead == 1 and lag of billing < 5
    only: cure
    show: records
    point: {topic: orders.dead}
    say:
      en: >-
        The consumer caught the failure, wrote the record to orders.dead, and went on. Its lag is {lag of
        billing}.
      pt_BR: >-
        O consumidor capturou a falha, gravou o registro em orders.dead e seguiu em frente. O seu lag é {lag
        of billing}.
  - say:
      en: >-
        A dead-letter topic is an ordinary topic, which the application or its framework writes. Alert on it,
        and send its records again once the bug is fixed. They then come after later records of their key.
      pt_BR: >-
        Um tópico de dead letter é um tópico comum, que a aplicação ou o framework dela escreve. Crie um
        alerta para ele e reenvie os registros quando o bug for corrigido. Eles chegarão depois de registros
        posteriores da mesma chave.
