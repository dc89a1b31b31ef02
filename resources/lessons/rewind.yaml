title:
  en: Rewind to repair 1,000 orders
  pt_BR: Rebobine para corrigir 1.000 pedidos
summary:
  en: A bug priced orders wrongly, and the log still has them all.
  pt_BR: Um bug errou o preço dos pedidos, e o log ainda tem todos eles.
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
    say:
      en: >-
        The service pricing reads each order, and writes it with its price under the order's key. A bug went
        out with the last release: {keys of priced-orders with price=0} orders cost nothing.
      pt_BR: >-
        O serviço pricing lê cada pedido e o grava com o preço, sob a chave do pedido. Um bug saiu na última
        versão: {keys of priced-orders with price=0} pedidos não custam nada.
  - ask:
      en: You deploy the fixed version, in the same group. Does that repair them?
      pt_BR: Você implanta a versão corrigida, no mesmo grupo. Isso conserta os pedidos?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
  - processor: {name: pricing, topic: orders, output.topic: priced-orders, output.append: price=42, commit: after,
                processing.ms: 10, max.poll.records: 50}
  - wait: 8s
  - expect: keys of priced-orders with price=42 == 0
    show: groups
    point: {group: pricing}
    say:
      en: >-
        The new version went on from the group's committed offsets, and its lag is {lag of pricing}. To Kafka,
        those orders are done. But they are still in the log.
      pt_BR: >-
        A nova versão continuou dos offsets commitados do grupo, e o lag dela é {lag of pricing}. Para o
        Kafka, esses pedidos estão resolvidos. Mas eles continuam no log.
  - prompt:
      en: Rewind the group pricing to the start.
      pt_BR: Rebobine o grupo pricing até o início.
    point: {group: pricing}
    rewind: {group: pricing, to: earliest}
  - wait: high watermark of priced-orders == 2000
  - wait: 1s
  - expect: keys of priced-orders with price=42 == 1000 and keys of priced-orders with price=0 == 0
    say:
      en: >-
        The lag jumped and drained. The last record of {keys of priced-orders with price=42} orders now has
        the right price, and {keys of priced-orders with price=0} are still wrong.
      pt_BR: >-
        O lag saltou e escoou. O último registro de {keys of priced-orders with price=42} pedidos agora tem o
        preço certo, e {keys of priced-orders with price=0} continuam errados.
  - say:
      en: >-
        This worked since a later record of a key replaces the earlier. Had pricing sent e-mails, it would
        have sent {reprocessed} again. On Apache Kafka, stop the group's consumers first, and use
        kafka-consumer-groups --reset-offsets.
      pt_BR: >-
        Isso funcionou porque um registro posterior de uma chave substitui o anterior. Se pricing enviasse
        e-mails, teria enviado {reprocessed} de novo. No Apache Kafka, pare antes os consumidores do grupo e
        use kafka-consumer-groups --reset-offsets.
