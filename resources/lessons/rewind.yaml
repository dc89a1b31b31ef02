title:
  en: Repairing 1,000 orders
  pt_BR: Corrigindo 1.000 pedidos
summary:
  en: A bug gave every order the wrong price. What does it take to repair them?
  pt_BR: Um bug deu o preço errado a todos os pedidos. O que é preciso para corrigi-los?
minutes: 5
cluster:
    topics: [{name: orders, partitions: 2}, {name: priced-orders, partitions: 2}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 200, records: 1000, keys: 2000000000}
  - processor: {name: pricing, topic: orders, output.topic: priced-orders, output.append: price=0, commit: after}
steps:
  - wait: high watermark of priced-orders == 1000
  - wait: 1s
  - expect: keys of priced-orders with price=0 == 1000
    show: records
    point: {topic: priced-orders}
    defines: [processor]
    say:
      en: >-
        The service `pricing` is a **processor**: it reads one topic and writes to another. It adds a price to
        each order. But its last release had a bug, and {keys of priced-orders with price=0} orders now say
        `price=0`.
      pt_BR: >-
        O serviço `pricing` é um **processador**: ele lê um tópico e escreve em outro. Ele acrescenta um preço
        a cada pedido. Mas a última versão tinha um bug, e {keys of priced-orders with price=0} pedidos agora
        dizem `price=0`.
  - ask:
      en: You start a corrected version, in the same consumer group. Does that repair those orders?
      pt_BR: Você inicia uma versão corrigida, no mesmo grupo de consumidores. Isso conserta esses pedidos?
    show: topic
    point: {topic: orders}
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: >-
            Committed offsets belong to the group, not to the program. The new version goes on where the old
            one stopped.
          pt_BR: >-
            Os offsets commitados pertencem ao grupo, e não ao programa. A nova versão continua de onde a
            antiga parou.
      - say:
          en: No
          pt_BR: Não
    answer: 2
  - processor: {name: pricing, topic: orders, output.topic: priced-orders, output.append: price=42, commit: after,
                processing.ms: 10, max.poll.records: 50}
  - wait: 8s
  - expect: keys of priced-orders with price=42 == 0
    show: topic
    point: {marker: committed, partition: orders-0, group: pricing}
    say:
      en: >-
        The new version went on from the group's **committed offsets**, at the end of the log, and found
        nothing to do. But all the original orders are still there, to the left.
      pt_BR: >-
        A nova versão continuou dos **offsets commitados** do grupo, no final do log, e não achou nada para
        fazer. Mas todos os pedidos originais continuam lá, à esquerda.
  - prompt:
      en: >-
        Rewind the group **pricing**: move its committed offsets back to the start.
      pt_BR: >-
        Rebobine o grupo **pricing**: leve os seus offsets commitados de volta ao início.
    show: groups
    point: {group: pricing}
    rewind: {group: pricing, to: earliest}
    goal: lag of pricing == 1000
    hints:
      - en: Click **Rewind…** on the Groups page.
        pt_BR: Clique em **Rebobinar…** na página Grupos.
      - en: Choose **To start**, for all of the group's partitions, and click **Rewind**.
        pt_BR: Escolha **Início**, para todas as partições do grupo, e clique em **Rebobinar**.
    near:
      - if: lag of pricing < 1000
        say:
          en: That would repair only {lag of pricing} of the orders. Rewind all partitions, to the very start.
          pt_BR: Isso consertaria só {lag of pricing} dos pedidos. Rebobine todas as partições, até o início.
  - wait: high watermark of priced-orders >= 2000 and lag of pricing == 0
  - wait: 1s
  - expect: keys of priced-orders with price=42 == 1000 and keys of priced-orders with price=0 == 0
    show: records
    point: {topic: priced-orders}
    say:
      en: >-
        `pricing` read every order again. For all {keys of priced-orders with price=42} orders, the newest
        record now says **price=42**. The wrong records are still in the log, but readers take the newest for
        each key.
      pt_BR: >-
        `pricing` leu todos os pedidos de novo. Para os {keys of priced-orders with price=42} pedidos, o
        registro mais novo agora diz **price=42**. Os registros errados continuam no log, mas quem lê fica com
        o mais novo de cada chave.
  - say:
      en: >-
        A rewind repeats everything that a consumer does. Had `pricing` sent e-mails, it would have sent
        **{reprocessed} again**. On Apache Kafka, first stop the group's consumers, and then use
        `kafka-consumer-groups.sh --reset-offsets`.
      pt_BR: >-
        Rebobinar repete tudo o que um consumidor faz. Se `pricing` enviasse e-mails, teria enviado
        **{reprocessed} de novo**. No Apache Kafka, pare antes os consumidores do grupo e depois use
        `kafka-consumer-groups.sh --reset-offsets`.
    show: groups
    point: {group: pricing}
recap:
  - en: To process old records again, move the group's committed offsets back.
    pt_BR: Para processar registros antigos de novo, leve os offsets commitados do grupo para trás.
  - en: That works while retention still keeps the records, and if the work is safe to repeat.
    pt_BR: >-
      Isso funciona enquanto a retenção guardar os registros, e se o trabalho puder ser repetido sem risco.
