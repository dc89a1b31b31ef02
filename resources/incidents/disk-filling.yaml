title:
  en: The disks are filling up
  pt_BR: Os discos estão enchendo
summary:
  en: Old records should be deleted, but they stay.
  pt_BR: Os registros antigos deveriam ser apagados, mas ficam.
level: 1
cluster:
  controllers: 1
  settings: {log.retention.check.interval.ms: 2000}
  topics:
    - {name: clicks, partitions: 1, settings: &short {retention.ms: 15000, segment.ms: 5000}}
    - {name: searches, partitions: 1, settings: *short}
    - {name: views, partitions: 1, settings: *short}
apps:
  - producer: {name: click-tracker, topic: clicks, records.per.second: 2, value.bytes: 1000, keys: 1000000}
  - producer: {name: search-tracker, topic: searches, records.per.second: 2, value.bytes: 1000, keys: 1000000}
  - producer: {name: view-tracker, topic: views, records.per.second: 2, value.bytes: 1000, keys: 1000000}
keep: [value.bytes, compression.type]
pick: {topic: [clicks, searches, views]}
steps:
  - wait: 30s
symptom: bytes of $topic > 200000
page:
  show: cluster
  say:
    en: >-
      The tracking topics should keep about 15 seconds of records, but the disks keep filling. Get each topic below 70
      kB for good, while the trackers keep writing.
    pt_BR: >-
      Os tópicos de rastreamento deveriam guardar uns 15 segundos de registros, mas os discos só enchem. Deixe cada
      tópico abaixo de 70 kB de vez, com os rastreadores ainda escrevendo.
mended: bytes of clicks < 70000 and bytes of searches < 70000 and bytes of views < 70000 and acknowledged > 50
holds: 45s
hints:
  - en: On the Partitions page, compare where each topic’s log starts, and how many segments it has.
    pt_BR: Na página Partições, compare onde começa o log de cada tópico, e quantos segmentos ele tem.
  - en: Select a topic to see its settings, and compare them with those of a topic that stays small.
    pt_BR: Selecione um tópico para ver suas configurações, e compare-as com as de um tópico que continua pequeno.
causes:
  - id: long-retention
    is:
      en: A topic’s retention is far too long.
      pt_BR: A retenção de um tópico é longa demais.
    steps:
      - configure-topic: {name: $topic, settings: {retention.ms: 15000000}}
        show: partitions
        point: {topic: $topic}
        say:
          en: Here it begins. Somebody types three zeros too many into `retention.ms` of `$topic`.
          pt_BR: É aqui que começa. Alguém digita três zeros a mais no `retention.ms` de `$topic`.
    evidence:
      show: partitions
      point: {partition: $topic-0}
      say:
        en: One topic has many closed segments, and its `retention.ms` differs from the others’.
        pt_BR: Um tópico tem muitos segmentos fechados, e seu `retention.ms` difere do dos outros.
    cure:
      - configure-topic: {name: $topic, settings: {retention.ms: 15000}}
    remedy:
      en: Set `retention.ms` back. Emptying the topic would only buy time.
      pt_BR: Volte o `retention.ms` ao que era. Esvaziar o tópico só ganharia tempo.
  - id: one-segment
    is:
      en: A topic never closes its segment, so nothing can be deleted.
      pt_BR: Um tópico nunca fecha o seu segmento, então nada pode ser apagado.
    steps:
      - configure-topic: {name: $topic, settings: {segment.ms: 604800000}}
        show: partitions
        point: {topic: $topic}
        say:
          en: Here it begins. To have fewer files, somebody sets `segment.ms` of `$topic` to a week.
          pt_BR: É aqui que começa. Para ter menos arquivos, alguém põe o `segment.ms` de `$topic` em uma semana.
    evidence:
      show: partitions
      point: {partition: $topic-0}
      say:
        en: One topic has a single segment, which keeps growing although its retention is short.
        pt_BR: Um tópico tem um único segmento, que não para de crescer embora a retenção seja curta.
    cure:
      - configure-topic: {name: $topic, settings: {segment.ms: 5000}}
    remedy:
      en: Lower `segment.ms`. Retention deletes whole segments, and only once their newest record is old enough.
      pt_BR: >-
        Reduza `segment.ms`. A retenção apaga segmentos inteiros, e só quando o registro mais novo deles é velho o
        bastante.
  - id: compacted
    is:
      en: A topic is compacted, but its keys never repeat.
      pt_BR: Um tópico é compactado, mas suas chaves nunca se repetem.
    steps:
      - configure-topic: {name: $topic, settings: {cleanup.policy: compact}}
        show: partitions
        point: {topic: $topic}
        say:
          en: Here it begins. In the hope of saving space, somebody gives `$topic` the setting `cleanup.policy=compact`.
          pt_BR: >-
            É aqui que começa. Na esperança de poupar espaço, alguém configura `$topic` com `cleanup.policy=compact`.
    evidence:
      show: topic
      point: {topic: $topic}
      say:
        en: One topic has `cleanup.policy=compact`, and nearly every record in it has a key of its own.
        pt_BR: Um tópico tem `cleanup.policy=compact`, e quase todo registro nele tem uma chave só sua.
    cure:
      - configure-topic: {name: $topic, settings: {cleanup.policy: delete}}
    remedy:
      en: >-
        Set `cleanup.policy=delete`. Compaction ignores `retention.ms`, and keeps the last record of every key for ever.
      pt_BR: >-
        Use `cleanup.policy=delete`. A compactação ignora `retention.ms`, e guarda para sempre o último registro de cada
        chave.
