title:
  en: Forward compatibility and aliases
  pt_BR: Compatibilidade forward e aliases
summary:
  en: The producer changes first, and its consumers follow months later. What may it change?
  pt_BR: O produtor muda primeiro, e os consumidores só meses depois. O que ele pode mudar?
minutes: 6
cluster:
    schemas:
      - subject: orders-value
        schema: >-
          {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"}]}
    topics: [{name: orders, partitions: 1}]
steps:
  - set-compatibility: {subject: orders-value, level: FORWARD}
  - wait: 1s
    show: schemas
    point: {control: level}
    say:
      en: >-
        Often the producer is upgraded first, and other teams' consumers keep their old schema. For that, this
        subject has the rule **FORWARD**: a consumer with the previous schema must be able to read the new
        records.
      pt_BR: >-
        Muitas vezes o produtor é atualizado primeiro, e os consumidores de outras equipes ficam com o schema
        antigo. Para isso, este subject tem a regra **FORWARD**: um consumidor com o schema anterior precisa
        conseguir ler os registros novos.
  - ask:
      en: The fields are `id` and `total`, and neither has a default. Which change does `FORWARD` allow?
      pt_BR: Os campos são `id` e `total`, e nenhum tem valor padrão. Qual mudança `FORWARD` permite?
    show: schemas
    point: {subject: orders-value}
    choices:
      - say:
          en: Adding a field `currency`
          pt_BR: Adicionar um campo `currency`
      - say:
          en: Removing the field `total`
          pt_BR: Remover o campo `total`
        why:
          en: An old consumer needs `total`, and has no default to use in its place.
          pt_BR: Um consumidor antigo precisa de `total`, e não tem valor padrão para usar no lugar.
    answer: 1
  - register-schema:
      subject: orders-value
      schema: '{"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}]}'
    fails: true
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"},
        {"name": "currency", "type": "string"}]}
  - wait: 1s
  - expect: records of _schemas with fields == 2
    show: schemas
    point: {subject: orders-value}
    say:
      en: >-
        The lesson tried both. The registry refused to remove `total`, but accepted **currency**, even without
        a default. An old consumer simply skips a field that it does not know.
      pt_BR: >-
        A lição tentou as duas. O registry recusou a remoção de `total`, mas aceitou **currency**, mesmo sem
        valor padrão. Um consumidor antigo simplesmente ignora um campo que não conhece.
  - ask:
      en: >-
        Now you want to rename `total` to `amount`. Avro matches fields by name, but a field can list its
        former names as **aliases**. With the alias `total`, does the rename pass `FORWARD`?
      pt_BR: >-
        Agora você quer renomear `total` para `amount`. O Avro casa os campos pelo nome, mas um campo pode
        listar os seus nomes antigos como **aliases**. Com o alias `total`, a troca de nome passa em
        `FORWARD`?
    show: schemas
    point: {subject: orders-value}
    choices:
      - say:
          en: Yes
          pt_BR: Sim
        why:
          en: Only the aliases in the reader's own schema count, and the old consumer's schema has none.
          pt_BR: Só valem os aliases do schema de quem lê, e o schema do consumidor antigo não tem nenhum.
      - say:
          en: No
          pt_BR: Não
    answer: 2
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"},
        {"name": "amount", "type": "double", "aliases": ["total"]}, {"name": "currency", "type": "string"}]}
    fails: true
  - wait: 1s
  - expect: records of _schemas with amount == 0
    show: schemas
    point: {subject: orders-value}
    say:
      en: >-
        The registry **refused** it. An old consumer would look for `total` in a new record, and find only
        `amount`. An alias helps only the consumer whose own schema has it.
      pt_BR: >-
        O registry **recusou**. Um consumidor antigo procuraria `total` em um registro novo e só acharia
        `amount`. Um alias só ajuda o consumidor que o tem no próprio schema.
  - prompt:
      en: >-
        So for a rename, the consumers must be upgraded first. Change this subject's rule to the one that lets
        **new consumers read old records**, and demands nothing else.
      pt_BR: >-
        Então, para trocar um nome, os consumidores precisam ser atualizados primeiro. Mude a regra deste
        subject para aquela que garante que **consumidores novos leiam registros antigos**, e não exige mais
        nada.
    show: schemas
    point: {subject: orders-value}
    set-compatibility: {subject: orders-value, level: BACKWARD}
    goal: records of _schemas with BACKWARD > records of _schemas with BACKWARD_TRANSITIVE
    control: level
    hints:
      - en: The rule is in the list that now says `FORWARD`.
        pt_BR: A regra fica na lista que agora mostra `FORWARD`.
      - en: Choose `BACKWARD`.
        pt_BR: Escolha `BACKWARD`.
    near:
      - if: records of _schemas with BACKWARD_TRANSITIVE > 0
        say:
          en: >-
            `BACKWARD_TRANSITIVE` checks against every earlier version, and the first has no `currency`.
            Choose the plain rule.
          pt_BR: >-
            `BACKWARD_TRANSITIVE` confere todas as versões anteriores, e a primeira não tem `currency`.
            Escolha a regra simples.
      - if: records of _schemas with BACKWARD == 0
        say:
          en: That is another rule. `FULL` demands both directions, and `NONE` checks nothing.
          pt_BR: Essa é outra regra. `FULL` exige as duas direções, e `NONE` não confere nada.
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"},
        {"name": "amount", "type": "double"}, {"name": "currency", "type": "string"}]}
    fails: true
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"},
        {"name": "amount", "type": "double", "aliases": ["total"]}, {"name": "currency", "type": "string"}]}
  - wait: 1s
  - expect: records of _schemas with fields == 3 and records of _schemas with aliases == 1
    show: schemas
    point: {subject: orders-value}
    say:
      en: >-
        Under `BACKWARD`, the registry refused the rename without the alias, and **accepted it with the
        alias**. A new consumer reads an old record's `total` as `amount`. Upgrade every consumer before a
        producer uses this version.
      pt_BR: >-
        Com `BACKWARD`, o registry recusou a troca de nome sem o alias, e **a aceitou com o alias**. Um
        consumidor novo lê o `total` de um registro antigo como `amount`. Atualize todos os consumidores antes
        que um produtor use esta versão.
recap:
  - en: >-
      `FORWARD` lets producers be upgraded first, `BACKWARD` lets consumers go first, and `FULL` allows either
      order.
    pt_BR: >-
      `FORWARD` permite atualizar primeiro os produtores, `BACKWARD` os consumidores, e `FULL` permite
      qualquer ordem.
  - en: >-
      An alias lets a new schema read a field under its old name. It does nothing for consumers with the old
      schema.
    pt_BR: >-
      Um alias permite que um schema novo leia um campo pelo nome antigo. Ele não faz nada pelos consumidores
      com o schema antigo.
