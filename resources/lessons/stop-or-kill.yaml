title:
  en: A clean stop against a kill
  pt_BR: Parada limpa ou kill
summary:
  en: >-
    A leader goes away twice: once for an upgrade, and once by a crash.
  pt_BR: >-
    Um líder sai de cena duas vezes: uma para ser atualizado, outra por uma pane.
minutes: 4
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders}
steps:
  - wait: 5s
  - let: {first: leader of orders-0, stopped at: time}
  - prompt:
      en: >-
        **Broker {first}** is the leader of `orders-0`, which is partition 0 of `orders`. It is due for an
        upgrade. Stop it cleanly.
      pt_BR: >-
        O **broker {first}** é o líder de `orders-0`, a partição 0 de `orders`. Ele precisa ser atualizado.
        Pare-o de forma limpa.
    show: cluster
    point: {node: first}
    stop: first
    hints:
      - en: Select broker {first}. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {first}. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - wait: leader of orders-0 != first
  - let: {handover: time - stopped at}
  - wait: 2s
  - expect: handover < 3s and sent - acknowledged < 3
    show: cluster
    point: {event: leader_changed}
    say:
      en: >-
        Before it left, broker {first} asked the controller to choose another leader from the ISR. Within
        {handover as duration}, **broker {leader of orders-0}** had taken over. This is called a controlled
        shutdown.
      pt_BR: >-
        Antes de sair, o broker {first} pediu ao controller que escolhesse outro líder no ISR. Em {handover as
        duration}, o **broker {leader of orders-0}** tinha assumido. Isso se chama controlled shutdown, ou
        desligamento controlado.
  - start: first
  - wait: isr of orders-0 == 3
  - let: {second: leader of orders-0, killed at: time}
    show: cluster
    point: {replica: orders-0, on: second}
    ask:
      en: >-
        Broker {first} is back, and in sync. If the leader is now killed without warning, how long does it
        take to get a new one?
      pt_BR: >-
        O broker {first} voltou e está em sincronia. Se agora o líder for morto sem aviso, quanto tempo leva
        para haver outro?
    choices:
      - say:
          en: A few milliseconds
          pt_BR: Alguns milissegundos
        why:
          en: A killed broker cannot tell anyone. The controller must first miss its heartbeats.
          pt_BR: >-
            Um broker morto não avisa ninguém. O controller precisa antes sentir falta dos heartbeats dele.
      - say:
          en: Several seconds
          pt_BR: Vários segundos
      - say:
          en: Until it restarts
          pt_BR: Até ele reiniciar
        why:
          en: There is no need to wait for it, since any follower in the ISR can take over.
          pt_BR: Não é preciso esperar por ele, pois qualquer seguidor do ISR pode assumir.
    answer: 2
  - prompt:
      en: Kill **broker {second}**, the leader.
      pt_BR: Mate o **broker {second}**, o líder.
    show: cluster
    point: {node: second}
    kill: second
    hints:
      - en: Select broker {second}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {second}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: leader of orders-0 != second
  - let: {outage: time - killed at}
  - expect: outage > 6s and outage < 11s
    show: cluster
    point: {event: leader_changed}
    say:
      en: >-
        For **{outage as duration}**, nobody could write or read this partition. The controller cannot tell a
        dead broker from a slow one. So it waits for nine seconds after the last heartbeat, as
        `broker.session.timeout.ms` says.
      pt_BR: >-
        Por **{outage as duration}**, ninguém pôde escrever nem ler nesta partição. O controller não distingue
        um broker morto de um lento. Por isso ele espera nove segundos após o último heartbeat, como manda
        `broker.session.timeout.ms`.
  - wait: 5s
  - expect: lost == 0 and duplicated == 0 and sent - acknowledged < 3
    show: health
    point: {control: ledger}
    say:
      en: >-
        Meanwhile the producer kept its records, and then sent them to the new leader. The **ledger**,
        Vitrine's own count of what became of each record, shows {acknowledged} acknowledged and {lost} lost.
      pt_BR: >-
        Nesse meio-tempo, o produtor guardou os registros e depois os enviou ao novo líder. O **ledger**, a
        contagem que o Vitrine faz do destino de cada registro, mostra {acknowledged} confirmados e {lost}
        perdidos.
recap:
  - en: >-
      A broker that stops cleanly hands its partitions over first. After a crash, they wait several seconds
      for a new leader.
    pt_BR: >-
      Um broker que para de forma limpa passa antes as suas partições adiante. Depois de uma pane, elas
      esperam vários segundos por um novo líder.
  - en: With `acks=all`, a leader's crash costs time, but no acknowledged record.
    pt_BR: Com `acks=all`, a pane de um líder custa tempo, mas nenhum registro confirmado.
