title:
  en: Why a log, and not a queue
  pt_BR: Por que um log, e não uma fila
summary:
  en: One order, many readers, and a reader who comes late.
  pt_BR: Uma ordem, muitos leitores e um leitor que chega tarde.
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5, records: 60}
  - consumer: {name: billing, topic: orders, commit: after}
  - consumer: {name: shipping, topic: orders, commit: after}
steps:
  - wait: 6s
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        A partition is a log. The producer checkout adds each record to its end, where it gets the next
        number, its offset. Offsets run along the top, and each cell shows the end of its record's key. The
        three lanes are copies on three brokers. So far the log holds {high watermark of orders} records.
      pt_BR: >-
        Uma partição é um log. O produtor checkout põe cada registro no final, onde ele ganha o próximo
        número, o seu offset. Os offsets ficam no alto, e cada célula mostra o fim da chave do registro. As
        três faixas são cópias em três brokers. Até agora o log tem {high watermark of orders} registros.
  - ask:
      en: >-
        Two groups, billing and shipping, read this log. Once both have processed every order, what is left in
        it?
      pt_BR: >-
        Dois grupos, billing e shipping, leem este log. Depois que ambos processarem todos os pedidos, o que
        sobra nele?
    choices:
      - en: Nothing
        pt_BR: Nada
      - en: Every order
        pt_BR: Todos os pedidos
    answer: 2
  - wait: processed == 120
  - wait: 1s
  - expect: records of orders == 60 and processed of billing == 60
    say:
      en: >-
        Reading removes nothing, so all {records of orders} orders are still there. Each group got every one
        of them, in the same order. All that a group owns is its marker, the offset that it will read next,
        and that is stored in the cluster too.
      pt_BR: >-
        Ler não remove nada, então os {records of orders} pedidos continuam lá. Cada grupo recebeu todos eles,
        na mesma ordem. Um grupo só possui o seu marcador, o offset que vai ler em seguida, que também fica
        guardado no cluster.
  - prompt:
      en: Months later, someone wants figures on past orders. Add a consumer named analytics.
      pt_BR: >-
        Meses depois, alguém quer números sobre os pedidos antigos. Adicione um consumidor chamado analytics.
    consumer: {name: analytics, topic: orders, commit: after, processing.ms: 80, max.poll.records: 5}
  - wait: processed of analytics == 60
  - wait: 1s
    say:
      en: >-
        The latecomer read all {processed of analytics} orders, and neither the producer nor the other groups
        noticed. Records stay until retention removes them, by age or size, whether anyone has read them or
        not.
      pt_BR: >-
        Quem chegou tarde leu os {processed of analytics} pedidos, e nem o produtor nem os outros grupos
        perceberam. Os registros ficam até a retenção removê-los, por idade ou tamanho, tenham sido lidos ou
        não.
  - say:
      en: >-
        A RabbitMQ queue gives each message to one consumer and deletes it once that acknowledges it; it
        routes and retries message by message. Redis Streams is a log too, but it lives in memory, and one
        stream is not split over servers.
      pt_BR: >-
        Uma fila do RabbitMQ entrega cada mensagem a um consumidor e a apaga quando ele confirma; ela roteia e
        repete mensagem por mensagem. O Redis Streams também é um log, mas vive na memória, e um stream não se
        divide entre servidores.
  - say:
      en: >-
        Choose Kafka when several systems need the same history, in order. For jobs with priorities, delays
        and retries of their own, for a request that awaits a reply, or for a few records that a table would
        hold, something simpler serves better.
      pt_BR: >-
        Escolha o Kafka quando vários sistemas precisam do mesmo histórico, em ordem. Para tarefas com
        prioridades, atrasos e novas tentativas próprias, para uma requisição que espera resposta ou para
        poucos registros que caberiam em uma tabela, algo mais simples serve melhor.
