title:
  en: When a producer tries again
  pt_BR: Quando um produtor tenta de novo
summary:
  en: An answer goes missing, and the producer cannot know what became of its record.
  pt_BR: Uma resposta se perde, e o produtor não tem como saber que fim levou o seu registro.
minutes: 6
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
  - let: {broker: leader of orders-0, next: log end of orders}
    show: topic
    point: {topic: orders}
    say:
      en: >-
        This producer numbers its orders, and writes with `acks=all`. When no acknowledgement comes, it cannot
        tell whether its request was lost, or only the reply. So it sends the request again, which is called a
        **retry**.
      pt_BR: >-
        Este produtor numera os seus pedidos e escreve com `acks=all`. Quando a confirmação não vem, ele não
        sabe se foi a requisição que se perdeu ou só a resposta. Então ele envia a requisição de novo, o que
        se chama **retry**.
  - say:
      en: >-
        With **idempotence**, a producer gives each batch a sequence number, so that the broker can recognise
        it. This producer has `enable.idempotence=$value`. It is on by default in Java, and off in librdkafka.
      pt_BR: >-
        Com **idempotência**, o produtor dá a cada batch um número de sequência, para que o broker possa
        reconhecê-lo. Este produtor tem `enable.idempotence=$value`. Ela vem ligada por padrão no Java, e
        desligada no librdkafka.
    show: topic
    point: {app: checkout}
    defines: [idempotence]
  - ask:
      en: >-
        The leader stores a record, but its reply is lost. Without idempotence, how often is that record in
        the log afterwards?
      pt_BR: >-
        O líder grava um registro, mas a resposta se perde. Sem idempotência, quantas vezes esse registro
        aparece no log depois?
    show: topic
    point: {partition: orders-0}
    choices:
      - say:
          en: Once
          pt_BR: Uma vez
        why:
          en: >-
            The broker does not compare contents. Without a sequence number, a retry looks like a new record.
          pt_BR: O broker não compara conteúdos. Sem número de sequência, um retry parece um registro novo.
      - say:
          en: Twice
          pt_BR: Duas vezes
    answer: 2
    only: cause
  - prompt:
      en: Make the leader, **broker {broker}**, lose its next reply.
      pt_BR: Faça o líder, o **broker {broker}**, perder a próxima resposta.
    show: cluster
    point: {node: broker}
    lose-reply: broker
    hints:
      - en: Select broker {broker}. Then click **Lose a reply** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o broker {broker}. Depois clique em **Sem resposta** no inspetor, o painel com os
          detalhes.
  - wait: 3s
  - expect: duplicated > 0
    only: cause
    show: topic
    point: {records: orders-0, from: next - 1, to: next + 3}
    say:
      en: >-
        Look at the numbers in these records: **one order is there twice**. The broker could not tell the
        retry from a new record, and stored it again.
      pt_BR: >-
        Veja os números nestes registros: **um pedido aparece duas vezes**. O broker não tinha como distinguir
        o retry de um registro novo, e o gravou de novo.
  - expect: duplicated == 0 and events of reply_lost == 1
    only: cure
    show: topic
    point: {records: orders-0, from: next - 1, to: next + 3}
    say:
      en: >-
        The reply was lost and the producer tried again, but **each order is there once**. The broker
        recognised the sequence number, and acknowledged the retry without storing it.
      pt_BR: >-
        A resposta se perdeu e o produtor tentou de novo, mas **cada pedido aparece uma vez**. O broker
        reconheceu o número de sequência e confirmou o retry sem gravá-lo.
  - stop: follower of orders-0
  - delay: {node: broker, by: 1s}
  - wait: 2s
    show: cluster
    point: {node: broker}
    say:
      en: >-
        Retries have a second danger. The lesson has slowed the leader's replies, so **several requests are
        under way at once**. Next, the leader will refuse writes for half a second, as it does when its ISR is
        too small.
      pt_BR: >-
        Os retries têm um segundo perigo. A lição atrasou as respostas do líder, então **há várias requisições
        em trânsito ao mesmo tempo**. A seguir, o líder vai recusar escritas por meio segundo, como faz quando
        o ISR está pequeno demais.
  - at: 12s
    configure-topic: {name: orders, settings: {min.insync.replicas: 3}}
  - at: 12.5s
    configure-topic: {name: orders, settings: {min.insync.replicas: 2}}
  - wait: acknowledged == 80 and awaited == 0
  - expect: reordered > 0
    only: cause
    show: health
    point: {event: records_reordered}
    say:
      en: >-
        A refused request was sent again, after later ones had already been stored. So the log's order is no
        longer the order of sending. **Records out of order: {reordered}.**
      pt_BR: >-
        Uma requisição recusada foi reenviada quando outras, posteriores, já tinham sido gravadas. Assim, a
        ordem do log já não é a ordem de envio. **Registros fora de ordem: {reordered}.**
  - expect: reordered == 0 and duplicated == 0 and stored == 80
    only: cure
    show: health
    point: {control: ledger}
    say:
      en: >-
        The broker saw a gap in the sequence numbers, and refused the later batches too. The producer sent
        them all again, in order. **All {stored} records** are stored once, in the order of sending.
      pt_BR: >-
        O broker viu uma lacuna nos números de sequência e recusou também os batches seguintes. O produtor
        reenviou todos, em ordem. **Os {stored} registros** estão gravados uma vez, na ordem de envio.
recap:
  - en: A producer's retry can store a record twice, or out of order.
    pt_BR: O retry de um produtor pode gravar um registro duas vezes, ou fora de ordem.
  - en: Idempotence prevents both, as long as that producer is not restarted. Keep it on.
    pt_BR: A idempotência evita as duas coisas, desde que esse produtor não seja reiniciado. Deixe-a ligada.
