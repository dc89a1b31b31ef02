title:
  en: acks=0 and a leader that hangs
  pt_BR: acks=0 e um líder que trava
summary:
  en: A producer asks for no answers, and its broker stops listening.
  pt_BR: Um produtor não pede respostas, e o seu broker para de ouvir.
minutes: 4
compare:
    setting: acks
    cause: 0
    cure: all
    figures:
      - label:
          en: Counted as done
          pt_BR: Dados como enviados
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
  - producer: {name: checkout, topic: orders, acks: $value, records: 120}
steps:
  - wait: 5s
  - let: {old: leader of orders-0}
    show: partitions
    point: {replica: orders-0, on: old}
    say:
      en: >-
        The producer `checkout` writes to this leader with `acks=$value`. With `0`, it gets no answer, and
        counts a record as done the moment that it is sent. With `all`, it waits until the whole ISR has the
        record.
      pt_BR: >-
        O produtor `checkout` escreve neste líder com `acks=$value`. Com `0`, ele não recebe resposta, e dá um
        registro como concluído assim que o envia. Com `all`, espera até que todo o ISR tenha o registro.
  - ask:
      en: The leader will hang for three seconds, and then die. What does the producer do while it hangs?
      pt_BR: >-
        O líder vai travar por três segundos e depois morrer. O que o produtor faz enquanto ele está travado?
    show: partitions
    point: {replica: orders-0, on: old}
    choices:
      - say:
          en: It waits, and sends again
          pt_BR: Espera e envia de novo
        why:
          en: It expects no answer, so silence looks just like success.
          pt_BR: Ele não espera resposta, então o silêncio é igual ao sucesso.
      - say:
          en: It goes on as if all were well
          pt_BR: Segue como se tudo fosse bem
    answer: 2
    only: cause
  - prompt:
      en: Freeze **broker {old}**, the leader.
      pt_BR: Congele o **broker {old}**, o líder.
    show: cluster
    point: {node: old}
    freeze: old
    hints:
      - en: Select broker {old}. Then click **Freeze** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {old}. Depois clique em **Congelar** no inspetor, o painel com os detalhes.
  - wait: 3s
    show: partitions
    point: {marker: log-end, partition: orders-0}
    say:
      en: >-
        Three seconds later, the producer has sent {sent} records, and counts {acknowledged} of them as done.
        The **log holds {log end of orders}**.
      pt_BR: >-
        Três segundos depois, o produtor enviou {sent} registros e dá {acknowledged} deles como concluídos. O
        **log tem {log end of orders}**.
  - prompt:
      en: Now kill **broker {old}**.
      pt_BR: Agora mate o **broker {old}**.
    show: cluster
    point: {node: old}
    kill: old
    hints:
      - en: Select broker {old}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {old}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: leader of orders-0 != old and acknowledged == 120
  - start: old
  - wait: healthy and awaited == 0
  - wait: 2s
  - expect: lost > 20
    only: cause
    show: health
    point: {event: records_lost}
    say:
      en: >-
        The producer reported success, yet **{lost} records are lost**. They were meant for a broker that was
        frozen or dead, and nobody sent them again. That may do for measurements, where the next value
        replaces a missing one, but not for orders.
      pt_BR: >-
        O produtor informou sucesso, mas **{lost} registros se perderam**. Eles eram para um broker congelado
        ou morto, e ninguém os reenviou. Isso pode servir para medições, em que o próximo valor substitui o
        que faltou, mas não para pedidos.
  - expect: lost == 0 and stored == 120
    only: cure
    show: health
    point: {control: ledger}
    say:
      en: >-
        No acknowledgement came, so the producer kept its records, and sent them to the new leader. **All
        {stored} are stored.**
      pt_BR: >-
        Não veio confirmação, então o produtor guardou os registros e os enviou ao novo líder. **Todos os
        {stored} estão gravados.**
recap:
  - en: >-
      With `acks=0`, a producer cannot tell a stored record from a lost one, so it does not send a lost one
      again.
    pt_BR: >-
      Com `acks=0`, o produtor não distingue um registro gravado de um perdido, então não reenvia o que se
      perdeu.
  - en: Use it only for data that you can afford to lose.
    pt_BR: Use-o só para dados que você pode se dar ao luxo de perder.
