title:
  en: A poison pill and the dead-letter topic
  pt_BR: Uma poison pill e o tópico de dead letter
summary:
  en: A consumer meets one record that it cannot process.
  pt_BR: Um consumidor encontra um registro que não consegue processar.
minutes: 4
compare:
    setting: dead.letter.topic
    cause: unset
    cure: orders.dead
    figures:
      - label:
          en: Lag
          pt_BR: Lag
        of: lag of billing
      - label:
          en: Crashes
          pt_BR: Quedas
        of: events of app_crashed
      - label:
          en: Dead letters
          pt_BR: Dead letters
        of: high watermark of orders.dead
cluster:
    topics: [{name: orders, partitions: 1}, {name: orders.dead, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
  - consumer: {name: billing, topic: orders, commit: after, session.timeout.ms: 6000, heartbeat.interval.ms: 2000,
               dead.letter.topic: $value}
steps:
  - wait: 8s
  - producer: {name: legacy, topic: orders, records: 1, poison.percent: 100}
  - wait: 1s
    show: topic
    point: {records: orders, with: legacy}
    say:
      en: >-
        Brokers do not check what is in a record. An old system, `legacy`, has just written one that `billing`
        cannot understand. Such a record is called a **poison pill**.
      pt_BR: >-
        Os brokers não conferem o que há em um registro. Um sistema antigo, `legacy`, acaba de escrever um que
        `billing` não consegue entender. Um registro assim se chama **poison pill**, ou pílula de veneno.
  - wait: 3s
  - expect: running of billing == 0
    only: cause
    show: topic
    point: {app: billing}
    ask:
      en: >-
        **billing** crashed on that record. Will a restart get it going again?
      pt_BR: >-
        **billing** caiu por causa desse registro. Reiniciar faz com que ele volte a andar?
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: It never committed past the bad record, so a restart leads straight back to it.
          pt_BR: Ele nunca commitou além do registro ruim, então reiniciar o leva direto de volta a ele.
      - say:
          en: No
          pt_BR: Não
    answer: 2
  - prompt:
      en: Start **billing** again.
      pt_BR: Inicie **billing** de novo.
    show: topic
    point: {app: billing}
    start-app: billing
    hints:
      - en: Select `billing`. Then click **Start** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Iniciar** no inspetor, o painel com os detalhes.
    only: cause
  - wait: 15s
  - expect: running of billing == 0 and events of app_crashed == 2 and lag of billing > 60
    only: cause
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    say:
      en: >-
        It went on from its **committed offset**, met the same record, and crashed again. A consumer group has one
        offset for each partition, so it cannot leave one record for later. Its lag has grown to {lag of
        billing}.
      pt_BR: >-
        Ele continuou do **offset commitado**, encontrou o mesmo registro e caiu de novo. Este grupo tem um só
        offset por partição, então não pode deixar um registro para depois. O seu lag cresceu para {lag of
        billing}.
  - say:
      en: >-
        The way out is a **dead-letter topic**: an ordinary topic to which the consumer copies a record that
        it cannot process, before it moves on. Here your code or your framework must do that. The next chapter
        has a kind of group for which the broker does it.
      pt_BR: >-
        A saída é um **tópico de dead letter**: um tópico comum para o qual o consumidor copia o registro que
        não consegue processar, antes de seguir em frente. Aqui, quem faz isso é o seu código ou o seu
        framework. O próximo capítulo traz um tipo de grupo em que o broker faz.
    show: topic
    point: {topic: orders.dead}
    defines: [dead-letter-topic]
  - expect: running of billing and records of orders.dead == 1 and lag of billing < 5
    only: cure
    show: topic
    point: {records: orders.dead}
    say:
      en: >-
        This time `billing` put **the bad record** in `orders.dead`, and went on. Its lag is {lag of billing}.
        Once the bug is fixed, you can send the record again. It will then come after newer records with its
        key.
      pt_BR: >-
        Desta vez `billing` pôs **o registro ruim** em `orders.dead` e seguiu em frente. O seu lag é {lag of
        billing}. Corrigido o bug, você pode reenviar o registro. Ele virá então depois de registros mais
        novos com a mesma chave.
recap:
  - en: In a consumer group, one record that always fails blocks its partition, and restarts do not help.
    pt_BR: >-
      Em um grupo de consumidores, um registro que sempre falha bloqueia a partição, e reiniciar não adianta.
  - en: Set such records aside in a dead-letter topic, and have someone watch that topic.
    pt_BR: Deixe esses registros de lado em um tópico de dead letter, e ponha alguém para vigiar esse tópico.
