title:
  en: >-
    Event sourcing: state from a replay
  pt_BR: >-
    Event sourcing: o estado a partir do replay
summary:
  en: An agent's audit trail is the truth, and its state can be built again.
  pt_BR: A trilha de auditoria de um agente é a verdade, e o estado pode ser reconstruído.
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
    show: records
    point: {topic: agent-tasks}
    say:
      en: >-
        An AI agent records what happens to each task, and never changes a record. These {records of
        agent-tasks} events are kept for ever. A projection turns them into task-state, where the last record
        of each of {keys of task-state} keys says how that task stands.
      pt_BR: >-
        Um agente de IA registra o que acontece com cada tarefa, e nunca altera um registro. Estes {records of
        agent-tasks} eventos ficam guardados para sempre. Uma projeção os transforma em task-state, onde o
        último registro de cada uma das {keys of task-state} chaves diz como a tarefa está.
  - point: {topic: agent-telemetry}
    say:
      en: >-
        Why was order 7 refunded? The state says only "finished". But {records of agent-tasks with task-2}
        events of task-2 tell who asked and who approved, and {records of agent-telemetry with task-2} in
        agent-telemetry tell which tools ran. Telemetry is bulky, so it has its own topic, which keeps a day.
      pt_BR: >-
        Por que o pedido 7 foi reembolsado? O estado só diz "finished". Mas {records of agent-tasks with
        task-2} eventos de task-2 contam quem pediu e quem aprovou, e {records of agent-telemetry with task-2}
        em agent-telemetry contam quais ferramentas rodaram. A telemetria é volumosa, então tem um tópico
        próprio, que guarda um dia.
  - prompt:
      en: Now lose the state. Empty the topic task-state.
      pt_BR: Agora perca o estado. Esvazie o tópico task-state.
    show: partitions
    point: {topic: task-state}
    empty-topic: task-state
  - wait: 1s
  - expect: keys of task-state == 0
    ask:
      en: No task has a state any more. What does it take to get them back?
      pt_BR: Nenhuma tarefa tem mais estado. O que é preciso para recuperá-los?
    choices:
      - en: A backup
        pt_BR: Um backup
      - en: Reading the events again
        pt_BR: Ler os eventos de novo
    answer: 2
  - prompt:
      en: Rewind the group projection to the start.
      pt_BR: Rebobine o grupo projection até o início.
    point: {group: projection}
    rewind: {group: projection, to: earliest}
  - wait: high watermark of task-state == 14
  - wait: 1s
  - expect: keys of task-state == 3 and keys of task-state with finished == 2
    show: records
    point: {topic: task-state}
    say:
      en: >-
        All {keys of task-state} tasks are back, {keys of task-state with finished} of them finished. A new
        view of the past is built in the same way. This needs events that are kept and in order for each key,
        and a projection that does nothing else: a replay must not refund again.
      pt_BR: >-
        As {keys of task-state} tarefas voltaram, {keys of task-state with finished} delas concluídas. Uma
        nova visão do passado se constrói do mesmo jeito. Isso exige eventos guardados e em ordem por chave, e
        uma projeção que não faça mais nada: um replay não pode reembolsar de novo.
