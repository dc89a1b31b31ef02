title:
  en: Retries duplicate and reorder
  pt_BR: Retries duplicam e reordenam
summary:
  en: A producer cannot know what became of a request. Idempotence makes it safe to ask again.
  pt_BR: Um produtor não sabe que fim levou uma requisição. A idempotência torna seguro pedir de novo.
compare:
    setting: enable.idempotence
    cause: false
    cure: true
    figures:
      - label:
          en: Stored
          pt_BR: Gravados
        of: stored
      - label:
          en: Duplicated
          pt_BR: Duplicados
        of: duplicated
      - label:
          en: Out of order
          pt_BR: Fora de ordem
        of: reordered
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, enable.idempotence: $value, records.per.second: 4, records: 80}
steps:
  - wait: 3s
  - let: {broker: leader of orders-0}
    show: partitions
    point: {partition: orders-0}
    say:
      en: >-
        This producer has acks=all and enable.idempotence=$value. When no answer comes, it cannot tell whether
        the request was lost or only the reply, so it sends the request again.
      pt_BR: >-
        Este produtor tem acks=all e enable.idempotence=$value. Quando a resposta não vem, ele não sabe se foi
        a requisição que se perdeu ou só a resposta, então envia a requisição de novo.
  - ask:
      en: The leader stores a record, and the reply is lost. How often is that record in the log afterwards?
      pt_BR: >-
        O líder grava um registro, e a resposta se perde. Quantas vezes esse registro aparece no log depois?
    choices:
      - en: Once
        pt_BR: Uma vez
      - en: Twice
        pt_BR: Duas vezes
    answer: 2
    only: cause
  - prompt:
      en: Make broker {broker} lose its next reply.
      pt_BR: Faça o broker {broker} perder a próxima resposta.
    point: {node: broker}
    lose-reply: broker
  - wait: 3s
  - expect: duplicated > 0
    only: cause
    point: {event: records_duplicated}
    say:
      en: The broker could not know the retry from a new record, and stored it again.
      pt_BR: O broker não tinha como distinguir o retry de um registro novo, e o gravou de novo.
  - expect: duplicated == 0 and events of reply_lost == 1
    only: cure
    say:
      en: >-
        Each batch carries the producer's id and a sequence number. The broker knew the retry, and answered
        with the offset that it had already.
      pt_BR: >-
        Cada batch leva o id do produtor e um número de sequência. O broker reconheceu o retry e respondeu com
        o offset que ele já tinha.
  - stop: follower of orders-0
  - delay: {node: broker, by: 1s}
  - wait: 2s
    say:
      en: >-
        Now the leader's replies take a second, so several requests are in flight at once. For a moment the
        leader will refuse writes, as it does when it has too few replicas.
      pt_BR: >-
        Agora as respostas do líder levam um segundo, então há várias requisições em trânsito ao mesmo tempo.
        Por um instante o líder vai recusar escritas, como faz quando tem réplicas de menos.
  - at: 12s
    configure-topic: {name: orders, settings: {min.insync.replicas: 3}}
  - at: 12.5s
    configure-topic: {name: orders, settings: {min.insync.replicas: 2}}
  - wait: acknowledged == 80 and awaited == 0
  - expect: reordered > 0
    only: cause
    point: {event: records_reordered}
    say:
      en: >-
        A refused request was sent again after later ones had got through. Records out of order: {reordered}.
        Idempotence cures both faults, and is on by default in the Java client. In librdkafka you must turn it
        on.
      pt_BR: >-
        Uma requisição recusada foi reenviada depois que outras, posteriores, tinham passado. Registros fora
        de ordem: {reordered}. A idempotência cura as duas falhas e vem ligada por padrão no cliente Java. No
        librdkafka é preciso ligá-la.
  - expect: reordered == 0 and duplicated == 0 and stored == 80
    only: cure
    say:
      en: >-
        The broker refused the later batches too, since their sequence numbers left a gap, and the producer
        sent them all again in order. The {stored} records are stored once each, as they were sent.
      pt_BR: >-
        O broker recusou também os batches seguintes, pois os números de sequência deixavam uma lacuna, e o
        produtor reenviou todos em ordem. Os {stored} registros estão gravados uma vez cada, como foram
        enviados.
