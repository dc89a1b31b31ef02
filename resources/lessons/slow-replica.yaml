title:
  en: A slow replica, and too few replicas
  pt_BR: Uma réplica lenta, e réplicas de menos
summary:
  en: The slowest member of the ISR sets the pace, until it is dropped.
  pt_BR: O membro mais lento do ISR dita o ritmo, até ser removido.
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: before, topic: orders, records: 30}
steps:
  - wait: acknowledged == 30
  - let: {slow: follower of orders-0, other: second follower of orders-0}
    show: partitions
    point: {partition: orders-0}
    ask:
      en: >-
        A write with acks=all takes {latency as duration} here, and min.insync.replicas is 2. If one of the
        two followers becomes slow, does the producer notice?
      pt_BR: >-
        Aqui uma escrita com acks=all leva {latency as duration}, e o min.insync.replicas é 2. Se um dos dois
        seguidores ficar lento, o produtor percebe?
    choices:
      - en: No, two replicas are enough
        pt_BR: Não, duas réplicas bastam
      - en: Yes
        pt_BR: Sim
    answer: 2
  - prompt:
      en: Slow the replication of broker {slow} down by 300 ms.
      pt_BR: Atrase a replicação do broker {slow} em 300 ms.
    point: {node: slow}
    slow-replica: {broker: slow, by: 300ms}
  - producer: {name: checkout, topic: orders, records.per.second: 2}
  - wait: 10s
  - expect: latency of checkout > 250 and isr of orders-0 == 3
    point: {partition: orders-0}
    say:
      en: >-
        Writes now take {latency of checkout as duration}. With acks=all the leader waits for the whole ISR,
        not for the minimum, and a follower stays in it if it catches up once in replica.lag.time.max.ms, 30
        seconds. Next it gets slower than that.
      pt_BR: >-
        Agora as escritas levam {latency of checkout as duration}. Com acks=all o líder espera por todo o ISR,
        e não pelo mínimo, e um seguidor permanece nele se alcançar o líder uma vez a cada
        replica.lag.time.max.ms, 30 segundos. A seguir ele fica mais lento que isso.
  - slow-replica: {broker: slow, by: 10min}
  - let: {since: time}
  - wait: isr of orders-0 == 2
  - let: {stall: time - since}
  - wait: 3s
  - expect: stall > 25s and sent - acknowledged < 3
    say:
      en: >-
        Writes stalled for {stall as duration}. Then the leader had the controller drop broker {slow} from the
        ISR, and they are quick again, with two copies.
      pt_BR: >-
        As escritas travaram por {stall as duration}. Então o líder pediu ao controller que tirasse o broker
        {slow} do ISR, e elas voltaram a ser rápidas, com duas cópias.
  - prompt:
      en: Now stop broker {other}, the healthy follower.
      pt_BR: Agora pare o broker {other}, o seguidor saudável.
    point: {node: other}
    stop: other
  - producer: {name: careless, topic: orders, acks: 1, records.per.second: 2}
  - wait: 6s
  - expect: sent of checkout - acknowledged of checkout > 8 and log end of orders - high watermark of orders > 8
    point: {partition: orders-0}
    say:
      en: >-
        The ISR is below the minimum, so acks=all is refused. A producer with acks=1 got {acknowledged of
        careless} records in, but no consumer can read them: below the minimum, the high watermark stops too.
        It stands at {high watermark of orders}, of {log end of orders}.
      pt_BR: >-
        O ISR está abaixo do mínimo, então acks=all é recusado. Um produtor com acks=1 gravou {acknowledged of
        careless} registros, mas nenhum consumidor pode lê-los: abaixo do mínimo, o high watermark também
        para. Ele está em {high watermark of orders}, de {log end of orders}.
  - recover
  - wait: healthy and sent - acknowledged < 3
  - expect: lost == 0
    say:
      en: >-
        With the followers back, the high watermark is at {high watermark of orders}, and the refused records
        have been sent again. Alert on under-replicated partitions: they are the warning before this.
      pt_BR: >-
        Com os seguidores de volta, o high watermark está em {high watermark of orders}, e os registros
        recusados foram reenviados. Crie alertas para partições sub-replicadas: elas são o aviso que vem antes
        disso.
