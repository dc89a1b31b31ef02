title:
  en: Why a log, and not a queue
  pt_BR: Por que um log, e não uma fila
summary:
  en: What reading does to a record, and when Kafka is the right tool.
  pt_BR: O que a leitura faz com um registro, e quando o Kafka é a ferramenta certa.
minutes: 5
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5, records: 60}
  - consumer: {name: billing, topic: orders, commit: after}
  - consumer: {name: shipping, topic: orders, commit: after}
steps:
  - wait: 6s
    show: topic
    point: {partition: orders-0}
    say:
      en: >-
        A partition is a log. The producer `checkout` keeps adding orders to its end, and so far it holds
        {high watermark of orders} records.
      pt_BR: >-
        Uma partição é um log. O produtor `checkout` vai pondo pedidos no final dele, e até agora há {high
        watermark of orders} registros.
  - say:
      en: >-
        Each service reads under a name of its own, as a **consumer group**. A group can have many consumers
        that share its work. Here the groups `billing` and `shipping` have one consumer each.
      pt_BR: >-
        Cada serviço lê sob um nome próprio, como um **grupo de consumidores**. Um grupo pode ter vários
        consumidores, que dividem o trabalho. Aqui os grupos `billing` e `shipping` têm um consumidor cada.
    show: topic
    point: {group: billing}
    defines: [group]
  - ask:
      en: Both groups read each order as it arrives. What will make Kafka delete an order?
      pt_BR: Os dois grupos leem cada pedido assim que ele chega. O que vai fazer o Kafka apagar um pedido?
    show: topic
    point: {partition: orders-0}
    choices:
      - say:
          en: Both groups say that they are done with it
          pt_BR: Os dois grupos avisam que já o trataram
        why:
          en: A classic queue deletes a message once it is handled. Reading a log changes nothing in it.
          pt_BR: Uma fila clássica apaga a mensagem depois de tratada. Ler um log não muda nada nele.
      - say:
          en: It gets too old
          pt_BR: Ele fica velho demais
    answer: 2
  - wait: processed == 120
  - wait: 1s
  - expect: records of orders == 60 and processed of billing == 60
    show: topic
    point: {records: orders-0, from: 0, to: 4}
    say:
      en: >-
        Records go with age, and reading removes nothing. `checkout` has finished, and both groups have read
        all {records of orders} orders. Yet **even the first ones** are still there.
      pt_BR: >-
        Os registros saem com a idade, e ler não remove nada. `checkout` terminou, e os dois grupos leram
        todos os {records of orders} pedidos. Mesmo assim, **até os primeiros** continuam lá.
  - say:
      en: >-
        A group only keeps a bookmark: the offset that it will read next. Saving that bookmark in Kafka is
        called a commit. The **committed offset** of `billing` is now {high watermark of orders - lag of
        billing}.
      pt_BR: >-
        Um grupo só guarda até onde leu: o offset que vai ler em seguida. Salvar essa posição no Kafka se
        chama commit. O **offset commitado** de `billing` agora é {high watermark of orders - lag of billing}.
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    defines: [commit, committed-offset]
  - prompt:
      en: >-
        Three days later, someone wants a report on past orders. Add a consumer of `orders` named
        **analytics**, which forms a new group. In the form, only the name matters.
      pt_BR: >-
        Três dias depois, alguém quer um relatório dos pedidos antigos. Adicione um consumidor de `orders`
        chamado **analytics**, que forma um novo grupo. No formulário, só o nome importa.
    show: topic
    point: {topic: orders}
    consumer: {name: analytics, topic: orders, commit: after, processing.ms: 80, max.poll.records: 5}
    goal: members of analytics > 0
    hints:
      - en: Click **Add** at the top of the window, and choose **Consumer…**
        pt_BR: Clique em **Adicionar**, no alto da janela, e escolha **Consumidor…**
      - en: Type `analytics` as its name, leave the other fields as they are, and click **Start it**.
        pt_BR: Digite `analytics` como nome, deixe os outros campos como estão e clique em **Iniciar**.
    near:
      - if: members of billing + members of shipping > 2
        say:
          en: >-
            Your consumer joined a group that has read everything already. Add another, and leave `group.id`
            empty.
          pt_BR: O seu consumidor entrou em um grupo que já leu tudo. Adicione outro e deixe `group.id` vazio.
      - if: members of billing + members of shipping == 2
        say:
          en: There is no group `analytics` yet. Check the spelling of the name.
          pt_BR: Ainda não há um grupo `analytics`. Confira a grafia do nome.
  - wait: processed of analytics == 60
  - wait: lag of analytics == 0
  - wait: 1s
    show: topic
    point: {group: analytics}
    say:
      en: >-
        The new group started at offset 0, and read all {processed of analytics} orders. Nobody had to change
        the producer or the other groups.
      pt_BR: >-
        O novo grupo começou no offset 0 e leu os {processed of analytics} pedidos. Ninguém precisou mudar o
        produtor nem os outros grupos.
  - say:
      en: >-
        Even the oldest records stay until the topic's **retention** ends, which is after seven days by
        default. A classic queue, as in RabbitMQ, works differently: it gives each message to one consumer, and
        deletes it once it is handled.
      pt_BR: >-
        Até os registros mais antigos ficam enquanto durar a **retenção** do tópico, que por padrão é de sete
        dias. Uma fila clássica, como as do RabbitMQ, funciona de outro jeito: entrega cada mensagem a um consumidor e
        a apaga depois de tratada.
    show: topic
    point: {records: orders-0, from: 0, to: 4}
    defines: [retention]
  - say:
      en: >-
        Choose Kafka when several services need the same history, in order. It can also hand out jobs as a
        queue does, which the chapter Queues shows, but without priorities or delays. For a question that
        needs an answer at once, a direct call is simpler.
      pt_BR: >-
        Escolha o Kafka quando vários serviços precisam do mesmo histórico, em ordem. Ele também distribui
        tarefas como uma fila, como mostra o capítulo Filas, mas sem prioridades nem agendamento. Para uma
        pergunta que exige resposta imediata, uma chamada direta é mais simples.
    show: topic
    point: {topic: orders}
recap:
  - en: Reading a record does not remove it. Retention does.
    pt_BR: Ler um registro não o remove. Quem remove é a retenção.
  - en: >-
      Each consumer group has its own committed offset, so groups do not disturb each other, and a new one can
      read the past.
    pt_BR: >-
      Cada grupo de consumidores tem o seu próprio offset commitado, então um grupo não atrapalha o outro, e
      um grupo novo pode ler o passado.
