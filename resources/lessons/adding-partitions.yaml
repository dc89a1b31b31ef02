title:
  en: Adding partitions
  pt_BR: Adicionando partições
summary:
  en: A busy topic gets one more partition. What does that do to its keys?
  pt_BR: Um tópico movimentado ganha mais uma partição. O que isso faz com as suas chaves?
minutes: 4
cluster:
    topics: [{name: orders, partitions: 2}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 2, records: 6}
steps:
  - wait: 5s
  - send: {topic: orders, key: order-3, value: created}
  - wait: 1s
  - let: {before: written partition}
    show: topic
    point: {records: orders, key: order-3}
    say:
      en: >-
        The first record of **order-3** is in partition {before}. That is the remainder of its key's hash,
        divided by {partitions of orders}, the number of partitions.
      pt_BR: >-
        O primeiro registro de **order-3** está na partição {before}. Esse é o resto do hash da sua chave
        dividido por {partitions of orders}, o número de partições.
  - ask:
      en: The shop grows, so you want a third partition. What happens to the records that are already stored?
      pt_BR: A loja cresce, e você quer uma terceira partição. O que acontece com os registros já gravados?
    show: topic
    point: {topic: orders}
    choices:
      - say:
          en: They are spread over all three
          pt_BR: São espalhados pelas três
        why:
          en: Kafka never moves a record to another partition. The new partition starts empty.
          pt_BR: O Kafka nunca move um registro para outra partição. A nova partição começa vazia.
      - say:
          en: They stay where they are
          pt_BR: Ficam onde já estão
    answer: 2
  - prompt:
      en: Give the topic `orders` a **third partition**.
      pt_BR: Dê ao tópico `orders` uma **terceira partição**.
    show: topic
    point: {topic: orders}
    grow-topic: {name: orders, partitions: 3}
    goal: partitions of orders > 2
    hints:
      - en: >-
          Select the topic `orders`, and click **Add partitions…** in the inspector, the panel with its
          details.
        pt_BR: >-
          Selecione o tópico `orders` e clique em **Adicionar partições…** no inspetor, o painel com os
          detalhes.
      - en: The form asks for the number of partitions in all, so enter 3.
        pt_BR: O formulário pede o total de partições, então digite 3.
    near:
      - if: partitions of orders == 2
        say:
          en: The topic still has two partitions. Enter the new total, not how many to add.
          pt_BR: O tópico ainda tem duas partições. Digite o novo total, e não quantas adicionar.
  - wait: 2s
  - let: {grown: partitions of orders}
    show: topic
    point: {partition: orders-2}
    say:
      en: >-
        The old records stay where they are, and **partition 2** starts empty. But from now on, producers
        divide each hash by {grown}, so many keys get another remainder.
      pt_BR: >-
        Os registros antigos ficam onde estão, e a **partição 2** começa vazia. Mas, daqui em diante, os
        produtores dividem cada hash por {grown}, e muitas chaves passam a dar outro resto.
  - send: {topic: orders, key: order-3, value: paid}
  - wait: 1s
  - expect: written partition != before
    show: topic
    point: {records: orders, key: order-3}
    say:
      en: >-
        The next record of **order-3**, `paid`, went to partition {written partition}. But `created` is still
        in partition {before}. If the consumer of that partition is behind, the payment is processed before
        the order exists.
      pt_BR: >-
        O registro seguinte de **order-3**, `paid`, foi para a partição {written partition}. Mas `created`
        continua na partição {before}. Se o consumidor dessa partição estiver atrasado, o pagamento é
        processado antes de o pedido existir.
  - ask:
      en: Can you take the topic back to two partitions?
      pt_BR: Dá para fazer o tópico voltar a duas partições?
    show: topic
    point: {topic: orders}
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: >-
            The records of a removed partition would have nowhere to go, since other logs have their own
            offsets. Kafka does not offer it.
          pt_BR: >-
            Os registros de uma partição removida não teriam para onde ir, pois os outros logs têm os seus
            próprios offsets. O Kafka não oferece isso.
      - say:
          en: No
          pt_BR: Não
    answer: 2
  - grow-topic: {name: orders, partitions: 2}
    fails: true
  - expect: partitions of orders == grown and grown > 2
    show: topic
    point: {topic: orders}
    say:
      en: >-
        The lesson just tried, and Kafka refused: the topic still has {partitions of orders} partitions. If a
        topic with keys must grow, first pause its producers and let its consumers catch up.
      pt_BR: >-
        A lição acabou de tentar, e o Kafka recusou: o tópico continua com {partitions of orders} partições.
        Se um tópico com chaves precisar crescer, antes pause os produtores e deixe os consumidores zerarem o
        lag.
recap:
  - en: >-
      Adding partitions moves no records, but it sends many keys to another partition, which can break their
      order.
    pt_BR: >-
      Adicionar partições não move registros, mas manda muitas chaves para outra partição, o que pode quebrar
      a ordem delas.
  - en: Partitions cannot be removed, so choose their number with care at the start.
    pt_BR: Partições não podem ser removidas, então escolha o número delas com cuidado no início.
