title:
  en: An idempotent consumer
  pt_BR: Um consumidor idempotente
summary:
  en: After a crash, some records come again. How do you keep that from doing harm?
  pt_BR: Depois de uma queda, alguns registros chegam de novo. Como evitar que isso cause dano?
minutes: 6
cluster:
    topics:
      - {name: orders, partitions: 1}
      - {name: invoices, partitions: 1, settings: {min.cleanable.dirty.ratio: 0.01}}
steps:
  - send-all:
      - {topic: orders, key: order-1, value: coffee}
      - {topic: orders, key: order-2, value: tea}
      - {topic: orders, key: order-3, value: cake}
      - {topic: orders, key: order-4, value: juice}
  - processor: {name: billing, topic: orders, output.topic: invoices, commit: after, processing.ms: 1000,
                session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
  - wait: high watermark of invoices == 2
    show: topic
    point: {topic: invoices}
    say:
      en: >-
        `billing` reads {records of orders} orders, and saves an invoice for each. In this lesson, the topic
        `invoices` stands in for a table in its database. It has saved **{records of invoices} invoices**, and
        will commit when all are done.
      pt_BR: >-
        `billing` lê {records of orders} pedidos e salva uma fatura para cada um. Nesta lição, o tópico
        `invoices` faz o papel de uma tabela do seu banco de dados. Ele salvou **{records of invoices}
        faturas** e vai commitar quando todas estiverem prontas.
  - prompt:
      en: Crash **billing** before it commits. The lesson will start it again.
      pt_BR: Derrube **billing** antes do commit. A lição vai iniciá-lo de novo.
    show: topic
    point: {app: billing}
    crash-app: billing
    hints:
      - en: Select `billing`. Then click **Crash** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Derrubar** no inspetor, o painel com os detalhes.
  - start-app: billing
  - wait: high watermark of invoices == 6 and lag of billing == 0
  - expect: records of invoices == 6 and keys of invoices == 4
    show: topic
    point: {records: invoices, key: order-1}
    ask:
      en: >-
        It began again at the first order, so there are {records of invoices} invoices for {records of orders}
        orders. **order-1** has two. Which change would prevent that?
      pt_BR: >-
        Ele recomeçou do primeiro pedido, então há {records of invoices} faturas para {records of orders}
        pedidos. **order-1** tem duas. Que mudança evitaria isso?
    choices:
      - say:
          en: Keep one row per order id
          pt_BR: Ter uma linha por id de pedido
      - say:
          en: Commit after every record
          pt_BR: Commitar após cada registro
        why:
          en: That repeats fewer records, but a crash can still come between saving one and committing it.
          pt_BR: Isso repete menos registros, mas uma queda ainda pode acontecer entre salvar um e commitá-lo.
      - say:
          en: Use an idempotent producer
          pt_BR: Usar um produtor idempotente
        why:
          en: That covers a producer's own retries. Here a restarted program did the work a second time.
          pt_BR: >-
            Isso cobre os retries do próprio produtor. Aqui, um programa reiniciado fez o trabalho pela
            segunda vez.
    answer: 1
  - say:
      en: >-
        Both copies carry the same order id, **order-1**. If that id is the table's unique key, the second
        write just replaces the first. A consumer whose work can be repeated without harm is called
        idempotent.
      pt_BR: >-
        As duas cópias trazem o mesmo id de pedido, **order-1**. Se esse id for a chave única da tabela, a
        segunda escrita apenas substitui a primeira. Um consumidor cujo trabalho pode ser repetido sem dano é
        chamado de idempotente.
    show: topic
    point: {records: invoices, key: order-1}
  - configure-topic: {name: invoices, settings: {cleanup.policy: compact}}
  - age: 1min
  - wait: records of invoices == 4
    show: topic
    point: {topic: invoices}
    say:
      en: >-
        To imitate such a table, the lesson has turned on compaction for `invoices`. That leaves **{records of
        invoices} invoices**, one for each order. A real database would replace the row at once, with an
        "upsert".
      pt_BR: >-
        Para imitar uma tabela assim, a lição ligou a compactação em `invoices`. Sobram **{records of
        invoices} faturas**, uma para cada pedido. Um banco de dados de verdade substituiria a linha na hora,
        com um "upsert".
  - prompt:
      en: Now repeat all the work on purpose. Rewind the group **billing** to the start.
      pt_BR: Agora repita todo o trabalho de propósito. Rebobine o grupo **billing** até o início.
    show: groups
    point: {group: billing}
    rewind: {group: billing, to: earliest}
    goal: lag of billing == 4
    hints:
      - en: Click **Rewind…**, choose **To start**, and click **Rewind**.
        pt_BR: Clique em **Rebobinar…**, escolha **Início** e clique em **Rebobinar**.
    near:
      - if: lag of billing < 4
        say:
          en: That does not repeat all the orders. Choose **To start**.
          pt_BR: Isso não repete todos os pedidos. Escolha **Início**.
  - wait: high watermark of invoices >= 10 and lag of billing == 0
  - age: 1min
  - wait: records of invoices == 4
  - expect: high watermark of invoices >= 10 and keys of invoices == 4
    show: topic
    point: {records: invoices-0, from: high watermark of invoices - 4}
    say:
      en: >-
        `billing` has now saved an invoice {high watermark of invoices} times, and there are **still {records
        of invoices}**. Writing "this order's invoice is X" is safe to repeat. "Add X to the balance" is not,
        unless you also store the order's id and check it first.
      pt_BR: >-
        `billing` já salvou uma fatura {high watermark of invoices} vezes, e elas **continuam sendo {records
        of invoices}**. Gravar "a fatura deste pedido é X" pode ser repetido sem risco. "Some X ao saldo" não
        pode, a menos que você também guarde o id do pedido e o confira antes.
recap:
  - en: A consumer that commits after its work will sometimes get a record twice.
    pt_BR: Um consumidor que commita depois do trabalho às vezes recebe um registro duas vezes.
  - en: Store each result under an id from the record. Then doing the work again changes nothing.
    pt_BR: Guarde cada resultado sob um id tirado do registro. Assim, refazer o trabalho não muda nada.
