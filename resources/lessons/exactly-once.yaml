title:
  en: Exactly once, with transactions
  pt_BR: Exatamente uma vez, com transações
summary:
  en: Four orders, a processor that hangs, and its replacement. How many payments?
  pt_BR: Quatro pedidos, um processador que trava e o seu substituto. Quantos pagamentos?
minutes: 8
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
        # Those of an open transaction, beyond the last stable offset, do not count yet.
        of: records of payments - high watermark of payments + last stable offset of payments
      - label:
          en: Charged again
          pt_BR: Cobrados de novo
        of: reprocessed
cluster:
    topics: [{name: orders, partitions: 1}, {name: payments, partitions: 1}]
apps:
  # A producer's values are its name and a number, so these read "order 1" to "order 4".
  - producer: {name: order, topic: orders, records: 4}
steps:
  - wait: acknowledged == 4
  - wait: 1s
    show: topic
    point: {records: orders}
    say:
      en: >-
        Here are **{records of orders} orders**. The processor `billing-1` will read them, and write one
        payment for each to the topic `payments`. Then it will commit its offset, to say that these orders are
        done.
      pt_BR: >-
        Aqui estão **{records of orders} pedidos**. O processador `billing-1` vai lê-los e escrever um
        pagamento para cada um no tópico `payments`. Depois ele vai commitar o seu offset, para dizer que
        esses pedidos estão resolvidos.
  - processor: {name: billing-1, group.id: billing, topic: orders, output.topic: payments, output.append: " paid",
                processing.ms: 1000, max.poll.interval.ms: 10000, transactional.id: $value}
  - wait: high watermark of payments == 2
  - say:
      en: >-
        `billing-1` is halfway. It has written **{log end of payments} payments**, but has not committed its
        offset. So, as far as its group knows, no order is done yet.
      pt_BR: >-
        `billing-1` está na metade. Ele escreveu **{log end of payments} pagamentos**, mas não commitou o
        offset. Então, até onde o grupo sabe, nenhum pedido está resolvido.
    show: topic
    point: {records: payments-0, from: 0, to: 1}
    only: cause
  - expect: last stable offset of payments == 0
    only: cure
    show: topic
    point: {records: payments-0, from: 0, to: 1}
    say:
      en: >-
        This time `billing-1` has a `transactional.id`, a name under which Kafka tracks its transactions.
        These **{log end of payments} payments** are underlined because their transaction is still open.
        Nothing after the brown line counts yet.
      pt_BR: >-
        Desta vez `billing-1` tem um `transactional.id`, o nome sob o qual o Kafka acompanha as suas
        transações. Estes **{log end of payments} pagamentos** estão sublinhados porque a transação continua
        aberta. Nada depois da linha marrom vale ainda.
  - prompt:
      en: >-
        Make **billing-1** hang, as an overloaded program might. The lesson will then start a replacement,
        `billing-2`.
      pt_BR: >-
        Faça **billing-1** travar, como pode acontecer a um programa sobrecarregado. Depois a lição inicia um
        substituto, `billing-2`.
    show: topic
    point: {app: billing-1}
    hang-app: billing-1
    hints:
      - en: Select `billing-1`. Then click **Hang** in the inspector, the panel with its details.
        pt_BR: Selecione `billing-1`. Depois clique em **Travar** no inspetor, o painel com os detalhes.
  - ask:
      en: >-
        `billing-1` hangs after **two payments**. `billing-2` will read `orders` from where the group last
        committed. Which orders will it write payments for?
      pt_BR: >-
        `billing-1` travou depois de **dois pagamentos**. `billing-2` vai ler `orders` a partir do último
        commit do grupo. Para quais pedidos ele vai escrever pagamentos?
    show: topic
    point: {records: payments-0, from: 0, to: 1}
    choices:
      - say:
          en: The last two
          pt_BR: Os dois últimos
        why:
          en: >-
            `billing-1` never committed its offset, so nobody knows that two orders are paid.
          pt_BR: >-
            `billing-1` nunca commitou o offset, então ninguém sabe que dois pedidos estão pagos.
      - say:
          en: All four
          pt_BR: Todos os quatro
    answer: 2
    only: cause
  - processor: {name: billing-2, group.id: billing, topic: orders, output.topic: payments, output.append: " paid",
                processing.ms: 1000, max.poll.interval.ms: 10000, transactional.id: $value}
  - wait: 30s
  - expect: records of payments with order 1 paid == 2 and records of payments == 6
    only: cause
    show: topic
    point: {records: payments, with: order 1}
    say:
      en: >-
        `billing-2` began at the first order, so **order 1 is paid twice**, and so is order 2. Writing
        payments and committing the offset are two separate steps, and `billing-1` did only the first.
      pt_BR: >-
        `billing-2` começou do primeiro pedido, então **o pedido 1 foi pago duas vezes**, e o pedido 2 também.
        Escrever os pagamentos e commitar o offset são dois passos separados, e `billing-1` só deu o primeiro.
  - expect: log end of payments == 8 and records of payments == 4
    only: cure
    show: topic
    point: {records: payments-0, from: 0, to: 1}
    say:
      en: >-
        `billing-2` started with the same `transactional.id`, so Kafka aborted the unfinished transaction. Its
        **two payments are struck through**: they stay in the log, but will never count.
      pt_BR: >-
        `billing-2` iniciou com o mesmo `transactional.id`, então o Kafka abortou a transação inacabada. Os
        seus **dois pagamentos estão riscados**: eles ficam no log, mas nunca vão valer.
  - say:
      en: >-
        A log is never edited, so how does a reader know? Kafka added this **marker**, which says "aborted". A
        consumer with `isolation.level=read_committed` skips that transaction's records. Java's default,
        `read_uncommitted`, would still deliver them.
      pt_BR: >-
        Um log nunca é editado, então como o leitor fica sabendo? O Kafka acrescentou este **marcador**, que
        diz "abortada". Um consumidor com `isolation.level=read_committed` pula os registros dessa transação.
        O padrão do Java, `read_uncommitted`, ainda os entregaria.
    only: cure
    show: topic
    point: {records: payments-0, from: 2, to: 2}
    defines: [marker]
  - say:
      en: >-
        Then `billing-2` wrote **all {records of payments} payments** in a new transaction. The marker after
        them says "committed". The group's offset was part of that same transaction, so the payments and the
        offset took effect together.
      pt_BR: >-
        Depois `billing-2` escreveu **os {records of payments} pagamentos** em uma nova transação. O marcador
        depois deles diz "commitada". O offset do grupo fazia parte dessa mesma transação, então os pagamentos
        e o offset passaram a valer juntos.
    only: cure
    show: topic
    point: {records: payments-0, from: 3, to: 7}
  - ask:
      en: >-
        Now **billing-1** wakes up, as a zombie: it does not know that it was replaced. It tries to write its
        last two payments. What happens?
      pt_BR: >-
        Agora **billing-1** acorda, como um zumbi: ele não sabe que foi substituído. Ele tenta escrever os
        seus dois últimos pagamentos. O que acontece?
    show: topic
    point: {app: billing-1}
    choices:
      - say:
          en: The broker refuses them
          pt_BR: O broker os recusa
        why:
          en: It has lost its place in the group, but a group controls only reading. Anyone may write.
          pt_BR: Ele perdeu o lugar no grupo, mas um grupo só controla a leitura. Qualquer um pode escrever.
      - say:
          en: The broker stores them
          pt_BR: O broker os grava
    answer: 2
    only: cause
  - resume-app: billing-1
  - wait: 10s
  - expect: records of payments == 8 and reprocessed == 4
    only: cause
    show: topic
    point: {records: payments-0, from: 6, to: 7}
    say:
      en: >-
        The zombie added **these two**. That makes {records of payments} payments for {high watermark of
        orders} orders, so every customer paid twice. Idempotence does not help, because these are new writes
        from two producers, not retries.
      pt_BR: >-
        O zumbi acrescentou **estes dois**. São {records of payments} pagamentos para {high watermark of
        orders} pedidos, então todo cliente pagou duas vezes. A idempotência não ajuda, pois são escritas
        novas de dois produtores, e não retries.
  - say:
      en: >-
        The cure is a **transaction**: the payments and the offset count together, or not at all. A
        transaction that finishes is committed, and one that does not is aborted. Watch the cure next, to see
        the same failure with transactions.
      pt_BR: >-
        A cura é uma **transação**: os pagamentos e o offset valem juntos, ou nenhum vale. Uma transação que
        termina é commitada, e uma que não termina é abortada. Veja a cura em seguida: a mesma falha, agora
        com transações.
    only: cause
    show: topic
    point: {partition: payments-0}
    defines: [transaction]
  - expect: records of payments == 4 and log end of payments == 8 and reprocessed == 0 and running of billing-1 == 0
    only: cure
    show: topic
    point: {partition: payments-0}
    defines: [producer-epoch]
    say:
      en: >-
        The zombie `billing-1` woke up, was refused, and quit, so **the log is unchanged**. When `billing-2`
        took over the `transactional.id`, Kafka raised a counter, its producer epoch. Brokers refuse writes
        with the old number, which is called fencing.
      pt_BR: >-
        O zumbi `billing-1` acordou, foi recusado e encerrou, então **o log não mudou**. Quando `billing-2`
        assumiu o `transactional.id`, o Kafka aumentou um contador, a época do produtor. Os brokers recusam
        escritas com o número antigo, o que se chama fencing.
  - say:
      en: >-
        So **{records of payments} payments** count, for {high watermark of orders} orders. That is "exactly
        once": work may be repeated, but only one result counts. It covers only what is written to Kafka. A
        call to a bank could still happen twice.
      pt_BR: >-
        Assim, valem **{records of payments} pagamentos**, para {high watermark of orders} pedidos. Isso é o
        "exatamente uma vez" (exactly once): o trabalho pode se repetir, mas só um resultado vale. Ele só
        cobre o que é escrito no Kafka. Uma chamada a um banco ainda poderia acontecer duas vezes.
    only: cure
    show: topic
    point: {records: payments-0, from: 3, to: 6}
recap:
  - en: Writing results and committing the offset are two steps, and a failure between them repeats results.
    pt_BR: >-
      Escrever os resultados e commitar o offset são dois passos, e uma falha entre eles repete resultados.
  - en: >-
      A transaction makes them one step, and shuts a zombie out. Consumers that skip aborted records
      (`read_committed`) then see each result once.
    pt_BR: >-
      Uma transação faz deles um só passo, e barra um zumbi. Consumidores que pulam os registros abortados
      (`read_committed`) veem cada resultado uma vez.
