title:
  en: Sizing a topic
  pt_BR: Dimensionando um tópico
summary:
  en: How many partitions does a topic need, and how much disk will it take?
  pt_BR: De quantas partições um tópico precisa, e quanto disco ele vai ocupar?
minutes: 7
cluster:
    settings: {log.retention.check.interval.ms: 2000}
    topics:
      - {name: orders, partitions: 3, settings: {retention.bytes: 20000, internal.segment.bytes: 4096}}
      - {name: few, partitions: 2}
      - {name: many, partitions: 30}
steps:
  - say:
      en: >-
        Retention can also go by size. This topic has **retention.bytes=20000**, a tiny 20 kB, so that you can
        watch it work. It has {partitions of orders} partitions, each with three replicas.
      pt_BR: >-
        A retenção também pode ser por tamanho. Este tópico tem **retention.bytes=20000**, míseros 20 kB, para
        que você possa vê-la agir. Ele tem {partitions of orders} partições, cada uma com três réplicas.
    show: cluster
    point: {topic: orders}
  - ask:
      en: >-
        A producer writes far more than that. Once old segments have been deleted, about how much disk does
        the topic take in the whole cluster?
      pt_BR: >-
        Um produtor escreve muito mais que isso. Depois que os segmentos antigos forem apagados, quanto disco
        o tópico ocupa, mais ou menos, no cluster inteiro?
    show: cluster
    point: {topic: orders}
    choices:
      - say:
          en: About 20 kB
          pt_BR: Cerca de 20 kB
        why:
          en: The limit applies to each partition, not to the topic. And each replica is a full copy.
          pt_BR: O limite vale para cada partição, e não para o tópico. E cada réplica é uma cópia completa.
      - say:
          en: About 60 kB
          pt_BR: Cerca de 60 kB
        why:
          en: That counts the three partitions, but each of them is stored three times.
          pt_BR: Isso conta as três partições, mas cada uma delas é gravada três vezes.
      - say:
          en: About 200 kB
          pt_BR: Cerca de 200 kB
    answer: 3
  - producer: {name: checkout, topic: orders, records.per.second: 50, records: 300, value.bytes: 500}
  - wait: acknowledged == 300
  - wait: 35s
  - let: {disk: bytes of orders on 1 + bytes of orders on 2 + bytes of orders on 3}
  - expect: log start of orders-0 > 0 and bytes of orders-0 >= 20000 and disk >= 180000 and disk < 220000
    show: partitions
    point: {marker: log-start, partition: orders-0}
    say:
      en: >-
        Retention has deleted this partition's oldest segments, and it keeps {bytes of orders-0 as bytes}.
        Only whole segments go, so that is a little over the limit. With three partitions and three replicas,
        the topic takes **{disk as bytes}**.
      pt_BR: >-
        A retenção apagou os segmentos mais antigos desta partição, e ela guarda {bytes of orders-0 as bytes}.
        Só segmentos inteiros saem, então isso passa um pouco do limite. Com três partições e três réplicas, o
        tópico ocupa **{disk as bytes}**.
  - prompt:
      en: >-
        Next, the number of partitions. Payments will peak at 50 a second, and one consumer handles 10 a
        second. Create a topic **payments** with enough partitions for a group to keep up.
      pt_BR: >-
        Agora, o número de partições. Os pagamentos terão pico de 50 por segundo, e um consumidor dá conta de
        10 por segundo. Crie um tópico **payments** com partições suficientes para um grupo acompanhar o
        ritmo.
    show: cluster
    point: {topic: orders}
    create-topic: {name: payments, partitions: 8}
    goal: partitions of payments >= 5
    hints:
      - en: Each partition has one reader in a group. How many consumers does the peak need?
        pt_BR: Cada partição tem um só leitor no grupo. De quantos consumidores o pico precisa?
      - en: Click **Add**, choose **Topic…**, type `payments`, and give it at least 5 partitions.
        pt_BR: >-
          Clique em **Adicionar**, escolha **Tópico…**, digite `payments` e dê a ele pelo menos 5 partições.
    near:
      - if: partitions of payments < 5
        say:
          en: >-
            That allows only {partitions of payments * 10} payments a second. Select the topic, and use **Add
            partitions…**
          pt_BR: >-
            Isso só permite {partitions of payments * 10} pagamentos por segundo. Selecione o tópico e use
            **Adicionar partições…**
      - if: partitions of orders > 0
        say:
          en: There is no topic `payments` yet. Check the spelling of the name.
          pt_BR: Ainda não há um tópico `payments`. Confira a grafia do nome.
  - wait: 1s
    show: cluster
    point: {topic: payments}
    say:
      en: >-
        With **{partitions of payments} partitions**, a group can handle up to {partitions of payments * 10}
        payments a second. Five is the bare minimum. Leave room to grow and to work off lag, since adding
        partitions later moves keys.
      pt_BR: >-
        Com **{partitions of payments} partições**, um grupo dá conta de até {partitions of payments * 10}
        pagamentos por segundo. Cinco é o mínimo. Deixe folga para crescer e para zerar o lag, pois adicionar
        partições depois muda as chaves de lugar.
  - ask:
      en: >-
        So why not always take very many? Two identical producers each send 400 records: one to a topic with
        {partitions of few} partitions, and one to a topic with {partitions of many}. Which needs more
        batches?
      pt_BR: >-
        Então por que não usar sempre muitíssimas? Dois produtores iguais enviam 400 registros cada: um para
        um tópico com {partitions of few} partições, outro para um com {partitions of many}. Qual precisa de
        mais batches?
    show: cluster
    point: {topic: many}
    choices:
      - say:
          en: The topic with {partitions of few}
          pt_BR: O tópico com {partitions of few}
        why:
          en: With few partitions, many records go to the same one, and can share a batch.
          pt_BR: Com poucas partições, muitos registros vão para a mesma, e podem dividir um batch.
      - say:
          en: The topic with {partitions of many}
          pt_BR: O tópico com {partitions of many}
      - say:
          en: Both need the same
          pt_BR: Os dois precisam do mesmo
        why:
          en: A batch holds records of one partition only, so the number of partitions matters.
          pt_BR: Um batch só leva registros de uma partição, então o número de partições faz diferença.
    answer: 2
  - producer:
      - {name: to-few, topic: few, records.per.second: 200, records: 400, keys: 1000, linger.ms: 100}
      - {name: to-many, topic: many, records.per.second: 200, records: 400, keys: 1000, linger.ms: 100}
  - wait: acknowledged == 1100
  - wait: 1s
  - expect: batches of many > batches of few * 3 and bytes of many > bytes of few
    show: cluster
    point: {topic: many}
    say:
      en: >-
        The same traffic took {batches of few} batches with {partitions of few} partitions, and **{batches of
        many} batches** with {partitions of many}. A batch is for one partition, so the batches got smaller.
        The log grew too, from {bytes of few as bytes} to {bytes of many as bytes}.
      pt_BR: >-
        O mesmo tráfego levou {batches of few} batches com {partitions of few} partições, e **{batches of
        many} batches** com {partitions of many}. Um batch é de uma só partição, então os batches ficaram
        menores. O log também cresceu, de {bytes of few as bytes} para {bytes of many as bytes}.
  - say:
      en: >-
        Even an idle partition has a cost. Each of this topic's **{partitions of many * 3} replicas** needs
        files and memory. And when a broker fails, every partition that it led needs a new leader.
      pt_BR: >-
        Até uma partição parada tem custo. Cada uma das **{partitions of many * 3} réplicas** deste tópico
        precisa de arquivos e memória. E, quando um broker falha, toda partição que ele liderava precisa de um
        novo líder.
    show: cluster
    point: {topic: many}
recap:
  - en: >-
      `retention.bytes` applies to each partition. For the disk space, multiply it by the partitions and by
      the replicas.
    pt_BR: >-
      `retention.bytes` vale para cada partição. Para saber o espaço em disco, multiplique-o pelas partições e
      pelas réplicas.
  - en: >-
      Take as many partitions as your peak needs consumers, with room to grow. Far more than that makes
      batches small and adds overhead.
    pt_BR: >-
      Use tantas partições quantos forem os consumidores de que o pico precisa, com folga para crescer. Muito
      mais que isso deixa os batches pequenos e aumenta o custo.
