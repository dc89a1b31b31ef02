title:
  en: Services that call each other
  pt_BR: Serviços que chamam uns aos outros
summary:
  en: A growing shop has the problem that LinkedIn built Kafka to solve.
  pt_BR: Uma loja em crescimento tem o problema que levou o LinkedIn a criar o Kafka.
minutes: 5
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 1}
  - consumer: {name: billing, topic: orders, commit: after}
  - consumer: {name: shipping, topic: orders, commit: after}
steps:
  - wait: processed of billing > 3 and processed of shipping > 3
  - wait: 500ms
    show: topic
    point: {topic: orders}
    say:
      en: >-
        This shop is made of three programs, or services. `checkout` takes orders and numbers them; a key such
        as `key-66` stands for a customer. `billing` charges for each order, and `shipping` sends the parcel.
      pt_BR: >-
        Esta loja é feita de três programas, ou serviços. `checkout` recebe e numera os pedidos; uma chave
        como `key-66` representa um cliente. `billing` cobra cada pedido, e `shipping` despacha o pacote.
  - say:
      en: >-
        The picture shows the shop today. Before Kafka, **checkout** called the other two directly, and waited
        for both. Whenever `shipping` was down, the order failed, and the customer saw an error.
      pt_BR: >-
        A imagem mostra a loja hoje. Antes do Kafka, **checkout** chamava os outros dois diretamente e
        esperava por ambos. Sempre que `shipping` caía, o pedido falhava, e o cliente via um erro.
    show: topic
    point: {app: checkout}
  - ask:
      en: >-
        Today `checkout` only writes each order to this topic, and the others read it there. If **shipping**
        is down now, what happens to a new order?
      pt_BR: >-
        Hoje `checkout` só escreve cada pedido neste tópico, e os outros o leem ali. Se **shipping** cair
        agora, o que acontece com um pedido novo?
    show: topic
    point: {app: shipping}
    choices:
      - say:
          en: It fails with an error
          pt_BR: Falha com um erro
        why:
          en: That happened with direct calls. Now `checkout` talks only to Kafka, and Kafka is still up.
          pt_BR: >-
            Isso acontecia com as chamadas diretas. Agora `checkout` só fala com o Kafka, que continua no ar.
      - say:
          en: It is shipped later
          pt_BR: É despachado mais tarde
      - say:
          en: It is never shipped
          pt_BR: Nunca é despachado
        why:
          en: Kafka stores the order, whether or not anyone is reading at that moment.
          pt_BR: O Kafka guarda o pedido, haja ou não alguém lendo naquele momento.
    answer: 2
  - prompt:
      en: Try it. Stop the service **shipping**.
      pt_BR: Experimente. Pare o serviço **shipping**.
    show: topic
    point: {app: shipping}
    stop-app: shipping
    hints:
      - en: Select `shipping`. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: Selecione `shipping`. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - let: {before: acknowledged}
  - wait: 6s
  - let: {waiting: lag of shipping}
  - expect: acknowledged - before > 4 and lag of billing < 2 and waiting > 4
    show: topic
    point: {records: orders-0, from: high watermark of orders - waiting}
    say:
      en: >-
        `checkout` took **{acknowledged - before} more orders**, and `billing` kept charging. With direct
        calls, each of these orders would have failed. Here they wait in the log until `shipping` returns.
      pt_BR: >-
        `checkout` recebeu **mais {acknowledged - before} pedidos**, e `billing` continuou cobrando. Com
        chamadas diretas, cada um desses pedidos teria falhado. Aqui eles esperam no log até `shipping`
        voltar.
  - say:
      en: >-
        Kafka remembers where `shipping` stopped reading. The distance from there to the end of the log is its
        **lag**, now {waiting} records.
      pt_BR: >-
        O Kafka lembra onde `shipping` parou de ler. A distância dali até o final do log é o seu **lag**, ou
        atraso, agora de {waiting} registros.
    show: topic
    point: {marker: committed, partition: orders-0, group: shipping}
    defines: [lag]
  - prompt:
      en: Start **shipping** again.
      pt_BR: Inicie **shipping** de novo.
    show: topic
    point: {app: shipping}
    start-app: shipping
    hints:
      - en: Select `shipping`. Then click **Start** in the inspector, the panel with its details.
        pt_BR: Selecione `shipping`. Depois clique em **Iniciar** no inspetor, o painel com os detalhes.
  - wait: processed of shipping >= before + 5
  - wait: lag of shipping == 0
  - expect: skipped == 0 and reprocessed == 0 and processed of shipping >= before + 5
    show: topic
    point: {group: shipping}
    say:
      en: >-
        `shipping` went on where it had stopped, and its **lag is {lag of shipping}** again. The outage
        delayed some parcels, but cost no order. The price is that `checkout` no longer hears whether shipping
        worked.
      pt_BR: >-
        `shipping` continuou de onde tinha parado, e o seu **lag voltou a {lag of shipping}**. A queda atrasou
        alguns pacotes, mas não custou nenhum pedido. O preço é que `checkout` já não fica sabendo se o
        despacho deu certo.
  - say:
      en: >-
        LinkedIn had a larger form of this problem. Many systems needed the same data, and each pair needed a
        connection of its own. Its engineers built Kafka as one place for all to write and read, and released
        it as open source in 2011.
      pt_BR: >-
        O LinkedIn tinha uma versão maior desse problema. Muitos sistemas precisavam dos mesmos dados, e cada
        par exigia uma ligação própria. Os seus engenheiros criaram o Kafka como um só lugar para todos
        escreverem e lerem, e abriram o código em 2011.
    show: topic
    point: {topic: orders}
recap:
  - en: With direct calls, a service works only while all those that it calls are up.
    pt_BR: Com chamadas diretas, um serviço só funciona enquanto todos os que ele chama estão no ar.
  - en: With a log between them, the producer goes on, and a consumer that was down catches up later.
    pt_BR: >-
      Com um log entre eles, o produtor segue em frente, e um consumidor que caiu recupera o atraso depois.
  - en: Lag says how far behind a consumer is.
    pt_BR: O lag diz o quanto um consumidor está atrasado.
