title:
  en: A consumer whose effects happen once
  pt_BR: Um consumidor cujos efeitos acontecem uma só vez

task:
  en: |
    ledger.py and Ledger.java read the topic "orders", and record a charge for
    each order: Python in an SQLite database, and Java in a text file. If the
    program dies at the wrong moment, a customer is charged twice.

    Change one of the two programs, so that each order is charged exactly once.
    It may be killed at any moment, and two copies of it may run at once. Leave
    charges.py as it is. In the lab's folder, run the command for your language:

      vitrinectl drill --lab lab.yaml --output-command 'python3 charges.py' -- python3 ledger.py
      vitrinectl drill --lab lab.yaml --output-command 'cat charges.txt' -- java -cp "libs/*" Ledger.java

    If you change how the charges are stored, first delete charges.db or
    charges.txt.
  pt_BR: |
    ledger.py e Ledger.java leem o tópico "orders" e registram uma cobrança para
    cada pedido: o Python em um banco SQLite, e o Java em um arquivo de texto.
    Se o programa morre na hora errada, um cliente é cobrado duas vezes.

    Altere um dos dois programas, para que cada pedido seja cobrado exatamente
    uma vez. Ele pode ser morto a qualquer momento, e duas cópias dele podem
    rodar ao mesmo tempo. Não altere charges.py. Na pasta do laboratório,
    execute o comando da sua linguagem:

      vitrinectl drill --lab lab.yaml --output-command 'python3 charges.py' -- python3 ledger.py
      vitrinectl drill --lab lab.yaml --output-command 'cat charges.txt' -- java -cp "libs/*" Ledger.java

    Se você mudar o modo de guardar as cobranças, apague antes charges.db ou
    charges.txt.

input: orders

records:
  - value: '{"id": "", "cents": 1250}'
  - value: '{"id": "", "cents": 899}'

promises:
  at-least-once: 2
  exactly-once: 8
