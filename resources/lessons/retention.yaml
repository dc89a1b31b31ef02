title:
  en: Retention overtakes a consumer
  pt_BR: A retenção ultrapassa um consumidor
summary:
  en: Kafka deletes by age, and does not ask who has read.
  pt_BR: O Kafka apaga por idade, e não pergunta quem já leu.
compare:
    setting: retention.ms
    cause: 20000
    cure: 604800000
    figures:
      - label:
          en: Log start
          pt_BR: Início do log
        of: log start of orders
      - label:
          en: Processed
          pt_BR: Processados
        of: processed
      - label:
          en: Skipped
          pt_BR: Pulados
        of: skipped
cluster:
    settings: {log.retention.check.interval.ms: 5000}
    topics: [{name: orders, partitions: 1, settings: {retention.ms: $value, segment.ms: 10000}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5}
  - consumer: {name: billing, topic: orders, commit: after}
steps:
  - wait: 12s
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        This topic has retention.ms=$value, and rolls a segment every ten seconds. A segment is deleted as a
        whole, once its newest record is older than that. The default is seven days.
      pt_BR: >-
        Este tópico tem retention.ms=$value e rola um segmento a cada dez segundos. Um segmento é apagado por
        inteiro quando o seu registro mais novo passa dessa idade. O padrão é sete dias.
  - ask:
      en: The consumer billing will be away for a minute. What becomes of the records that it has not read?
      pt_BR: >-
        O consumidor billing vai ficar fora por um minuto. O que acontece com os registros que ele não leu?
    choices:
      - en: They are kept until it has read them
        pt_BR: Ficam guardados até ele ler
      - en: They are deleted on time
        pt_BR: São apagados no prazo
    answer: 2
    only: cause
  - prompt:
      en: Stop the application billing.
      pt_BR: Pare a aplicação billing.
    point: {app: billing}
    stop-app: billing
  - wait: 60s
    point: {partition: orders-0}
    say:
      en: >-
        The group's marker still stands at {log end of orders - lag of billing}, and the log starts at {log
        start of orders}.
      pt_BR: >-
        O marcador do grupo continua em {log end of orders - lag of billing}, e o log começa em {log start of
        orders}.
  - start-app: billing
  - wait: 10s
  - expect: skipped > 100
    only: cause
    point: {event: records_skipped}
    say:
      en: >-
        Its offset was out of range, so the consumer followed auto.offset.reset and jumped ahead, with no
        error. It never saw {skipped} orders. Keep records for longer than your longest outage, and watch lag
        in time as well as in records.
      pt_BR: >-
        O offset estava fora do intervalo, então o consumidor seguiu o auto.offset.reset e pulou adiante, sem
        erro. Ele nunca viu {skipped} pedidos. Guarde os registros por mais tempo que a sua maior parada, e
        monitore o lag em tempo, além de em registros.
  - expect: skipped == 0 and lag of billing < 10
    only: cure
    say:
      en: >-
        Everything was still there. The consumer went on from its offset, and has processed {processed}
        orders.
      pt_BR: Tudo ainda estava lá. O consumidor continuou do seu offset e já processou {processed} pedidos.
