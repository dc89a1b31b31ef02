title:
  en: The zombie leader
  pt_BR: O líder zumbi
summary:
  en: The network splits, and two brokers both believe that they lead.
  pt_BR: A rede se divide, e dois brokers acreditam que lideram.
minutes: 6
compare:
    setting: acks
    cause: 1
    cure: all
    figures:
      - label:
          en: Acknowledged
          pt_BR: Confirmados
        of: acknowledged
      - label:
          en: Stored
          pt_BR: Gravados
        of: stored
      - label:
          en: Not yet known
          pt_BR: Ainda incertos
        of: awaited
      - label:
          en: Lost
          pt_BR: Perdidos
        of: lost
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, acks: $value, records.per.second: 4, records: 100}
steps:
  - wait: 5s
  - let: {zombie: leader of orders-0, old epoch: epoch of orders-0}
  - only: cause
    show: partitions
    point: {replica: orders-0, on: zombie}
    defines: [leader-epoch]
    say:
      en: >-
        Broker {zombie} leads this partition. With `acks=1`, it acknowledges records without waiting for its
        followers. Each change of leader raises a counter, the **leader epoch**, now {old epoch}. It is
        stamped on every batch, and shown here as the records' colour.
      pt_BR: >-
        O broker {zombie} lidera esta partição. Com `acks=1`, ele confirma os registros sem esperar os
        seguidores. Cada troca de líder aumenta um contador, a **época do líder**, agora {old epoch}. Ela é
        carimbada em cada batch, e aparece aqui como a cor dos registros.
  - only: cure
    show: partitions
    point: {replica: orders-0, on: zombie}
    say:
      en: >-
        **Broker {zombie}** leads again, but this time the producer uses `acks=all`. So the leader
        acknowledges a record only once every replica in the ISR has it.
      pt_BR: >-
        O **broker {zombie}** lidera de novo, mas desta vez o produtor usa `acks=all`. Assim, o líder só
        confirma um registro quando todas as réplicas do ISR o têm.
  - prompt:
      en: >-
        Isolate **broker {zombie}**. That cuts its network links to the other brokers and the controllers. The
        producer can still reach it.
      pt_BR: >-
        Isole o **broker {zombie}**. Isso corta a rede entre ele e os outros brokers e controllers. O produtor
        ainda consegue alcançá-lo.
    show: cluster
    point: {node: zombie}
    isolate: zombie
    hints:
      - en: Select broker {zombie}. Then click **Isolate** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {zombie}. Depois clique em **Isolar** no inspetor, o painel com os detalhes.
  - wait: leader of orders-0 != zombie
  - wait: 3s
  - expect: log end of orders on zombie > log end of orders
  - only: cause
    show: cluster
    point: {replica: orders-0, on: zombie}
    defines: [zombie]
    say:
      en: >-
        The controller has made broker {leader of orders-0} the leader, with leader epoch {epoch of orders-0}.
        That news cannot reach broker {zombie}, which still acts as the leader. It is a **zombie**, marked
        here as a stale leader, and the producer still writes to it.
      pt_BR: >-
        O controller fez do broker {leader of orders-0} o líder, e a época do líder passou a {epoch of
        orders-0}. A notícia não chega ao broker {zombie}, que continua agindo como líder. Ele é um **zumbi**,
        e o produtor ainda escreve nele.
  - only: cure
    show: cluster
    point: {replica: orders-0, on: zombie}
    say:
      en: >-
        Broker {zombie} is a **zombie** again. But its followers cannot copy from it, so it cannot
        acknowledge. The producer waits for an answer that does not come, and keeps its records meanwhile.
      pt_BR: >-
        O broker {zombie} é de novo um **zumbi**. Mas os seguidores não conseguem copiar dele, então ele não
        pode confirmar. O produtor espera uma resposta que não vem, e enquanto isso guarda os seus registros.
  - let: {tail: log end of orders on zombie - log end of orders, fork: log end of orders}
  - only: cause
    show: partitions
    point: {replica: orders-0, on: zombie}
    ask:
      en: >-
        So far, the zombie's log has **{tail} records** that the new leader lacks. Which log counts when the
        network works again?
      pt_BR: >-
        Até agora, o log do zumbi tem **{tail} registros** que faltam ao novo líder. Qual log vale quando a
        rede voltar?
    choices:
      - say:
          en: The longer log
          pt_BR: O log mais longo
        why:
          en: Length does not matter. Every replica must match the leader that the controller chose last.
          pt_BR: >-
            O tamanho não importa. Toda réplica precisa ficar igual ao último líder que o controller escolheu.
      - say:
          en: The new leader's
          pt_BR: O do novo líder
      - say:
          en: A merge of both
          pt_BR: A mistura dos dois
        why:
          en: Both logs could have different records at the same offset, so Kafka never merges them.
          pt_BR: >-
            Os dois logs poderiam ter registros diferentes no mesmo offset, então o Kafka nunca os mistura.
    answer: 2
  - only: cure
    show: partitions
    point: {replica: orders-0, on: zombie}
    ask:
      en: >-
        Since the producer waits, **the zombie's log** has hardly grown. Its end will again be cut off. How
        many records will be lost this time?
      pt_BR: >-
        Como o produtor espera, **o log do zumbi** quase não cresceu. O final dele será cortado de novo.
        Quantos registros vão se perder desta vez?
    choices:
      - say:
          en: None
          pt_BR: Nenhum
      - say:
          en: Those that are cut off
          pt_BR: Os que forem cortados
        why:
          en: They were never acknowledged, so the producer still has them, and sends them to the new leader.
          pt_BR: Eles nunca foram confirmados, então o produtor ainda os tem e os envia ao novo líder.
    answer: 1
  - prompt:
      en: Repair the network.
      pt_BR: Conserte a rede.
    show: cluster
    point: {node: zombie}
    recover:
    hints:
      - en: Click **Recover all**, at the top of the window.
        pt_BR: Clique em **Recuperar tudo**, no alto da janela.
  - wait: healthy and acknowledged == 100 and awaited == 0
  - expect: events of log_truncated > 0
    show: partitions
    point: {event: log_truncated}
    say:
      en: >-
        Broker {zombie} heard the news, and became a follower. The new leader told it that epoch {old epoch}
        had ended at offset {fork}. It **cut off everything from there on**, and copied the new leader's
        records instead.
      pt_BR: >-
        O broker {zombie} soube da notícia e virou seguidor. O novo líder lhe disse que a época {old epoch}
        tinha terminado no offset {fork}. Ele **cortou tudo dali em diante** e copiou no lugar os registros do
        novo líder.
  - expect: lost > 30
    only: cause
    show: health
    point: {control: ledger}
    say:
      en: >-
        With `acks=1`, the zombie went on acknowledging until the repair. Of {acknowledged} acknowledged
        records, {stored} are stored and **{lost} are lost**. No consumer saw those, since they were beyond
        the high watermark.
      pt_BR: >-
        Com `acks=1`, o zumbi seguiu confirmando até o conserto. De {acknowledged} registros confirmados,
        {stored} estão gravados e **{lost} se perderam**. Nenhum consumidor os viu, pois estavam além do high
        watermark.
  - expect: lost == 0 and stored == 100
    only: cure
    show: health
    point: {control: ledger}
    say:
      en: >-
        With `acks=all`, the zombie could acknowledge nothing: its followers were out of reach, and only the
        controller can shrink the ISR. The producer sent those records again, and **all {stored} are stored**.
      pt_BR: >-
        Com `acks=all`, o zumbi não conseguiu confirmar nada: os seguidores estavam fora de alcance, e só o
        controller pode encolher o ISR. O produtor reenviou esses registros, e **todos os {stored} estão
        gravados**.
recap:
  - en: >-
      A leader that is cut off does not know that it was replaced. When it returns, the leader epoch tells it
      where to cut its log.
    pt_BR: >-
      Um líder isolado não sabe que foi substituído. Quando ele volta, a época do líder lhe diz onde cortar o
      log.
  - en: With `acks=all`, nothing that it cuts off was ever acknowledged.
    pt_BR: Com `acks=all`, nada do que ele corta tinha sido confirmado.
