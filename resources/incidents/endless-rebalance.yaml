title:
  en: A group that never settles
  pt_BR: Um grupo que nunca sossega
summary:
  en: One rebalance follows another.
  pt_BR: Um rebalanceamento vem atrás do outro.
level: 3
cluster:
  controllers: 1
  topics: [{name: orders, partitions: 3}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 9, keys: 1000}
  - consumer: {name: billing-1, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20, commit: after,
               session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
  - consumer: {name: billing-2, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20, commit: after,
               session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
  - consumer: {name: billing-3, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20, commit: after,
               session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
keep: [processing.ms, records.per.second]
pick: {n: [1, 2, 3]}
steps:
  - wait: 20s
  - let: {calm: generation of billing, host: coordinator of billing}
symptom: generation of billing > calm + 7
page:
  show: groups
  point: {group: billing}
  say:
    en: >-
      The group `billing` has rebalanced {generation of billing - calm} times in {time - 20s as duration}. Make it
      settle with three members, and its lag below 50.
    pt_BR: >-
      O grupo `billing` rebalanceou {generation of billing - calm} vezes em {time - 20s as duration}. Faça-o sossegar
      com três membros, e com lag abaixo de 50.
mended: >-
  events of rebalance_started == 0 and stable of billing and members of billing >= 3 and lag of billing < 50 and
  acknowledged of checkout > 70
holds: 45s
hints:
  - en: Read the timeline. Is it always the same member? Does it leave, or does the group give up on it?
    pt_BR: Leia a linha do tempo. É sempre o mesmo membro? Ele sai, ou o grupo desiste dele?
  - en: A member must send heartbeats within `session.timeout.ms`, and finish each poll within `max.poll.interval.ms`.
    pt_BR: >-
      Um membro precisa enviar heartbeats dentro de `session.timeout.ms`, e terminar cada poll dentro de
      `max.poll.interval.ms`.
causes:
  - id: long-poll
    is:
      en: A member takes more records in a poll than it can finish in time.
      pt_BR: Um membro pega num poll mais registros do que consegue terminar a tempo.
    steps:
      - consumer: {name: billing-$n, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20,
                   commit: after, session.timeout.ms: 6000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 60}
        show: groups
        point: {group: billing}
        say:
          en: >-
            Here it begins. `billing-$n` is deployed with `max.poll.interval.ms=60`, by somebody who thought that it
            counts seconds.
          pt_BR: >-
            É aqui que começa. `billing-$n` é publicado com `max.poll.interval.ms=60`, por alguém que achou que ele
            conta segundos.
    evidence:
      show: groups
      point: {group: billing}
      say:
        en: >-
          Always the same member leaves the group by itself, and joins again. Its `max.poll.interval.ms` is shorter than
          the work of one poll.
        pt_BR: >-
          Sempre o mesmo membro sai do grupo por conta própria, e entra de novo. Seu `max.poll.interval.ms` é mais curto
          que o trabalho de um poll.
    cure:
      - consumer: {name: billing-$n, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20,
                   commit: after}
    remedy:
      en: Raise `max.poll.interval.ms`, or lower `max.poll.records`, so that the work of one poll fits.
      pt_BR: Aumente `max.poll.interval.ms`, ou reduza `max.poll.records`, para que o trabalho de um poll caiba.
  - id: late-heartbeats
    is:
      en: One member’s heartbeats arrive too late for its session.
      pt_BR: Os heartbeats de um membro chegam tarde demais para a sua sessão.
    steps:
      - slow-request: {api: heartbeat, client: billing-$n, by: 7s, count: all}
        show: groups
        point: {member: billing-$n, group: billing}
        say:
          en: Here it begins. The heartbeats of `billing-$n` are now held up for 7 seconds, and its session lasts 6.
          pt_BR: >-
            É aqui que começa. Os heartbeats de `billing-$n` agora ficam retidos por 7 segundos, e a sessão dele dura 6.
    evidence:
      show: applications
      point: {client: billing-$n}
      say:
        en: >-
          The group gives up on always the same member. That member’s Heartbeat requests take longer than its
          `session.timeout.ms`.
        pt_BR: >-
          O grupo desiste sempre do mesmo membro. As requisições Heartbeat dele demoram mais que o seu
          `session.timeout.ms`.
    cure:
      - consumer: {name: billing-$n, topic: orders, group.id: billing, processing.ms: 100, max.poll.records: 20,
                   commit: after, session.timeout.ms: 45000}
    remedy:
      en: >-
        Raise that member’s `session.timeout.ms`. A short session finds dead members sooner, and takes slow ones for
        dead.
      pt_BR: >-
        Aumente o `session.timeout.ms` desse membro. Uma sessão curta acha membros mortos mais cedo, e toma os lentos
        por mortos.
  - id: slow-coordinator
    is:
      en: The group’s coordinator answers too slowly.
      pt_BR: O coordenador do grupo responde devagar demais.
    steps:
      - delay: {node: host, by: 5s}
        show: cluster
        point: {node: host}
        say:
          en: Here it begins. Broker {host} coordinates the group, and its replies to clients now take 5 seconds.
          pt_BR: >-
            É aqui que começa. O broker {host} coordena o grupo, e suas respostas aos clientes agora levam 5 segundos.
    evidence:
      show: groups
      point: {group: billing}
      say:
        en: The group gives up on all its members, not on one. What they share is the broker that coordinates them.
        pt_BR: O grupo desiste de todos os membros, não de um só. O que eles têm em comum é o broker que os coordena.
    cure:
      - stop: host
    remedy:
      en: >-
        Stop that broker cleanly. Another one then leads the group’s partition of `__consumer_offsets`, and so
        coordinates it.
      pt_BR: >-
        Pare esse broker de forma limpa. Outro passa a liderar a partição do grupo em `__consumer_offsets`, e assim o
        coordena.
