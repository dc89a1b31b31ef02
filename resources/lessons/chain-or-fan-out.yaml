title:
  en: Chained consumers against fan-out
  pt_BR: Consumidores em cadeia ou fan-out
summary:
  en: Who waits for whom when a service is down?
  pt_BR: Quem espera por quem quando um serviço cai?
compare:
    setting: topic
    cause: billed
    cure: orders
    figures:
      - label:
          en: Lag of billing
          pt_BR: Lag de billing
        of: lag of billing
      - label:
          en: Lag of mailer
          pt_BR: Lag de mailer
        of: lag of mailer
      - label:
          en: E-mails that were held up
          pt_BR: E-mails que atrasaram
        of: overdue
cluster:
    topics: [{name: orders, partitions: 1}, {name: billed, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5}
  - processor: {name: billing, topic: orders, output.topic: billed, commit: after}
  - consumer: {name: mailer, topic: $value, commit: after}
steps:
  - wait: 10s
    show: cluster
    say:
      en: >-
        Each order is billed, and the customer gets an e-mail. In a chain, mailer reads what billing writes.
        In a fan-out, both read the orders, each in a group of its own. Here mailer reads the topic $value.
      pt_BR: >-
        Cada pedido é cobrado, e o cliente recebe um e-mail. Em uma cadeia, mailer lê o que billing escreve.
        Em um fan-out, os dois leem os pedidos, cada um no seu grupo. Aqui mailer lê o tópico $value.
  - ask:
      en: If billing is down for a while, what does the lag of mailer show?
      pt_BR: Se billing ficar um tempo fora do ar, o que o lag de mailer mostra?
    choices:
      - en: The e-mails that are overdue
        pt_BR: Os e-mails atrasados
      - en: Nothing
        pt_BR: Nada
    answer: 2
    only: cause
  - prompt:
      en: Stop the application billing.
      pt_BR: Pare a aplicação billing.
    point: {app: billing}
    stop-app: billing
  - wait: 15s
  - let: {overdue: acknowledged of checkout - processed of mailer}
  - expect: overdue > 70 and lag of mailer == 0
    only: cause
    say:
      en: >-
        No e-mail went out for {overdue} orders, yet the lag of mailer is {lag of mailer}, since nothing
        reaches its topic. A chain is as slow as its slowest link.
      pt_BR: >-
        Nenhum e-mail saiu para {overdue} pedidos, mas o lag de mailer é {lag of mailer}, pois nada chega ao
        seu tópico. Uma cadeia é tão lenta quanto o seu elo mais lento.
  - expect: overdue < 3
    only: cure
    say:
      en: >-
        The mailer did not notice, and has sent {processed of mailer} e-mails. But {lag of billing} of them
        are for orders that are not billed yet.
      pt_BR: >-
        O mailer nem percebeu e já enviou {processed of mailer} e-mails. Mas {lag of billing} deles são de
        pedidos que ainda não foram cobrados.
  - start-app: billing
  - wait: lag of billing < 3 and acknowledged of checkout - processed of mailer < 3
  - expect: skipped == 0
    say:
      en: >-
        Either way, the log kept the work until billing returned. Chain services when a step needs the result
        of the one before. Otherwise fan out: one more group costs the producer nothing.
      pt_BR: >-
        De um jeito ou de outro, o log guardou o trabalho até billing voltar. Encadeie serviços quando uma
        etapa precisa do resultado da anterior. Caso contrário, use fan-out: mais um grupo não custa nada ao
        produtor.
