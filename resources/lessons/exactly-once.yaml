title:
  en: Exactly once, with a fenced zombie
  pt_BR: Exactly once, com um zumbi barrado
summary:
  en: A processor wakes from a long pause, and its successor has done the work.
  pt_BR: Um processador acorda de uma longa pausa, e o sucessor já fez o trabalho.
compare:
    setting: transactional.id
    cause: unset
    cure: billing
    figures:
      - label:
          en: Orders
          pt_BR: Pedidos
        of: high watermark of orders
      - label:
          en: Payments
          pt_BR: Pagamentos
        of: records of payments
      - label:
          en: Charged again
          pt_BR: Cobrados de novo
        of: reprocessed
cluster:
    topics: [{name: orders, partitions: 1}, {name: payments, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 100, records: 30}
steps:
  - wait: acknowledged == 30
  - processor: {name: billing-1, group.id: billing, topic: orders, output.topic: payments, processing.ms: 200,
                max.poll.interval.ms: 10000, transactional.id: $value}
  - wait: log end of payments >= 10
    show: partitions
    point: {partition: payments-0}
    say:
      en: >-
        The processor billing-1 reads {high watermark of orders} orders, and writes a payment for each. It has
        written {log end of payments}, and has not yet committed its offsets. Its transactional.id is: $value.
      pt_BR: >-
        O processador billing-1 lê {high watermark of orders} pedidos e grava um pagamento para cada um. Ele
        gravou {log end of payments} e ainda não commitou os offsets. O seu transactional.id é: $value.
  - prompt:
      en: Make billing-1 hang, as in a long pause for garbage collection. A successor will be started.
      pt_BR: Faça billing-1 travar, como em uma longa pausa de garbage collection. Um sucessor será iniciado.
    point: {app: billing-1}
    hang-app: billing-1
  - processor: {name: billing-2, group.id: billing, topic: orders, output.topic: payments, processing.ms: 200,
                max.poll.interval.ms: 10000, transactional.id: $value}
  - wait: 30s
  - ask:
      en: >-
        The successor has billed every order. Now billing-1 wakes up, in the middle of its batch. What does it
        do?
      pt_BR: O sucessor cobrou todos os pedidos. Agora billing-1 acorda, no meio do seu lote. O que ele faz?
    point: {partition: payments-0}
    choices:
      - en: It sees that it was replaced, and stops
        pt_BR: Percebe que foi substituído e para
      - en: It writes the rest of its payments
        pt_BR: Grava o resto dos seus pagamentos
    answer: 2
    only: cause
  - resume-app: billing-1
  - wait: 10s
  - expect: records of payments == 60
    only: cause
    say:
      en: >-
        There are {records of payments} payments for {high watermark of orders} orders. The group had thrown
        the zombie out, but nothing kept it from writing. Idempotence does not help, since these are two
        producers.
      pt_BR: >-
        Há {records of payments} pagamentos para {high watermark of orders} pedidos. O grupo tinha expulsado o
        zumbi, mas nada o impedia de escrever. A idempotência não ajuda, pois são dois produtores.
  - expect: records of payments == 30 and reprocessed == 0 and running of billing-1 == 0
    only: cure
    point: {event: app_crashed}
    say:
      en: >-
        The successor took over the transactional.id with a higher epoch. That aborted the open transaction,
        and fenced the zombie. A reader with isolation.level=read_committed sees {records of payments}
        payments.
      pt_BR: >-
        O sucessor assumiu o transactional.id com uma época maior. Isso abortou a transação aberta e barrou o
        zumbi (fencing). Quem lê com isolation.level=read_committed vê {records of payments} pagamentos.
  - say:
      en: >-
        A transaction commits the output and the input's offsets together, or neither. That covers what stays
        in Kafka. A call to a bank or a database can still happen twice.
      pt_BR: >-
        Uma transação commita juntos a saída e os offsets da entrada, ou nenhum dos dois. Isso cobre o que
        fica dentro do Kafka. Uma chamada a um banco ou a um banco de dados ainda pode acontecer duas vezes.
