title:
  en: A queue on a log
  pt_BR: Uma fila sobre um log
summary:
  en: One partition has more work than one consumer can do. A share group puts any number of them on it.
  pt_BR: Uma partição tem mais trabalho do que um consumidor aguenta. Um share group põe quantos quiser nela.
minutes: 6
cluster:
    topics: [{name: invoices, partitions: 1}]
    groups: [{name: printing, settings: {share.auto.offset.reset: earliest}}]
apps:
  - producer: {name: checkout, topic: invoices, records.per.second: 2}
  - consumer: {name: mailing-1, group.id: mailing, topic: invoices, processing.ms: 1000, max.poll.records: 1, commit: after}
  - consumer: {name: mailing-2, group.id: mailing, topic: invoices, processing.ms: 1000, max.poll.records: 1, commit: after}
steps:
  - wait: 16s
  - expect: members of mailing == 2 and idle members of mailing == 1 and lag of mailing > 15
    show: topic
    point: {group: mailing}
    say:
      en: >-
        Two invoices arrive each second, and each takes a second to handle. But a consumer group gives a
        partition to one member only. So **one member of `mailing` is idle**, and its lag is {lag of mailing}.
      pt_BR: >-
        Chegam duas faturas por segundo, e cada uma leva um segundo. Mas um grupo de consumidores dá cada
        partição a um só membro. Então **um membro de `mailing` fica ocioso**, e o lag é {lag of mailing}.
  - share-consumer:
      - {name: worker-1, group.id: printing, topic: invoices, processing.ms: 1000, commit: after,
         share.acquire.mode: record_limit, max.poll.records: 1}
      - {name: worker-2, group.id: printing, topic: invoices, processing.ms: 1000, commit: after,
         share.acquire.mode: record_limit, max.poll.records: 1}
  - wait: accepted of printing >= 6 and busy members of printing == 2
    show: groups
    point: {group: printing}
    defines: [share-group]
    say:
      en: >-
        `printing` reads the same topic as a **share group**. Its members take records one by one, as from a
        queue. So both work on the same partition: each coloured record is with one of them now.
      pt_BR: >-
        `printing` lê o mesmo tópico como um **share group**. Os seus membros pegam os registros um a um, como
        em uma fila. Assim os dois trabalham na mesma partição: cada registro colorido está com um deles.
  - show: groups
    point: {member: worker-1, group: printing}
    defines: [lock]
    say:
      en: >-
        The broker keeps **a lock** on this record for `worker-1`, so that no other member gets it. When the
        work is done, the member accepts the record, and it gets a tick.
      pt_BR: >-
        O broker mantém **um lock** neste registro para `worker-1`, para que nenhum outro membro o receba.
        Terminado o trabalho, o membro aceita o registro, que ganha um visto.
  - prompt:
      en: Two members only keep pace, so the lag stays near {lag of printing}. Add a third to **printing**.
      pt_BR: >-
        Dois membros só acompanham o ritmo, e o lag fica perto de {lag of printing}. Adicione um terceiro a
        **printing**.
    show: groups
    point: {group: printing}
    share-consumer: {name: worker-3, group.id: printing, topic: invoices, processing.ms: 1000, commit: after,
                     share.acquire.mode: record_limit, max.poll.records: 1}
    goal: members of printing == 3
    control: addMember
    hints:
      - en: Click **Add a member…** in the inspector.
        pt_BR: Clique em **Adicionar um membro…** no inspetor.
      - en: The form already has the other members' settings. Leave them, and click **Start it**.
        pt_BR: >-
          O formulário já vem com as configurações dos outros membros. Deixe-as como estão e clique em
          **Iniciar**.
    near:
      - if: members of printing == 2
        say:
          en: The group still has two members. It takes a share consumer whose `group.id` is `printing`.
          pt_BR: >-
            O grupo ainda tem dois membros. É preciso um share consumer cujo `group.id` seja `printing`.
  - wait: lag of printing < 10 and busy members of printing == 3
    show: groups
    point: {group: printing}
    ask:
      en: >-
        Three members share one partition, and the lag is down to {lag of printing}. Now `worker-1` gets stuck
        on one invoice. What happens to the invoices behind it?
      pt_BR: >-
        Três membros dividem uma partição, e o lag caiu para {lag of printing}. Agora `worker-1` empaca em uma
        fatura. O que acontece com as faturas que vêm depois?
    choices:
      - say:
          en: They wait for it
          pt_BR: Esperam por ela
        why:
          en: That is what a consumer group does. A share group tracks each record by itself.
          pt_BR: Isso é o que um grupo de consumidores faz. Um share group acompanha cada registro à parte.
      - say:
          en: They overtake it
          pt_BR: Passam na frente dela
    answer: 2
  - hang-app: worker-1
  - wait: 500ms
  - wait: finished in window of printing >= 2
  - let: {stuck: window start of printing}
  - expect: held records of printing with worker-1 == 1
    show: groups
    point: {records: invoices-0, from: stuck, to: stuck, group: printing}
    say:
      en: >-
        The other members went on. Record {stuck} is still held, and {finished in window of printing} later
        ones are already accepted. That is the price: a share group **does not keep the order**.
      pt_BR: >-
        Os outros membros seguiram em frente. O registro {stuck} continua retido, e {finished in window of
        printing} posteriores já foram aceitos. Esse é o preço: um share group **não mantém a ordem**.
  - show: groups
    point: {marker: committed, partition: invoices-0, group: printing}
    defines: [share-window]
    say:
      en: >-
        One committed offset could not describe this. So the broker keeps **a window of offsets**, with the
        state of each record in it. Its start, now {window start of printing}, is the oldest unfinished one.
      pt_BR: >-
        Um offset commitado só não descreveria isso. Por isso o broker mantém **uma janela de offsets**, com o
        estado de cada registro. O seu início, agora {window start of printing}, é o mais antigo por terminar.
  - resume-app: worker-1
  - wait: window start of printing > stuck + 2
    show: groups
    point: {group: printing}
    ask:
      en: >-
        `worker-1` has finished, and the start has jumped to {window start of printing}. What has become of
        the {accepted of printing} invoices that were accepted?
      pt_BR: >-
        `worker-1` terminou, e o início saltou para {window start of printing}. O que foi feito das {accepted
        of printing} faturas que foram aceitas?
    choices:
      - say:
          en: They were deleted
          pt_BR: Foram apagadas
        why:
          en: A classic queue would delete them. Here, accepting changes only the state of this one group.
          pt_BR: Uma fila clássica as apagaria. Aqui, aceitar só muda o estado deste grupo.
      - say:
          en: They are still in the log
          pt_BR: Continuam no log
    answer: 2
  - expect: log start of invoices == 0 and lag of mailing > lag of printing + 10 and reprocessed of printing == 0
    show: topic
    point: {marker: committed, partition: invoices-0, group: mailing}
    say:
      en: >-
        The topic is still a log, with all {records of invoices} invoices. **`mailing` reads on**, in order
        and {lag of mailing} behind, through records that `printing` finished long ago.
      pt_BR: >-
        O tópico continua sendo um log, com todas as {records of invoices} faturas. **`mailing` segue lendo**,
        em ordem e com atraso de {lag of mailing}, registros que `printing` terminou faz tempo.
recap:
  - en: A share group hands out single records, so it can keep more members busy than there are partitions.
    pt_BR: Um share group distribui registros avulsos, então consegue ocupar mais membros do que há partições.
  - en: It gives up the order. Use it for independent jobs, and a consumer group where order matters.
    pt_BR: >-
      Ele abre mão da ordem. Use-o para tarefas independentes, e um grupo de consumidores onde a ordem
      importa.
  - en: >-
      A new share group starts at the end of the log, unless its `share.auto.offset.reset` is `earliest`, as
      it was here.
    pt_BR: >-
      Um share group novo começa no fim do log, a menos que o seu `share.auto.offset.reset` seja `earliest`,
      como era aqui.
