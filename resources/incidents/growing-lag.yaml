title:
  en: Billing falls behind
  pt_BR: A cobrança está atrasando
summary:
  en: Invoices go out later and later.
  pt_BR: As faturas saem cada vez mais tarde.
level: 1
cluster:
  controllers: 1
  topics: [{name: orders, partitions: 4}]
apps:
  - producer: {name: shop-1, topic: orders, records.per.second: 8, keys: 1000}
  - producer: {name: shop-2, topic: orders, records.per.second: 8, keys: 1000}
  - consumer: {name: billing-1, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
  - consumer: {name: billing-2, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
  - consumer: {name: billing-3, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
  - consumer: {name: billing-4, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
keep: [processing.ms, records.per.second]
pick: {member: [1, 2, 3, 4], shop: [1, 2], one: [1, 2], other: [3, 4]}
steps:
  - wait: 30s
symptom: lag of billing > 100
page:
  show: groups
  point: {group: billing}
  say:
    en: >-
      The lag of the group `billing` had grown to {lag of billing} when you were called. Bring it below 50,
      while both shops keep selling. After a fix, it takes a while to fall.
    pt_BR: >-
      O lag do grupo `billing` tinha subido a {lag of billing} quando chamaram você. Traga-o para menos de 50,
      com as duas lojas ainda vendendo. Após o conserto, ele demora a cair.
mended: lag of billing < 50 and acknowledged of shop-1 > 70 and acknowledged of shop-2 > 70
hints:
  - en: On the Groups page, see whether all partitions lag, or only some, and who owns them.
    pt_BR: Na página Grupos, veja se todas as partições estão atrasadas, ou só algumas, e de quem elas são.
  - en: >-
      Lag grows where more arrives than is read. The Topic page shows what arrives in each partition, and with which
      keys.
    pt_BR: >-
      O lag cresce onde chega mais do que é lido. A página Tópico mostra o que chega a cada partição, e com quais
      chaves.
causes:
  - id: slow-member
    is:
      en: One consumer has become slow.
      pt_BR: Um consumidor ficou lento.
    steps:
      - slow-app: {name: billing-$member, by: 900ms}
        show: groups
        point: {member: billing-$member, group: billing}
        say:
          en: >-
            Here it begins. `billing-$member` gets a bad connection to its database, and needs 900 ms more for each
            record.
          pt_BR: >-
            É aqui que começa. `billing-$member` fica com uma conexão ruim com o banco de dados, e precisa de 900 ms a
            mais por registro.
    evidence:
      show: groups
      point: {member: billing-$member, group: billing}
      say:
        en: One partition lags, although it gets no more records than the others. Its member commits, but slowly.
        pt_BR: >-
          Uma partição atrasa, embora não receba mais registros que as outras. O membro dela faz commits, mas devagar.
    cure:
      - stop-app: billing-$member
      - start-app: billing-$member
    remedy:
      en: >-
        Stop the slow member and start it again, which gives it a new connection. More members would not help,
        since a partition has only one reader in a group.
      pt_BR: >-
        Pare o membro lento e inicie-o de novo, o que lhe dá uma conexão nova. Mais membros não ajudariam,
        pois uma partição tem um só leitor em cada grupo.
  - id: hot-key
    is:
      en: One key is hot, and floods its partition.
      pt_BR: Uma chave está quente, e inunda a sua partição.
    steps:
      - producer: {name: shop-$shop, topic: orders, records.per.second: 8, keys: 1}
        show: topic
        point: {app: shop-$shop}
        say:
          en: Here it begins. A new version of `shop-$shop` gives every order the same key.
          pt_BR: É aqui que começa. Uma nova versão de `shop-$shop` dá a mesma chave a todos os pedidos.
    evidence:
      show: topic
      point: {topic: orders}
      say:
        en: One partition grows much faster than the others, and most of its records have the same key.
        pt_BR: Uma partição cresce bem mais depressa que as outras, e a maioria dos seus registros tem a mesma chave.
    cure:
      - producer: {name: shop-$shop, topic: orders, records.per.second: 8, keys: 1000}
    remedy:
      en: >-
        Give the producer many `keys` again. More partitions would not help, since one key always goes to one partition.
      pt_BR: >-
        Volte a dar muitas `keys` ao produtor. Mais partições não ajudariam, pois uma chave vai sempre para uma só
        partição.
  - id: too-few-members
    is:
      en: The group has too few members for the traffic.
      pt_BR: O grupo tem poucos membros para o tráfego.
    steps:
      - remove-app: [billing-$one, billing-$other]
        show: groups
        point: {group: billing}
        say:
          en: Here it begins. To save money, somebody removes `billing-$one` and `billing-$other`.
          pt_BR: É aqui que começa. Para economizar, alguém remove `billing-$one` e `billing-$other`.
    evidence:
      show: groups
      point: {group: billing}
      say:
        en: All partitions lag, and each member has more than one of them.
        pt_BR: Todas as partições atrasam, e cada membro tem mais de uma delas.
    cure:
      - consumer:
          - {name: billing-5, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
          - {name: billing-6, topic: orders, group.id: billing, processing.ms: 140, max.poll.records: 5, commit: after}
    remedy:
      en: Add members, up to one for each partition.
      pt_BR: Acrescente membros, até um para cada partição.
