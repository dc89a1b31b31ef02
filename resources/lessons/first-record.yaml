title:
  en: Your first record
  pt_BR: O seu primeiro registro
summary:
  en: Start here. What Kafka is, and the few words that you need for the rest.
  pt_BR: Comece aqui. O que é o Kafka, e as poucas palavras de que você precisa para o resto.
minutes: 5
cluster:
    topics: [{name: orders, partitions: 1}]
steps:
  - wait: 1s
    show: cluster
    point: {control: brokers}
    defines: [broker, cluster]
    say:
      en: >-
        Kafka stores messages that some programs write and others read. It runs on servers called **brokers**,
        which together form a cluster. This one has three; ignore its other boxes for now. It is simulated, so
        you can do no harm.
      pt_BR: >-
        O Kafka guarda mensagens que uns programas escrevem e outros leem. Ele roda em servidores chamados
        **brokers**, que juntos formam um cluster. Este tem três; ignore as outras caixas por ora. Ele é
        simulado, então nada aqui causa dano.
  - send: {topic: orders, key: order-1, value: coffee}
  - wait: 1s
    show: topic
    point: {records: orders, key: order-1}
    defines: [record, key]
    say:
      en: >-
        An online shop has just sent Kafka a message about an order. Kafka calls a message a **record**. This
        record's key, `order-1`, says what it is about. Its value, `coffee`, is the content.
      pt_BR: >-
        Uma loja online acaba de enviar ao Kafka uma mensagem sobre um pedido. No Kafka, uma mensagem se chama
        **registro**. A chave deste registro, `order-1`, diz do que ele trata. O valor, `coffee`, é o
        conteúdo.
  - send: [{topic: orders, key: order-2, value: tea}, {topic: orders, key: order-3, value: cake}]
  - wait: 1s
    show: topic
    point: {topic: orders}
    defines: [topic]
    say:
      en: >-
        Two more orders have arrived. Records of one kind go to one **topic**, much as files go in a folder.
        This topic is named `orders`.
      pt_BR: >-
        Chegaram mais dois pedidos. Registros de um mesmo tipo vão para um mesmo **tópico**, como arquivos vão
        para uma pasta. Este tópico se chama `orders`.
  - say:
      en: >-
        This row of records is a **log**: a list that grows only at its end, on the right. A topic can be
        split into several logs, called partitions. This topic has just one, partition 0.
      pt_BR: >-
        Esta fileira de registros é um **log**: uma lista que só cresce no final, à direita. Um tópico pode
        ser dividido em vários logs, chamados partições. Este tópico tem só uma, a partição 0.
    show: topic
    point: {partition: orders-0}
    defines: [log, partition]
  - expect: written offset == 2
    show: topic
    point: {records: orders-0, from: written offset, to: written offset}
    defines: [offset]
    say:
      en: >-
        Each record gets the next number in its log, starting from 0. That number is its **offset**. The cake
        came third, so it has offset {written offset}.
      pt_BR: >-
        Cada registro ganha o próximo número do seu log, a partir de 0. Esse número é o seu **offset**. O bolo
        (`cake`) chegou em terceiro, então tem o offset {written offset}.
  - prompt:
      en: >-
        A program that writes records is a **producer**. Be one yourself: send an order with a new key, such
        as `order-4`, and any value that you like.
      pt_BR: >-
        Um programa que escreve registros é um **produtor**. Seja um você também: envie um pedido com uma
        chave nova, como `order-4`, e o valor que quiser.
    show: topic
    point: {topic: orders}
    defines: [producer]
    send: {topic: orders, key: order-4, value: juice}
    goal: keys of orders > 3
    hints:
      - en: Click **Send a record…** to open the form.
        pt_BR: Clique em **Enviar um registro…** para abrir o formulário.
      - en: Type `order-4` as the key and `juice` as the value. Then click **Send**, and close the form.
        pt_BR: >-
          Digite `order-4` como chave e `juice` como valor. Depois clique em **Enviar** e feche o formulário.
    near:
      - if: records of orders > 3
        say:
          en: >-
            Kafka stored your record, but its key is empty or belongs to an earlier order. Send another with a
            new key.
          pt_BR: >-
            O Kafka gravou o seu registro, mas a chave está vazia ou é de um pedido anterior. Envie outro com
            uma chave nova.
  - wait: 1s
    show: topic
    point: {records: orders-0, from: written offset, to: written offset}
    say:
      en: There is **the new record**. It went to the end of the log, and got offset {written offset}.
      pt_BR: Aí está **o novo registro**. Ele foi para o final do log e ganhou o offset {written offset}.
  - let: {before: records of orders}
    show: topic
    point: {records: orders, key: order-1}
    ask:
      en: >-
        The first customer now wants milk instead of coffee. The shop sends a new record with the same key,
        **order-1**. What happens to the old record?
      pt_BR: >-
        O primeiro cliente agora quer leite em vez de café. A loja envia um novo registro com a mesma chave,
        **order-1**. O que acontece com o registro antigo?
    choices:
      - say:
          en: It stays as it is
          pt_BR: Ele fica como está
      - say:
          en: Its value is replaced
          pt_BR: O valor dele é trocado
        why:
          en: >-
            A database would update the row. A log is never edited: it only grows at its end.
          pt_BR: >-
            Um banco de dados atualizaria a linha. Um log nunca é editado: ele só cresce no final.
      - say:
          en: It moves to the end
          pt_BR: Ele vai para o final
        why:
          en: A record keeps its offset for as long as it exists.
          pt_BR: Um registro mantém o seu offset enquanto existir.
    answer: 1
  - send: {topic: orders, key: order-1, value: milk}
  - wait: 1s
  - expect: records of orders == before + 1 and records of orders with coffee > 0
    show: topic
    point: {records: orders, key: order-1}
    say:
      en: >-
        The coffee is still at offset 0, and the milk was added at offset {written offset}. Records with the
        same key have the same colour here. Together they tell the whole story of **order-1**.
      pt_BR: >-
        O café (`coffee`) continua no offset 0, e o leite (`milk`) entrou no offset {written offset}. Aqui,
        registros com a mesma chave têm a mesma cor. Juntos, eles contam toda a história de **order-1**.
  - consumer: {name: billing, topic: orders, commit: after, processing.ms: 600, max.poll.records: 1}
  - wait: lag of billing > 0
  - wait: lag of billing == 0
  - wait: 1s
  - expect: members of billing == 1 and lag of billing == 0
    show: topic
    point: {app: billing}
    defines: [consumer]
    say:
      en: >-
        A program that reads records is a **consumer**. This one, `billing`, has read all {records of orders}
        from left to right. The green line is its bookmark: the offset that it will read next. `lag 0` means
        that nothing is left to read.
      pt_BR: >-
        Um programa que lê registros é um **consumidor**. Este, `billing`, leu todos os {records of orders},
        da esquerda para a direita. A linha verde marca até onde ele leu: é o offset que vai ler em seguida.
        `lag 0` quer dizer que não falta nada.
recap:
  - en: Producers write records to a topic, brokers store them, and consumers read them.
    pt_BR: Produtores escrevem registros em um tópico, brokers os guardam e consumidores os leem.
  - en: A new record goes to the end of a log, and its offset is its position there.
    pt_BR: Um registro novo vai para o final de um log, e o offset é a sua posição ali.
