title:
  en: A third consumer changes nothing
  pt_BR: Um terceiro consumidor não muda nada
summary:
  en: The team has scaled out for a sale, and the lag grows as before.
  pt_BR: A equipe escalou para uma promoção, e o lag cresce como antes.
level: 2
cluster:
  controllers: 1
  topics: [{name: orders, partitions: 2}]
keep: [processing.ms, records.per.second]
pick: {typo: [biling, Billing, billing-3], twin: [1, 2]}
symptom: lag of billing > 100
page:
  show: groups
  point: {group: billing}
  say:
    en: >-
      Three consumers can handle the sale, so the team has added `billing-3`. Yet `billing` is {lag of billing} records
      behind. Bring its lag below 60.
    pt_BR: >-
      Três consumidores dão conta da promoção, então a equipe acrescentou `billing-3`. Mesmo assim, `billing` está {lag
      of billing} registros atrasado. Traga o lag para menos de 60.
mended: lag of billing < 60 and acknowledged of checkout > 160
hints:
  - en: On the Groups page, count the members of `billing`, and see which partitions each one has.
    pt_BR: Na página Grupos, conte os membros de `billing`, e veja quais partições cada um tem.
  - en: >-
      Compare the settings of the three consumers. After adding partitions, restart the producer and the consumers, or
      they take minutes to notice.
    pt_BR: >-
      Compare as configurações dos três consumidores. Depois de acrescentar partições, reinicie o produtor e os
      consumidores, ou eles levam minutos para notar.
causes:
  - id: too-few-partitions
    is:
      en: The topic has too few partitions.
      pt_BR: O tópico tem poucas partições.
    steps:
      - &team
        consumer:
          - {name: billing-1, topic: orders, group.id: billing, group.instance.id: billing-1, processing.ms: 125,
             max.poll.records: 5, commit: after}
          - {name: billing-2, topic: orders, group.id: billing, group.instance.id: billing-2, processing.ms: 125,
             max.poll.records: 5, commit: after}
      - wait: 10s
      - &sale
        producer: {name: checkout, topic: orders, records.per.second: 18, keys: 0, batch.size: 0}
      - consumer: &third {name: billing-3, topic: orders, group.id: billing, group.instance.id: billing-3,
                          processing.ms: 125, max.poll.records: 5, commit: after}
        show: topic
        point: {topic: orders}
        say:
          en: >-
            Here it begins. The sale starts, and `billing-3` is added. Nobody notices that `orders` has only two
            partitions.
          pt_BR: >-
            É aqui que começa. A promoção se inicia, e `billing-3` é acrescentado. Ninguém nota que `orders` tem só duas
            partições.
    evidence:
      show: groups
      point: {group: billing}
      say:
        en: The group has three members, but one of them has no partition.
        pt_BR: O grupo tem três membros, mas um deles não tem partição.
    cure:
      - grow-topic: {name: orders, partitions: 3}
      - stop-app: [checkout, billing-1, billing-2, billing-3]
      - start-app: [checkout, billing-1, billing-2, billing-3]
    remedy:
      en: >-
        Add partitions, and restart the clients so that they see them. A group can use only as many members as there are
        partitions.
      pt_BR: >-
        Acrescente partições, e reinicie os clientes para que as vejam. Um grupo só aproveita tantos membros quantas são
        as partições.
  - id: wrong-group
    is:
      en: The new consumer is in another group.
      pt_BR: O novo consumidor está em outro grupo.
    steps:
      - grow-topic: {name: orders, partitions: 3}
      - wait: 1s
      - *team
      - wait: 10s
      - *sale
      - consumer: {name: billing-3, topic: orders, group.id: $typo, group.instance.id: billing-3, processing.ms: 125,
                   max.poll.records: 5, commit: after}
        show: topic
        point: {app: billing-3}
        say:
          en: Here it begins. The sale starts, and `billing-3` is added with `group.id=$typo`.
          pt_BR: É aqui que começa. A promoção se inicia, e `billing-3` é acrescentado com `group.id=$typo`.
    evidence:
      show: topic
      point: {topic: orders}
      say:
        en: There is a second group, in which the new consumer reads all partitions by itself.
        pt_BR: Há um segundo grupo, em que o novo consumidor lê todas as partições sozinho.
    cure: &redeploy
      - consumer: *third
    remedy:
      en: Correct its `group.id`. Each group gets every record, so until then orders are billed twice.
      pt_BR: >-
        Corrija o `group.id` dele. Cada grupo recebe todos os registros, então até lá os pedidos são cobrados duas
        vezes.
  - id: same-instance
    is:
      en: The new consumer has taken an old one’s identity.
      pt_BR: O novo consumidor tomou a identidade de um antigo.
    steps:
      - grow-topic: {name: orders, partitions: 3}
      - wait: 1s
      - *team
      - wait: 10s
      - *sale
      - consumer: {name: billing-3, topic: orders, group.id: billing, group.instance.id: billing-$twin,
                   processing.ms: 125, max.poll.records: 5, commit: after}
        show: groups
        point: {group: billing}
        say:
          en: >-
            Here it begins. The sale starts, and `billing-3` is added with a copy of the settings of `billing-$twin`,
            even its `group.instance.id`.
          pt_BR: >-
            É aqui que começa. A promoção se inicia, e `billing-3` é acrescentado com uma cópia das configurações de
            `billing-$twin`, até o `group.instance.id`.
    evidence:
      show: applications
      point: {app: billing-$twin}
      say:
        en: The group still has two members. An old consumer was fenced, and crashed, just when the new one joined.
        pt_BR: O grupo ainda tem dois membros. Um consumidor antigo foi barrado, e caiu, bem quando o novo entrou.
    cure:
      - consumer: *third
      - start-app: billing-$twin
    remedy:
      en: Give each consumer a `group.instance.id` of its own, and start the one that was fenced.
      pt_BR: Dê a cada consumidor um `group.instance.id` próprio, e inicie o que foi barrado.
