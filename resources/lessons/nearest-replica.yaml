title:
  en: Reading from the nearest replica
  pt_BR: Lendo da réplica mais próxima
summary:
  en: A consumer reads from a follower in its own rack, and not from a leader far away.
  pt_BR: Um consumidor lê de um seguidor do seu próprio rack, e não de um líder distante.
minutes: 3
compare:
    setting: client.rack
    cause: unset
    cure: c
    figures:
      - label:
          en: Bytes/s from rack a
          pt_BR: Bytes/s do rack a
        of: outflow of 1
      - label:
          en: Bytes/s from rack c
          pt_BR: Bytes/s do rack c
        of: outflow of 3
cluster:
    racks: a,b,c
    settings: {replica.selector.class: org.apache.kafka.common.replica.RackAwareReplicaSelector}
    topics: [{name: orders, partitions: 1, replicas: 1}]
steps:
  - reassign: {partition: orders-0, to: [1]}
  - wait: leader of orders-0 == 1
  - reassign: {partition: orders-0, to: [1, 2, 3]}
  - wait: isr of orders-0 == 3
  - producer: {name: checkout, topic: orders, records.per.second: 20}
  - wait: 2s
    show: cluster
    point: {control: brokers}
    say:
      en: >-
        Brokers 1, 2 and 3 stand in the racks a, b and c, and each has a replica of `orders`. Think of the
        racks as a cloud's zones, where **every byte between two zones is paid for**.
      pt_BR: >-
        Os brokers 1, 2 e 3 ficam nos racks a, b e c, e cada um tem uma réplica de `orders`. Pense nos racks
        como zonas de uma nuvem, onde **cada byte entre duas zonas é cobrado**.
  - ask:
      en: >-
        Broker 1 is the leader. The consumer `billing` is about to start in rack c, next to broker 3, with
        its default settings. Which broker will it read from?
      pt_BR: >-
        O broker 1 é o líder. O consumidor `billing` vai começar no rack c, ao lado do broker 3, com as
        configurações padrão. De qual broker ele vai ler?
    show: cluster
    point: {partition: orders-0}
    choices:
      - say:
          en: Broker 1, the leader
          pt_BR: Do broker 1, o líder
      - say:
          en: Broker 3, the nearest
          pt_BR: Do broker 3, o mais próximo
        why:
          en: Kafka does not measure distance. It knows where a consumer is only if the consumer says so.
          pt_BR: O Kafka não mede distância. Ele só sabe onde um consumidor está se o consumidor disser.
      - say:
          en: All three in turn
          pt_BR: Dos três, em rodízio
        why:
          en: A consumer reads each partition from one replica at a time.
          pt_BR: Um consumidor lê cada partição de uma réplica por vez.
    answer: 1
    only: cause
  - consumer: {name: billing, topic: orders, client.rack: $value}
  - wait: 8s
  - expect: outflow of 1 > 0 and outflow of 3 == 0
    only: cause
    show: cluster
    point: {node: 1}
    say:
      en: >-
        It reads **{outflow of 1} bytes a second from broker 1**, in another zone. Broker 3 has the same
        records right next to it, so they all cross into rack c twice.
      pt_BR: >-
        Ele lê **{outflow of 1} bytes por segundo do broker 1**, em outra zona. O broker 3 tem os mesmos
        registros bem ao lado, então todos eles entram no rack c duas vezes.
  - expect: events of read_replica_chosen == 1 and outflow of 1 == 0 and outflow of 3 > 0
    only: cure
    show: cluster
    point: {node: 3}
    say:
      en: >-
        This time the consumer has `client.rack=c`. The leader answered its first fetch with no records, only
        the number of a follower in that rack. Now **broker 3 serves all {outflow of 3} bytes a second**.
      pt_BR: >-
        Desta vez o consumidor tem `client.rack=c`. O líder respondeu ao primeiro fetch sem registros, só com
        o número de um seguidor nesse rack. Agora **o broker 3 entrega todos os {outflow of 3} bytes por
        segundo**.
  - only: cure
    show: partitions
    point: {marker: high-watermark, partition: orders-0, on: 3}
    say:
      en: >-
        A follower shows only the records below its own high watermark, which it learns from the leader. So
        the consumer gets the same records, a moment later. Writes still go to the leader.
      pt_BR: >-
        Um seguidor só mostra os registros abaixo do seu próprio high watermark, que ele aprende com o líder.
        Assim o consumidor recebe os mesmos registros, um instante depois. As escritas ainda vão para o líder.
  - prompt:
      en: What if the nearest replica fails? Kill **broker 3**.
      pt_BR: E se a réplica mais próxima falhar? Mate o **broker 3**.
    only: cure
    show: cluster
    point: {node: 3}
    kill: 3
    hints:
      - en: Select broker 3. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker 3. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: isr of orders-0 == 2
    only: cure
  - wait: 8s
    only: cure
  - expect: outflow of 1 > 0 and skipped == 0 and reprocessed == 0
    only: cure
    show: cluster
    point: {node: 1}
    say:
      en: >-
        The consumer **went back to the leader**, and missed nothing. The lesson will now start broker 3 again.
      pt_BR: >-
        O consumidor **voltou ao líder** e não perdeu nada. Agora a lição vai iniciar o broker 3 de novo.
  - start: 3
    only: cure
  - wait: isr of orders-0 == 3
    only: cure
  - wait: 8s
    only: cure
  - expect: outflow of 1 == 0 and outflow of 3 > 0
    only: cure
    show: cluster
    point: {node: 3}
    say:
      en: >-
        Broker 3 is in the ISR again, so the leader has sent the consumer back to it. For all this, the brokers
        need `broker.rack`, and Kafka's `RackAwareReplicaSelector` in `replica.selector.class`.
      pt_BR: >-
        O broker 3 voltou ao ISR, então o líder mandou o consumidor de volta a ele. Para tudo isso, os brokers
        precisam de `broker.rack` e do `RackAwareReplicaSelector` do Kafka em `replica.selector.class`.
recap:
  - en: By default, every consumer reads from the leader, however far away that is.
    pt_BR: Por padrão, todo consumidor lê do líder, por mais longe que ele esteja.
  - en: With `client.rack` and `replica.selector.class`, it reads from a replica of the ISR in its own rack.
    pt_BR: Com `client.rack` e `replica.selector.class`, ele lê de uma réplica do ISR no seu próprio rack.
