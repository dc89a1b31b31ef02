title:
  en: Lag builds, alerts and drains
  pt_BR: O lag cresce, alerta e escoa
summary:
  en: The one figure to watch on a consumer.
  pt_BR: O número que mais importa em um consumidor.
cluster:
    topics: [{name: orders, partitions: 2}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 20}
  - consumer: {name: billing, topic: orders, processing.ms: 33, max.poll.records: 5, commit: after}
steps:
  - wait: 20s
  - expect: lag of billing < 20
    show: groups
    point: {group: billing}
    alert: {group: billing, lag: 200}
    say:
      en: >-
        Lag is the high watermark less the committed offset: the work that waits. Orders come at 20 a second
        and billing can do 30, so it is {lag of billing}. An alert is set at 200.
      pt_BR: >-
        O lag é o high watermark menos o offset commitado: o trabalho que espera. Os pedidos chegam a 20 por
        segundo e billing consegue fazer 30, então ele é {lag of billing}. Há um alerta definido em 200.
  - prompt:
      en: The database behind billing gets into trouble. Slow the application down by 170 ms for each record.
      pt_BR: >-
        O banco de dados por trás de billing começa a sofrer. Deixe a aplicação 170 ms mais lenta por
        registro.
    point: {app: billing}
    slow-app: {name: billing, by: 170ms}
  - let: {slowed at: time}
  - wait: lag of billing > 300
  - let: {trouble: time - slowed at, mended at: time}
  - expect: sent - acknowledged < 3
    point: {group: billing}
    say:
      en: >-
        After {trouble as duration}, the lag is {lag of billing} and the alert has gone off. Nothing has
        failed, and the producer is as fast as ever: the log takes up the difference.
      pt_BR: >-
        Depois de {trouble as duration}, o lag é {lag of billing} e o alerta disparou. Nada falhou, e o
        produtor está tão rápido como sempre: o log absorve a diferença.
  - ask:
      en: The database recovers, and billing does 30 a second again. How long until it has caught up?
      pt_BR: O banco se recupera, e billing volta a fazer 30 por segundo. Quanto tempo leva para zerar o lag?
    choices:
      - en: About ten seconds
        pt_BR: Cerca de dez segundos
      - en: About half a minute
        pt_BR: Cerca de meio minuto
    answer: 2
  - resume-app: billing
  - wait: lag of billing < 10
  - expect: time - mended at > 24s and time - mended at < 40s and skipped == 0
    say:
      en: >-
        It took {time - mended at as duration}. New orders keep coming, so only the spare ten a second work
        off the backlog. A consumer that only just keeps up never recovers: plan for room to spare.
      pt_BR: >-
        Levou {time - mended at as duration}. Novos pedidos continuam chegando, então só a sobra de dez por
        segundo reduz o acúmulo. Um consumidor que apenas acompanha o ritmo nunca se recupera: planeje uma
        folga.
