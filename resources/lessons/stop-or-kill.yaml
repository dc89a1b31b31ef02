title:
  en: A clean stop against a kill
  pt_BR: Parada limpa ou kill
summary:
  en: A broker that says goodbye hands over at once. A dead one must be missed first.
  pt_BR: Um broker que se despede passa a vez na hora. De um broker morto, é preciso antes sentir falta.
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders}
steps:
  - wait: 5s
  - let: {first: leader of orders-0, stopped at: time}
  - prompt:
      en: Broker {first} leads orders-0, and is due for an upgrade. Stop it cleanly.
      pt_BR: O broker {first} lidera orders-0 e precisa ser atualizado. Pare-o de forma limpa.
    show: cluster
    point: {node: first}
    stop: first
  - wait: leader of orders-0 != first
  - let: {handover: time - stopped at}
  - wait: 2s
  - expect: handover < 3s and sent - acknowledged < 3
    point: {event: leader_changed}
    say:
      en: >-
        It asked the controller to move its leaderships, and left only then. All that took {handover as
        duration}, and broker {leader of orders-0} leads now. This is a controlled shutdown, which SIGTERM
        starts.
      pt_BR: >-
        Ele pediu ao controller que transferisse as suas lideranças, e só então saiu. Tudo isso levou
        {handover as duration}, e agora o broker {leader of orders-0} lidera. Isso é o controlled shutdown,
        que o SIGTERM dispara.
  - start: first
  - wait: isr of orders-0 == 3
  - let: {second: leader of orders-0, killed at: time}
    ask:
      en: All three are in sync again. If the leader is killed instead, how long until there is a new one?
      pt_BR: >-
        Os três estão em sincronia de novo. Se desta vez o líder for morto, quanto tempo leva até haver outro?
    choices:
      - en: Milliseconds
        pt_BR: Milissegundos
      - en: Several seconds
        pt_BR: Vários segundos
      - en: Until it is started again
        pt_BR: Até ele ser reiniciado
    answer: 2
  - prompt:
      en: Kill broker {second}.
      pt_BR: Mate o broker {second}.
    point: {node: second}
    kill: second
  - wait: leader of orders-0 != second
  - let: {outage: time - killed at}
  - expect: outage > 6s and outage < 11s
    point: {event: leader_changed}
    say:
      en: >-
        For {outage as duration}, nobody could write or read this partition. The controller cannot tell a dead
        broker from a slow one, so it waits for broker.session.timeout.ms, nine seconds since the last
        heartbeat.
      pt_BR: >-
        Por {outage as duration}, ninguém pôde escrever nem ler nesta partição. O controller não distingue um
        broker morto de um lento, então espera o broker.session.timeout.ms, nove segundos desde o último
        heartbeat.
  - wait: 5s
  - expect: lost == 0 and duplicated == 0 and sent - acknowledged < 3
    say:
      en: >-
        The producer kept its records meanwhile, and sent them to the new leader. Of {acknowledged}
        acknowledged records, {lost} were lost. With acks=all, a kill costs time, not data.
      pt_BR: >-
        O produtor guardou os registros nesse meio-tempo e os enviou ao novo líder. De {acknowledged}
        registros confirmados, {lost} se perderam. Com acks=all, um kill custa tempo, e não dados.
