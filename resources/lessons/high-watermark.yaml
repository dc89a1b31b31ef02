title:
  en: Leader, ISR and high watermark
  pt_BR: Líder, ISR e high watermark
summary:
  en: Three brokers keep copies of one partition. When may a consumer read a record?
  pt_BR: Três brokers guardam cópias de uma partição. Quando um consumidor pode ler um registro?
minutes: 7
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, acks: 1}
steps:
  - wait: 5s
  - let: {follower broker: follower of orders-0}
    show: partitions
    point: {partition: orders-0}
    defines: [replica]
    say:
      en: >-
        Brokers fail, so Kafka keeps each partition on several. These three rows are not three partitions.
        They are three copies of the same one, called **replicas**, each on its own broker.
      pt_BR: >-
        Brokers falham, então o Kafka guarda cada partição em vários. Estas três fileiras não são três
        partições. São três cópias da mesma, chamadas **réplicas**, cada uma em um broker.
  - say:
      en: >-
        One replica is the **leader**, here the one on broker {leader of orders-0}. Producers write only to
        it. The other two are followers: they keep fetching the leader's new records.
      pt_BR: >-
        Uma réplica é o **líder**, aqui a do broker {leader of orders-0}. Os produtores só escrevem nele. As
        outras duas são seguidores: elas ficam buscando os registros novos do líder.
    show: partitions
    point: {replica: orders-0, on: leader of orders-0}
    defines: [leader, follower]
  - say:
      en: >-
        The leader and the followers that keep up are the in-sync replicas, or ISR. The **high watermark**
        shows how far all of them have the log. Consumers can read only the records before it.
      pt_BR: >-
        O líder e os seguidores que o acompanham são as réplicas em sincronia, ou ISR. O **high watermark**
        mostra até onde todas elas têm o log. Os consumidores só podem ler os registros anteriores a ele.
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
    defines: [isr, high-watermark]
  - ask:
      en: >-
        One follower freezes, while the leader and the other follower go on. What does the high watermark do
        in the next few seconds?
      pt_BR: >-
        Um seguidor congela, enquanto o líder e o outro seguidor continuam. O que o high watermark faz nos
        segundos seguintes?
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
    choices:
      - say:
          en: It keeps moving
          pt_BR: Continua avançando
        why:
          en: >-
            Two of three are a majority, but a partition does not count majorities. It waits for the whole
            ISR.
          pt_BR: Dois de três são maioria, mas uma partição não conta maiorias. Ela espera por todo o ISR.
      - say:
          en: It stands still
          pt_BR: Fica parado
    answer: 2
  - prompt:
      en: >-
        Freeze **broker {follower broker}**, a follower. It will stop responding, as an overloaded machine
        does.
      pt_BR: >-
        Congele o **broker {follower broker}**, um seguidor. Ele vai parar de responder, como uma máquina
        sobrecarregada.
    show: cluster
    point: {node: follower broker}
    freeze: follower broker
    hints:
      - en: >-
          Select broker {follower broker}. Then click **Freeze** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {follower broker}. Depois clique em **Congelar** no inspetor, o painel com os
          detalhes.
  - let: {frozen at: time}
  - wait: 5s
  - expect: log end of orders - high watermark of orders > 40 and isr of orders-0 == 3
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
    say:
      en: >-
        The leader's log has grown to offset {log end of orders}, but the **high watermark stands at {high
        watermark of orders}**. The frozen broker is still in the ISR, and lacks the dashed records. So no
        consumer can read them yet.
      pt_BR: >-
        O log do líder cresceu até o offset {log end of orders}, mas o **high watermark está parado em {high
        watermark of orders}**. O broker congelado ainda está no ISR e não tem os registros tracejados. Por
        isso nenhum consumidor pode lê-los ainda.
  - say:
      en: >-
        Who notices a frozen broker? The **controller**, a server that manages the cluster. Every broker sends
        it a heartbeat, a short "I am alive", every two seconds. Nine seconds after the last one, the
        controller gives up on that broker.
      pt_BR: >-
        Quem percebe um broker congelado? O **controller**, um servidor que administra o cluster. Cada broker
        lhe envia um heartbeat, um breve "estou vivo", a cada dois segundos. Nove segundos depois do último, o
        controller desiste desse broker.
    show: cluster
    point: {node: active controller}
    defines: [controller, heartbeat]
  - wait: isr of orders-0 == 2
  - let: {stall: time - frozen at}
  - wait: 1s
  - expect: log end of orders - high watermark of orders < 3
    show: partitions
    point: {marker: high-watermark, partition: orders-0}
    say:
      en: >-
        {stall as duration} after the freeze, the controller took broker {follower broker} out of the ISR. The
        two replicas that remain have every record, so the **high watermark jumped to {high watermark of
        orders}**.
      pt_BR: >-
        {stall as duration} depois do congelamento, o controller tirou o broker {follower broker} do ISR. As
        duas réplicas que restam têm todos os registros, então o **high watermark saltou para {high watermark
        of orders}**.
  - prompt:
      en: Thaw **broker {follower broker}**, so that it runs again.
      pt_BR: Descongele o **broker {follower broker}**, para que ele volte a rodar.
    show: cluster
    point: {node: follower broker}
    thaw: follower broker
    hints:
      - en: Select broker {follower broker}. Then click **Thaw** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {follower broker}. Depois clique em **Descongelar** no inspetor, o painel com os
          detalhes.
  - wait: isr of orders-0 == 3
    show: partitions
    point: {replica: orders-0, on: follower broker}
    say:
      en: >-
        **Broker {follower broker}** fetched what it had missed, and is back in the ISR. Every replica in the
        ISR has all that consumers could have read, so any of them can take over as leader.
      pt_BR: >-
        O **broker {follower broker}** buscou o que lhe faltava e voltou ao ISR. Toda réplica do ISR tem tudo
        o que os consumidores podem ter lido, então qualquer uma pode assumir como líder.
recap:
  - en: A partition has one leader, and followers that copy it. The ISR is the replicas that keep up.
    pt_BR: Uma partição tem um líder e seguidores que o copiam. O ISR são as réplicas que estão em dia.
  - en: Consumers read only up to the high watermark, which waits for the whole ISR.
    pt_BR: Os consumidores só leem até o high watermark, que espera por todo o ISR.
