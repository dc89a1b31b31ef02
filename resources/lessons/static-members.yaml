title:
  en: A rolling restart with static members
  pt_BR: Um rolling restart com membros estáticos
summary:
  en: A member with a name of its own can leave and return unnoticed.
  pt_BR: Um membro com nome próprio pode sair e voltar sem ser notado.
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
        A new version is deployed, so the three consumers will be restarted one by one. Each rebalance starts
        a new generation of the group, which is now at {before}.
      pt_BR: >-
        Uma nova versão vai ser implantada, então os três consumidores serão reiniciados um a um. Cada
        rebalanceamento inicia uma nova geração do grupo, que agora está na {before}.
  - ask:
      en: How many rebalances will three restarts cause?
      pt_BR: Quantos rebalanceamentos três reinícios vão causar?
    choices:
      - en: None
        pt_BR: Nenhum
      - en: Three
        pt_BR: Três
      - en: Six
        pt_BR: Seis
    answer: 3
    only: cause
  - stop-app: billing-1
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
    say:
      en: >-
        There were {generation of billing - before}: one when a member left, and one when it came back as a
        stranger. Running members gave up a partition {revoked} times, and any cache or state with it.
      pt_BR: >-
        Foram {generation of billing - before}: um quando o membro saiu e outro quando voltou como um
        desconhecido. Os membros em execução abriram mão de uma partição {revoked} vezes, e com ela de
        qualquer cache ou estado.
  - expect: generation of billing == before and revoked == 0
    only: cure
    say:
      en: >-
        The generation is still {generation of billing}. Each member has a group.instance.id, so it did not
        leave when it stopped, and got its old partitions back when it returned.
      pt_BR: >-
        A geração continua sendo a {generation of billing}. Cada membro tem um group.instance.id, então não
        saiu do grupo ao parar e recebeu de volta as suas partições ao voltar.
  - say:
      en: >-
        The price of a static member is that nobody reads its partitions while it is away. If it is really
        gone, that lasts for session.timeout.ms, 45 seconds by default.
      pt_BR: >-
        O preço de um membro estático é que ninguém lê as suas partições enquanto ele está fora. Se ele sumiu
        de vez, isso dura session.timeout.ms, 45 segundos por padrão.
