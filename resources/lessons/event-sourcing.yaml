title:
  en: Event sourcing
  pt_BR: Event sourcing
summary:
  en: An AI agent notes every step of its tasks. Then their current state is lost.
  pt_BR: Um agente de IA anota cada passo das suas tarefas. Depois o estado atual delas se perde.
minutes: 6
cluster:
    topics:
      - {name: agent-tasks, partitions: 1, settings: {retention.ms: -1}}
      - {name: agent-telemetry, partitions: 1, settings: {retention.ms: 86400000}}
      - {name: task-state, partitions: 1, settings: {cleanup.policy: "compact,delete"}}
apps:
  - processor: {name: projection, topic: agent-tasks, output.topic: task-state, commit: after, processing.ms: 400,
                max.poll.records: 1}
steps:
  - send-all:
      - {topic: agent-tasks, key: task-1, value: "requested: summarise the tickets"}
      - {topic: agent-tasks, key: task-2, value: "requested: refund order 7"}
      - {topic: agent-tasks, key: task-1, value: "finished"}
      - {topic: agent-tasks, key: task-2, value: "approved by support"}
      - {topic: agent-tasks, key: task-3, value: "requested: close the account"}
      - {topic: agent-tasks, key: task-2, value: "finished"}
      - {topic: agent-tasks, key: task-3, value: "refused by policy"}
  - send-all:
      - {topic: agent-telemetry, key: task-1, value: "called search_tickets"}
      - {topic: agent-telemetry, key: task-2, value: "called read_order"}
      - {topic: agent-telemetry, key: task-2, value: "called issue_refund"}
  - wait: high watermark of task-state == 7
  - wait: 1s
    show: topic
    point: {records: agent-tasks}
    say:
      en: >-
        An AI agent writes a record for everything that happens to a task. This topic keeps these {records of
        agent-tasks} **events** for ever. Treating such a history as the truth is called event sourcing.
      pt_BR: >-
        Um agente de IA escreve um registro para tudo o que acontece com uma tarefa. Este tópico guarda esses
        {records of agent-tasks} **eventos** para sempre. Tratar um histórico assim como a verdade se chama
        event sourcing.
  - say:
      en: >-
        The processor `projection` turns the events into the current state, in `task-state`. There, only the
        newest record of each key matters. For **task-2**, it says just `finished`.
      pt_BR: >-
        O processador `projection` transforma os eventos no estado atual, em `task-state`. Ali só importa o
        registro mais novo de cada chave. Para **task-2**, ele diz apenas `finished`.
    show: topic
    point: {records: task-state-0, from: 5, to: 5}
  - say:
      en: >-
        The history can also say why. The {records of agent-tasks with task-2} events of **task-2** show that
        a refund was requested, and that support approved it.
      pt_BR: >-
        O histórico também sabe dizer por quê. Os {records of agent-tasks with task-2} eventos de **task-2**
        mostram que um reembolso foi pedido, e que o suporte o aprovou.
    show: records
    point: {records: agent-tasks, key: task-2}
  - say:
      en: >-
        Another {records of agent-telemetry with task-2} records show **which tools** the agent used for it.
        Such details are bulky, so they have their own topic, with a retention of one day.
      pt_BR: >-
        Outros {records of agent-telemetry with task-2} registros mostram **quais ferramentas** o agente usou
        nela. Esses detalhes são volumosos, então têm um tópico próprio, com retenção de um dia.
    show: records
    point: {records: agent-telemetry, key: task-2}
  - prompt:
      en: Now lose the current state. Empty the topic **task-state**.
      pt_BR: Agora perca o estado atual. Esvazie o tópico **task-state**.
    show: topic
    point: {topic: task-state}
    empty-topic: task-state
    hints:
      - en: Select the topic `task-state`, and click **Empty the topic…** in the inspector.
        pt_BR: Selecione o tópico `task-state` e clique em **Esvaziar o tópico…** no inspetor.
  - wait: 1s
  - expect: keys of task-state == 0
    show: topic
    point: {topic: task-state}
    ask:
      en: No task has a state any more. What does it take to get the states back?
      pt_BR: Nenhuma tarefa tem mais estado. O que é preciso para recuperar os estados?
    choices:
      - say:
          en: Restoring a backup
          pt_BR: Restaurar um backup
        why:
          en: None is needed. The state was calculated from the events, and those are all still there.
          pt_BR: Não é preciso. O estado foi calculado a partir dos eventos, e todos eles continuam lá.
      - say:
          en: Reading the events again
          pt_BR: Ler os eventos de novo
      - say:
          en: Running the tasks again
          pt_BR: Refazer as tarefas
        why:
          en: That would pay the refund twice. The events already say what happened.
          pt_BR: Isso pagaria o reembolso duas vezes. Os eventos já dizem o que aconteceu.
    answer: 2
  - prompt:
      en: Rewind the group **projection** to the start.
      pt_BR: Rebobine o grupo **projection** até o início.
    show: groups
    point: {group: projection}
    rewind: {group: projection, to: earliest}
    goal: lag of projection == 7
    hints:
      - en: Click **Rewind…**, choose **To start**, and click **Rewind**.
        pt_BR: Clique em **Rebobinar…**, escolha **Início** e clique em **Rebobinar**.
    near:
      - if: lag of projection < 7
        say:
          en: The state needs every event, so choose **To start**.
          pt_BR: O estado precisa de todos os eventos, então escolha **Início**.
  - wait: high watermark of task-state >= 14 and lag of projection == 0
  - wait: 1s
  - expect: keys of task-state == 3 and keys of task-state with finished == 2
    show: topic
    point: {records: task-state}
    say:
      en: >-
        `projection` read the events again, and **all {keys of task-state} tasks** have their state back. This
        is safe because `projection` only calculates. If it also paid refunds, it would have paid one again.
      pt_BR: >-
        `projection` leu os eventos de novo, e **as {keys of task-state} tarefas** têm o seu estado de volta.
        Isso é seguro porque `projection` só faz contas. Se ele também pagasse reembolsos, teria pago um de
        novo.
recap:
  - en: In event sourcing, the log of events is the truth, and the current state is calculated from it.
    pt_BR: No event sourcing, o log de eventos é a verdade, e o estado atual é calculado a partir dele.
  - en: You can rebuild that state, or build a new view of the past, by reading the events again.
    pt_BR: Você pode reconstruir esse estado, ou criar uma nova visão do passado, lendo os eventos de novo.
