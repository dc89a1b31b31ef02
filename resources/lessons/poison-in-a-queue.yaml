title:
  en: A poison record, without blocking
  pt_BR: Um registro envenenado, sem bloqueio
summary:
  en: A share group meets a record that no member can process.
  pt_BR: Um share group encontra um registro que nenhum membro consegue processar.
minutes: 5
compare:
    setting: errors.deadletterqueue.topic.name
    cause: unset
    cure: dlq.orders
    figures:
      - label:
          en: Archived
          pt_BR: Arquivados
        of: exhausted of billing
      - label:
          en: Dead letters
          pt_BR: Dead letters
        of: high watermark of dlq.orders
      - label:
          en: Lag
          pt_BR: Lag
        of: lag of billing
cluster:
    topics:
      - {name: orders, partitions: 1}
      - {name: dlq.orders, partitions: 1, settings: {errors.deadletterqueue.group.enable: true}}
    groups:
      - name: billing
        settings: {share.auto.offset.reset: earliest, errors.deadletterqueue.copy.record.enable: true,
                   errors.deadletterqueue.topic.name: $value}
apps:
  - share-consumer: {name: billing-1, group.id: billing, topic: orders, processing.ms: 1000, commit: after,
                     share.acquire.mode: record_limit, max.poll.records: 1, on.poison: release}
  - share-consumer: {name: billing-2, group.id: billing, topic: orders, processing.ms: 1000, commit: after,
                     share.acquire.mode: record_limit, max.poll.records: 1, on.poison: release}
  - producer: {name: checkout, topic: orders, records.per.second: 1}
steps:
  - wait: accepted of billing >= 5 and lag of billing <= 2
  - producer: {name: legacy, topic: orders, records: 1, poison.percent: 100}
  - wait: delivery count of billing == 2 and accepted of billing == window start of billing + finished in window of billing
  - let: {bad: window start of billing}
    show: groups
    point: {records: orders-0, from: bad, to: bad, group: billing}
    say:
      en: >-
        `legacy` has written a poison pill, record {bad}. A member of the share group `billing` failed on it,
        and **released it** for another try. This is its second delivery.
      pt_BR: >-
        `legacy` escreveu uma poison pill, o registro {bad}. Um membro do share group `billing` falhou nele e
        **o liberou** para outra tentativa. Esta é a sua segunda entrega.
  - ask:
      en: Every try will fail. In a consumer group, such a record blocked its partition. What happens here?
      pt_BR: >-
        Toda tentativa vai falhar. Em um grupo de consumidores, um registro assim bloqueou a partição. O que
        acontece aqui?
    only: cause
    show: groups
    point: {group: billing}
    choices:
      - say:
          en: The later orders wait
          pt_BR: Os pedidos seguintes esperam
        why:
          en: Each record has its own state, so the others pass it.
          pt_BR: Cada registro tem o seu próprio estado, então os outros passam por ele.
      - say:
          en: It is tried for ever
          pt_BR: Ele é tentado para sempre
        why:
          en: The broker counts the deliveries, and has a limit.
          pt_BR: O broker conta as entregas, e há um limite.
      - say:
          en: The broker gives up on it
          pt_BR: O broker desiste dele
    answer: 3
  - wait: delivery count of billing == delivery limit of billing
  - expect: finished in window of billing > 0 and window start of billing == bad
    only: cause
    show: groups
    point: {records: orders-0, from: bad, to: bad, group: billing}
    say:
      en: >-
        Later orders are accepted meanwhile, so nothing is blocked. And this is the **last try**: the limit is
        {delivery limit of billing} deliveries, the default.
      pt_BR: >-
        Enquanto isso, os pedidos seguintes são aceitos, e nada fica bloqueado. E esta é a **última
        tentativa**: o limite é de {delivery limit of billing} entregas, o padrão.
  - wait: window start of billing > bad
  - expect: exhausted of billing == 1 and events of app_crashed == 0
    only: cause
    show: groups
    point: {records: orders-0, from: bad, to: bad, group: billing}
    defines: [archived]
    say:
      en: >-
        The broker has **archived** it. It stays in the log, but this group never gets it again. A member that
        knows a record to be hopeless can also reject it, which archives it at once.
      pt_BR: >-
        O registro foi **arquivado** pelo broker. Ele fica no log, mas este grupo nunca mais o recebe. Um
        membro que sabe que um registro não tem jeito também pode rejeitá-lo, o que o arquiva na hora.
  - prompt:
      en: Those tries kept a member busy for nothing. Lower the **limit of deliveries** of `billing` to 2.
      pt_BR: Essas tentativas ocuparam um membro à toa. Baixe o **limite de entregas** de `billing` para 2.
    only: cause
    show: groups
    point: {group: billing}
    configure-group: {name: billing, settings: {share.delivery.count.limit: 2}}
    goal: delivery limit of billing == 2
    hints:
      - en: Click **Configure…** beside the group's name.
        pt_BR: Clique em **Configurar…** ao lado do nome do grupo.
      - en: Type `share.delivery.count.limit=2` in the search field, press Enter, and apply it.
        pt_BR: Digite `share.delivery.count.limit=2` no campo de busca, tecle Enter e aplique.
    near:
      - if: delivery limit of billing != 2
        say:
          en: The limit is {delivery limit of billing}. The setting is `share.delivery.count.limit`.
          pt_BR: O limite é {delivery limit of billing}. A configuração é `share.delivery.count.limit`.
  - configure-group: {name: billing, settings: {share.delivery.count.limit: 2}}
    only: cure
  - wait: 1s
  - producer: {name: legacy-2, topic: orders, records: 1, poison.percent: 100}
  - wait: exhausted of billing == 2
  - wait: 3s
  - expect: released of billing == 7 and records of dlq.orders == 0 and lag of billing < 6
    only: cause
    show: groups
    point: {group: billing}
    say:
      en: >-
        A second bad order was archived after two tries. The lag is {lag of billing}, and all looks well. Yet
        **{exhausted of billing} orders were never billed**, and no program was told.
      pt_BR: >-
        Um segundo pedido ruim foi arquivado após duas tentativas. O lag é {lag of billing}, e tudo parece
        bem. Mas **{exhausted of billing} pedidos nunca foram cobrados**, e nenhum programa foi avisado.
  - expect: records of dlq.orders with legacy == 2 and lag of billing < 6
    only: cure
    show: topic
    point: {records: dlq.orders}
    say:
      en: >-
        This time the group has a dead-letter topic. Before it archived a record, **the broker copied it to
        `dlq.orders`**, with headers that tell its offset and its delivery count. The members did nothing.
      pt_BR: >-
        Desta vez o grupo tem um tópico de dead letter. Antes de arquivar um registro, **o broker o copiou para
        `dlq.orders`**, com headers que dizem o offset e a contagem de entregas. Os membros não fizeram nada.
recap:
  - en: In a share group, a record that always fails blocks nothing. At the limit of deliveries, it is archived.
    pt_BR: >-
      Em um share group, um registro que sempre falha não bloqueia nada. No limite de entregas, ele é
      arquivado.
  - en: An archived record no longer counts as lag. Give the group a dead-letter topic, and watch that topic.
    pt_BR: >-
      Um registro arquivado não conta mais como lag. Dê ao grupo um tópico de dead letter, e vigie esse tópico.
  - en: >-
      The dead letter holds the key and the value only with `errors.deadletterqueue.copy.record.enable`, as
      here.
    pt_BR: >-
      A dead letter só traz a chave e o valor com `errors.deadletterqueue.copy.record.enable`, como aqui.
