title:
  en: Adding partitions breaks key order
  pt_BR: Adicionar partições quebra a ordem das chaves
summary:
  en: Keys move, old records do not, and there is no way back.
  pt_BR: As chaves mudam de lugar, os registros antigos não, e não há volta.
cluster:
    topics: [{name: orders, partitions: 2}]
apps:
  - producer: {name: checkout, topic: orders}
steps:
  - wait: 5s
  - send: {topic: orders, key: order-5, value: created}
  - let: {before: written partition, position: written offset}
    show: partitions
    point: {topic: orders}
    say:
      en: >-
        The record "created" of order-5 is in partition {before}, at offset {position}. Its place is the hash
        of its key, modulo {partitions of orders}, the number of partitions.
      pt_BR: >-
        O registro "created" de order-5 está na partição {before}, no offset {position}. O seu lugar é o hash
        da chave, módulo {partitions of orders}, o número de partições.
  - ask:
      en: Traffic grows, so you want a third partition. What happens to the records that are already stored?
      pt_BR: O tráfego cresce, e você quer uma terceira partição. O que acontece com os registros já gravados?
    choices:
      - en: They move to their keys' new partitions
        pt_BR: Vão para as novas partições das suas chaves
      - en: They stay where they are
        pt_BR: Ficam onde estão
    answer: 2
  - prompt:
      en: Grow orders to three partitions.
      pt_BR: Aumente orders para três partições.
    grow-topic: {name: orders, partitions: 3}
  - wait: 2s
  - send: {topic: orders, key: order-5, value: paid}
  - expect: written partition != before
    say:
      en: >-
        Nothing moved, but the modulus changed: "paid" went to partition {written partition}, while "created"
        is still in partition {before}. If that one's consumer lags, the order is paid before it exists.
      pt_BR: >-
        Nada se moveu, mas o módulo mudou: "paid" foi para a partição {written partition}, enquanto "created"
        continua na partição {before}. Se o consumidor dela atrasar, o pedido é pago antes de existir.
  - ask:
      en: Can you go back to two partitions?
      pt_BR: Dá para voltar a duas partições?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 2
  - grow-topic: {name: orders, partitions: 2}
    fails: true
  - expect: partitions of orders == 3
    say:
      en: >-
        The controller refused, since offsets cannot be merged. Give a keyed topic enough partitions from the
        start. If it must grow, stop the producers and let the consumers catch up first, or move to a new
        topic.
      pt_BR: >-
        O controller recusou, pois offsets não podem ser mesclados. Dê partições suficientes a um tópico com
        chaves desde o início. Se ele precisar crescer, pare os produtores e deixe os consumidores zerarem o
        lag antes, ou migre para um novo tópico.
