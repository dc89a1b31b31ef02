title:
  en: Lag builds, alerts and drains
  pt_BR: O lag cresce, alerta e escoa
summary:
  en: A consumer is stuck for a while. How long does it need to catch up?
  pt_BR: Um consumidor fica travado por um tempo. De quanto tempo ele precisa para recuperar o atraso?
minutes: 4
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
        This chart shows a group's **lag**: the high watermark minus the committed offset, over all
        partitions. Orders come at 20 a second and `billing` can handle 30, so it keeps up: its lag is {lag of
        billing}. An alert is set at 200.
      pt_BR: >-
        Este gráfico mostra o **lag** de um grupo: o high watermark menos o offset commitado, somando as
        partições. Os pedidos chegam a 20 por segundo e `billing` dá conta de 30, então acompanha o ritmo: o
        lag é {lag of billing}. Há um alerta definido em 200.
  - prompt:
      en: >-
        The database that **billing** uses stops answering. Imitate that: make `billing` hang.
      pt_BR: >-
        O banco de dados que **billing** usa para de responder. Imite isso: faça `billing` travar.
    show: groups
    point: {app: billing}
    hang-app: billing
    hints:
      - en: Select `billing`. Then click **Hang** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Travar** no inspetor, o painel com os detalhes.
  - let: {slowed at: time}
  - wait: lag of billing > 300
  - let: {trouble: time - slowed at, mended at: time}
  - expect: sent - acknowledged < 3
    show: groups
    point: {control: lagChart}
    say:
      en: >-
        After {trouble as duration}, the **lag is {lag of billing}**, and the alert has gone off. Nothing else
        shows the trouble: no error was reported, and the producer is as fast as ever.
      pt_BR: >-
        Depois de {trouble as duration}, o **lag é {lag of billing}**, e o alerta disparou. Nada mais revela o
        problema: nenhum erro foi informado, e o produtor está rápido como sempre.
  - ask:
      en: >-
        The database recovers, and `billing` handles 30 orders a second again. How long does it take to work
        off this lag of {lag of billing}?
      pt_BR: >-
        O banco se recupera, e `billing` volta a dar conta de 30 pedidos por segundo. Quanto tempo leva para
        zerar este lag de {lag of billing}?
    show: groups
    point: {control: lagChart}
    choices:
      - say:
          en: About 10 seconds
          pt_BR: Cerca de 10 segundos
        why:
          en: That would be so if no new orders came. But 20 more arrive every second.
          pt_BR: Seria assim se não viessem pedidos novos. Mas chegam mais 20 a cada segundo.
      - say:
          en: About 30 seconds
          pt_BR: Cerca de 30 segundos
      - say:
          en: About 90 seconds
          pt_BR: Cerca de 90 segundos
        why:
          en: The lag shrinks by 30 minus 20, or 10 orders, every second. That is faster.
          pt_BR: O lag diminui 30 menos 20, ou seja, 10 pedidos, a cada segundo. Isso é mais rápido.
    answer: 2
  - resume-app: billing
  - wait: lag of billing < 10
  - expect: time - mended at > 24s and time - mended at < 40s and skipped == 0
    show: groups
    point: {control: lagChart}
    say:
      en: >-
        It took **{time - mended at as duration}**. New orders kept coming at 20 a second, so only the spare
        10 a second went to the old ones.
      pt_BR: >-
        Levou **{time - mended at as duration}**. Os pedidos novos continuaram chegando a 20 por segundo,
        então só a sobra de 10 por segundo foi para os antigos.
recap:
  - en: Growing lag is often the only sign that a consumer is in trouble, so set an alert on it.
    pt_BR: >-
      O lag crescendo muitas vezes é o único sinal de que um consumidor tem problemas, então crie um alerta
      para ele.
  - en: Only spare capacity works lag off. A consumer that just keeps up never recovers.
    pt_BR: >-
      Só a capacidade que sobra reduz o lag. Um consumidor que apenas acompanha o ritmo nunca se recupera.
