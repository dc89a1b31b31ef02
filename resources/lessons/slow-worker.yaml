title:
  en: A slow worker and its lock
  pt_BR: Um worker lento e o seu lock
summary:
  en: A member of a share group needs longer for a record than its lock lasts.
  pt_BR: Um membro de um share group leva mais tempo em um registro do que o seu lock dura.
minutes: 5
compare:
    setting: renew.interval.ms
    cause: unset
    cure: 10000
    figures:
      - label:
          en: Accepted
          pt_BR: Aceitas
        of: accepted of printing
      - label:
          en: Printed twice
          pt_BR: Impressas duas vezes
        of: reprocessed of printing
cluster:
    topics: [{name: invoices, partitions: 1}]
    groups: [{name: printing, settings: {share.auto.offset.reset: earliest}}]
apps:
  - producer: {name: checkout, topic: invoices, records.per.second: 1}
  - share-consumer: {name: slow, group.id: printing, topic: invoices, processing.ms: 40000, commit: after,
                     share.acquire.mode: record_limit, max.poll.records: 1, renew.interval.ms: $value}
steps:
  - wait: held records of printing with slow == 1
  - share-consumer: {name: quick, group.id: printing, topic: invoices, processing.ms: 800, commit: after,
                     share.acquire.mode: record_limit, max.poll.records: 1}
  - wait: accepted of printing >= 2
    show: groups
    point: {member: slow, group: printing}
    say:
      en: >-
        The share group `printing` has two members. `quick` prints an invoice in under a second, but `slow`
        needs 40 seconds. **Its lock lasts {lock time of printing / 1000} seconds**, and the bar shows what
        is left.
      pt_BR: >-
        O share group `printing` tem dois membros. `quick` imprime uma fatura em menos de um segundo, mas
        `slow` leva 40. **O seu lock dura {lock time of printing / 1000} segundos**, e a barra mostra o que
        resta.
  - wait: 18s
  - ask:
      en: >-
        The lock is running out. `slow` is healthy, still works on record 0, and sends its heartbeats. What
        does the broker do when the time is up?
      pt_BR: >-
        O lock está acabando. `slow` está saudável, ainda trabalha no registro 0 e envia os seus heartbeats. O
        que o broker faz quando o tempo acaba?
    only: cause
    show: groups
    point: {member: slow, group: printing}
    choices:
      - say:
          en: It waits for `slow`
          pt_BR: Espera por `slow`
        why:
          en: Heartbeats keep a member in the group. They do not extend a lock.
          pt_BR: Os heartbeats mantêm um membro no grupo. Eles não prolongam um lock.
      - say:
          en: It delivers the record again
          pt_BR: Entrega o registro de novo
      - say:
          en: It drops the record
          pt_BR: Descarta o registro
        why:
          en: Nobody has accepted it, so the broker must assume that the work was not done.
          pt_BR: Ninguém o aceitou, então o broker precisa supor que o trabalho não foi feito.
    answer: 2
  - wait: delivery count of printing == 2
    only: cause
    show: groups
    point: {records: invoices-0, from: 0, to: 0, group: printing}
    defines: [delivery-count]
    say:
      en: >-
        The broker cannot tell a slow member from a stuck one, so `quick` has the record now. Its **delivery
        count** is {delivery count of printing}. Nobody has told `slow`, which goes on printing.
      pt_BR: >-
        O broker não distingue um membro lento de um travado, então agora o registro está com `quick`. A sua
        **contagem de entregas** é {delivery count of printing}. Ninguém avisou `slow`, que segue imprimindo.
  - wait: reprocessed of printing == 1
    only: cause
  - wait: 2s
    only: cause
  - expect: expired locks of printing == 1 and reprocessed of printing == 1
    only: cause
    show: health
    point: {group: printing}
    say:
      en: >-
        `slow` has finished too, and the broker refused its late answer. But the paper is out: **the invoice
        was printed twice**. A member that needs longer must renew its lock while it works.
      pt_BR: >-
        `slow` também terminou, e o broker recusou a sua resposta atrasada. Mas o papel já saiu: **a fatura foi
        impressa duas vezes**. Um membro que precisa de mais tempo deve renovar o lock enquanto trabalha.
  - wait: time >= 38s
    only: cure
  - expect: expired locks of printing == 0 and window start of printing == 0
    only: cure
    show: groups
    point: {member: slow, group: printing}
    say:
      en: >-
        This time `slow` **renews its lock** every ten seconds, and each renewal starts the {lock time of
        printing / 1000} seconds again. So it still holds record 0, and nobody else gets it.
      pt_BR: >-
        Desta vez `slow` **renova o lock** a cada dez segundos, e cada renovação reinicia os {lock time of
        printing / 1000} segundos. Assim ele continua com o registro 0, e ninguém mais o recebe.
  - wait: window start of printing > 0
    only: cure
  - wait: 2s
    only: cure
  - wait: held records of printing with slow == 1
    only: cure
  - prompt:
      en: >-
        That invoice was printed once, and `slow` has taken the next. Does renewing let a stuck member keep a
        record for ever? Make **slow** hang.
      pt_BR: >-
        Aquela fatura foi impressa uma vez, e `slow` pegou a próxima. Será que a renovação deixa um membro
        travado ficar com um registro para sempre? Faça **slow** travar.
    only: cure
    show: groups
    point: {app: slow}
    hang-app: slow
    hints:
      - en: Click **Hang** in the inspector, the panel with the details of `slow`.
        pt_BR: Clique em **Travar** no inspetor, o painel com os detalhes de `slow`.
  - wait: delivery count of printing == 2
    only: cure
  - let: {taken: window start of printing}
    only: cure
  - expect: expired locks of printing == 1 and reprocessed of printing == 0
    only: cure
    show: groups
    point: {records: invoices-0, from: taken, to: taken, group: printing}
    say:
      en: >-
        The renewals come from the member's own code, so they stopped when it hung. The lock ran out, and
        **`quick` has taken over record {taken}**. That is what the lock is for.
      pt_BR: >-
        As renovações partem do código do próprio membro, então pararam quando ele travou. O lock expirou, e
        **`quick` assumiu o registro {taken}**. É para isso que o lock serve.
recap:
  - en: When a lock runs out, the record is delivered again, even if its first member is still working on it.
    pt_BR: Quando um lock expira, o registro é entregue de novo, mesmo que o primeiro membro ainda trabalhe nele.
  - en: For long jobs, renew the lock, or raise the group's `share.record.lock.duration.ms`.
    pt_BR: Para tarefas longas, renove o lock ou aumente o `share.record.lock.duration.ms` do grupo.
  - en: A share group may deliver a record more than once, so make its processing idempotent.
    pt_BR: Um share group pode entregar um registro mais de uma vez, então torne o processamento idempotente.
