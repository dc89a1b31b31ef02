title:
  en: The last replica loses power
  pt_BR: A última réplica fica sem energia
summary:
  en: The last leader is not always the best one, and eligible leader replicas know that.
  pt_BR: O último líder nem sempre é o melhor, e as eligible leader replicas sabem disso.
compare:
    setting: min.insync.replicas
    cause: 1
    cure: 2
    figures:
      - label:
          en: Offline partitions
          pt_BR: Partições offline
        of: offline partitions
      - label:
          en: Acknowledged
          pt_BR: Confirmados
        of: acknowledged
      - label:
          en: Lost
          pt_BR: Perdidos
        of: lost
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: $value}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, records: 160, value.bytes: 2000}
steps:
  - wait: 5s
  - let: {last: leader of orders-0, one: follower of orders-0, other: second follower of orders-0}
  - stop: [one, other]
  - wait: 5s
  - hang-app: checkout
  - wait: 1s
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        Both followers were stopped, and broker {last} is the last of the ISR. The producer now takes a break.
        The log ends at {log end of orders}. Kafka does not sync each write, so the newest part of that is
        only in the machine's memory.
      pt_BR: >-
        Os dois seguidores foram parados, e o broker {last} é o último do ISR. O produtor agora faz uma pausa.
        O log termina em {log end of orders}. O Kafka não sincroniza cada escrita com o disco, então a parte
        mais nova está só na memória da máquina.
  - ask:
      en: Its power fails, and it is the first to come back. What does its log hold then?
      pt_BR: A energia dele cai, e ele é o primeiro a voltar. O que o log dele tem nessa hora?
    choices:
      - en: All that it had acknowledged
        pt_BR: Tudo o que ele tinha confirmado
      - en: Perhaps less than a follower's
        pt_BR: Talvez menos que o de um seguidor
    answer: 2
  - prompt:
      en: Cut the power of broker {last}.
      pt_BR: Corte a energia do broker {last}.
    point: {node: last}
    power-cut: last
  - start: last
  - wait: 5s
  - expect: log end of orders on last < log end of orders on other
    point: {partition: orders-0}
    say:
      en: >-
        It is back with {log end of orders on last} records, while broker {other} has {log end of orders on
        other}. The controller knows that it did not shut down cleanly.
      pt_BR: >-
        Ele voltou com {log end of orders on last} registros, enquanto o broker {other} tem {log end of orders
        on other}. O controller sabe que ele não foi desligado de forma limpa.
  - expect: leader of orders-0 == last
    only: cause
    say:
      en: >-
        With a minimum of 1, the high watermark moved on without the followers, so neither can be trusted to
        be complete. The last leader is elected again, short log and all.
      pt_BR: >-
        Com mínimo de 1, o high watermark avançou sem os seguidores, então não dá para confiar que algum
        esteja completo. O último líder é eleito de novo, com log curto e tudo.
  - expect: offline partitions == 1
    only: cure
    say:
      en: >-
        With a minimum of 2, the high watermark stopped when broker {other} left, so that one still has all
        that was acknowledged. It is an eligible leader replica (KIP-966), and the partition waits for it.
      pt_BR: >-
        Com mínimo de 2, o high watermark parou quando o broker {other} saiu, então ele ainda tem tudo o que
        foi confirmado. Ele é uma eligible leader replica (KIP-966), e a partição espera por ele.
  - start: [one, other]
  - resume-app: checkout
  - wait: healthy and sent == 160 and awaited == 0
  - wait: 5s
  - expect: lost > 0
    only: cause
    point: {event: records_lost}
    say:
      en: >-
        The followers returned and copied the leader's log. One power cut has lost {lost} acknowledged
        records. With min.insync.replicas=2 it would have taken two.
      pt_BR: >-
        Os seguidores voltaram e copiaram o log do líder. Uma queda de energia perdeu {lost} registros
        confirmados. Com min.insync.replicas=2, seriam necessárias duas.
  - expect: lost == 0 and records of orders == 160
    only: cure
    say:
      en: >-
        The eligible replica was elected, and broker {last} fetched its own lost records back. All {records of
        orders} are there.
      pt_BR: >-
        A réplica elegível foi eleita, e o broker {last} buscou de volta os próprios registros perdidos. Os
        {records of orders} estão lá.
