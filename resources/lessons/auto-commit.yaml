title:
  en: Auto-commit and __consumer_offsets
  pt_BR: Auto-commit e __consumer_offsets
summary:
  en: Who commits when your code does not, and where does a commit go?
  pt_BR: Quem commita quando o seu código não o faz, e para onde vai um commit?
minutes: 5
cluster:
    topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 2}
  - consumer: {name: billing, topic: orders, commit: auto, session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
steps:
  - wait: 12s
  - wait: lag of billing > 5
  - wait: lag of billing < 3
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    say:
      en: >-
        The code of `billing` never commits. Its Kafka library does that for it, every five seconds. This
        **auto-commit** is on by default. It has just saved offset {high watermark of orders - lag of
        billing}.
      pt_BR: >-
        O código de `billing` nunca commita. A biblioteca do Kafka faz isso por ele, a cada cinco segundos.
        Esse **auto-commit** vem ligado por padrão. Ele acabou de salvar o offset {high watermark of orders -
        lag of billing}.
  - expect: records of __consumer_offsets with billing > 1
    show: records
    point: {topic: __consumer_offsets}
    say:
      en: >-
        Where does a commit go? The coordinator writes it as a record to **__consumer_offsets**, a topic of
        Kafka's own. The key names the group and the partition, and the value holds the offset. The topic is
        compacted, so the latest commit is kept.
      pt_BR: >-
        Para onde vai um commit? O coordenador o escreve como um registro em **__consumer_offsets**, um tópico
        do próprio Kafka. A chave diz o grupo e a partição, e o valor traz o offset. O tópico é compactado,
        então o commit mais recente fica guardado.
  - wait: 3s
  - let: {saved: high watermark of orders - lag of billing, done: processed}
  - expect: done - saved > 3
    show: topic
    point: {records: orders-0, from: saved, to: done - 1}
    ask:
      en: >-
        Three seconds later, `billing` has processed **{done - saved} more orders**, but its committed offset
        is still {saved}. If it crashes now and starts again, what happens to these orders?
      pt_BR: >-
        Três segundos depois, `billing` processou **mais {done - saved} pedidos**, mas o seu offset commitado
        ainda é {saved}. Se ele cair agora e iniciar de novo, o que acontece com estes pedidos?
    choices:
      - say:
          en: They are processed again
          pt_BR: São processados de novo
      - say:
          en: They count as processed
          pt_BR: Contam como processados
        why:
          en: Only the crashed program knew that they were done. Kafka knows just the committed offset.
          pt_BR: >-
            Só o programa que caiu sabia que eles estavam prontos. O Kafka conhece apenas o offset commitado.
    answer: 1
  - prompt:
      en: Crash **billing**. The lesson will start it again.
      pt_BR: Derrube **billing**. A lição vai iniciá-lo de novo.
    show: topic
    point: {app: billing}
    crash-app: billing
    hints:
      - en: Select `billing`. Then click **Crash** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Derrubar** no inspetor, o painel com os detalhes.
  - start-app: billing
  - wait: reprocessed > 3
  - wait: 2s
  - expect: reprocessed >= done - saved and skipped == 0
    show: topic
    point: {records: orders-0, from: saved, to: saved + reprocessed - 1}
    say:
      en: >-
        `billing` got offset {saved} from the coordinator, and went on from there. So it **processed
        {reprocessed} orders a second time**, and skipped none. A clean stop would have committed first.
      pt_BR: >-
        `billing` recebeu do coordenador o offset {saved} e continuou dali. Por isso **processou {reprocessed}
        pedidos pela segunda vez**, e não pulou nenhum. Uma parada limpa teria commitado antes.
  - say:
      en: >-
        Java's auto-commit skips nothing, as long as your code finishes each poll's records before it polls
        again. If other threads do the work, it can commit unfinished records. So can librdkafka, which by
        default commits in the background whatever it has handed out.
      pt_BR: >-
        O auto-commit do Java não pula nada, desde que o seu código termine os registros de cada poll antes do
        poll seguinte. Se outras threads fazem o trabalho, ele pode commitar registros inacabados. O
        librdkafka também, pois por padrão commita em segundo plano tudo o que já entregou.
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
recap:
  - en: >-
      Auto-commit saves a consumer's position every five seconds, so a crash repeats the work since the last
      commit.
    pt_BR: >-
      O auto-commit salva a posição do consumidor a cada cinco segundos, então uma queda repete o trabalho
      feito desde o último commit.
  - en: Committed offsets are records in the compacted topic `__consumer_offsets`.
    pt_BR: Os offsets commitados são registros no tópico compactado `__consumer_offsets`.
