title:
  en: A rolling restart with static members
  pt_BR: Um rolling restart com membros estáticos
summary:
  en: Three consumers are restarted one by one. How much does their group notice?
  pt_BR: Três consumidores são reiniciados um a um. O quanto o grupo percebe?
minutes: 4
compare:
    setting: group.instance.id
    cause: unset
    cure: pod
    figures:
      - label:
          en: Generation
          pt_BR: Geração
        of: generation of billing
      - label:
          en: Partitions revoked
          pt_BR: Partições revogadas
        of: revoked
cluster:
    topics: [{name: orders, partitions: 6}]
apps:
  - producer: {name: checkout, topic: orders}
  - consumer: {name: billing-1, group.id: billing, topic: orders, group.instance.id: $value-1}
  - consumer: {name: billing-2, group.id: billing, topic: orders, group.instance.id: $value-2}
  - consumer: {name: billing-3, group.id: billing, topic: orders, group.instance.id: $value-3}
steps:
  - wait: 12s
  - let: {before: generation of billing}
    show: groups
    point: {group: billing}
    say:
      en: >-
        These three members will be upgraded one by one: each stops, and starts again five seconds later. A
        group counts its rebalances in a number called its **generation**, which is now {before}.
      pt_BR: >-
        Estes três membros serão atualizados um a um: cada um para e inicia de novo cinco segundos depois. Um
        grupo conta os seus rebalanceamentos em um número chamado **geração**, que agora é {before}.
  - ask:
      en: How many rebalances will the three restarts cause?
      pt_BR: Quantos rebalanceamentos os três reinícios vão causar?
    show: groups
    point: {group: billing}
    choices:
      - say:
          en: None
          pt_BR: Nenhum
        why:
          en: A member that stops leaves its group, and its partitions must go to the others.
          pt_BR: Um membro que para sai do grupo, e as suas partições precisam ir para os outros.
      - say:
          en: Three
          pt_BR: Três
        why:
          en: Leaving causes one rebalance, and coming back causes another.
          pt_BR: Sair causa um rebalanceamento, e voltar causa outro.
      - say:
          en: Six
          pt_BR: Seis
    answer: 3
    only: cause
  - prompt:
      en: >-
        Begin the upgrade: stop **billing-1**. The lesson will do the rest.
      pt_BR: >-
        Comece a atualização: pare **billing-1**. A lição faz o resto.
    show: groups
    point: {app: billing-1}
    stop-app: billing-1
    hints:
      - en: Select `billing-1`. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: Selecione `billing-1`. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - wait: 5s
  - start-app: billing-1
  - wait: 5s
  - stop-app: billing-2
  - wait: 5s
  - start-app: billing-2
  - wait: 5s
  - stop-app: billing-3
  - wait: 5s
  - start-app: billing-3
  - wait: 5s
  - expect: generation of billing - before == 6
    only: cause
    show: groups
    point: {group: billing}
    say:
      en: >-
        There were **{generation of billing - before} rebalances**: one each time that a member left, and one
        when it came back as a stranger. Members that were running had to give up a partition {revoked} times.
      pt_BR: >-
        Foram **{generation of billing - before} rebalanceamentos**: um cada vez que um membro saiu, e outro
        quando ele voltou como um desconhecido. Os membros que estavam rodando tiveram de largar uma partição
        {revoked} vezes.
  - expect: generation of billing == before and revoked == 0
    only: cure
    show: groups
    point: {group: billing}
    say:
      en: >-
        The generation is **still {generation of billing}**, so there was no rebalance. Each member has its
        own `group.instance.id` this time. The coordinator kept its place, and gave it the same partitions
        when it returned.
      pt_BR: >-
        A geração **continua sendo {generation of billing}**, então não houve rebalanceamento. Desta vez cada
        membro tem o seu próprio `group.instance.id`. O coordenador guardou o seu lugar e lhe deu as mesmas
        partições quando ele voltou.
  - say:
      en: >-
        A member with a fixed name in `group.instance.id` is **static**: it keeps its place while it restarts.
        The price is that nobody reads its partitions meanwhile. If it never returns, that lasts for
        `session.timeout.ms`, 45 seconds by default.
      pt_BR: >-
        Um membro com um nome fixo em `group.instance.id` é **estático**: ele mantém o seu lugar enquanto
        reinicia. O preço é que ninguém lê as suas partições nesse meio-tempo. Se ele nunca voltar, isso dura
        `session.timeout.ms`, 45 segundos por padrão.
    show: groups
    point: {group: billing}
recap:
  - en: Restarting an ordinary member causes two rebalances.
    pt_BR: Reiniciar um membro comum causa dois rebalanceamentos.
  - en: A static member causes none if it returns in time, but its partitions wait for it.
    pt_BR: Um membro estático não causa nenhum se voltar a tempo, mas as suas partições esperam por ele.
