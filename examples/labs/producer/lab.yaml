title:
  en: A producer that loses nothing
  pt_BR: Um produtor que não perde nada

task:
  en: |
    checkout.py and Checkout.java write orders to the topic "orders". Once Kafka
    has acknowledged an order, they tell the customer that it is confirmed. They
    work until a broker fails. Then some confirmed orders vanish, and others are
    stored twice.

    Change one of the two programs, so that each confirmed order is stored
    exactly once. In the lab's folder, run the command for your language:

      vitrinectl drill --lab lab.yaml -- python3 checkout.py
      vitrinectl drill --lab lab.yaml -- java -cp "libs/*" Checkout.java
  pt_BR: |
    checkout.py e Checkout.java gravam pedidos no tópico "orders". Quando o
    Kafka confirma um pedido, eles avisam o cliente de que a compra foi feita.
    Funcionam até um broker falhar. Aí alguns pedidos confirmados somem, e
    outros são gravados duas vezes.

    Altere um dos dois programas, para que cada pedido confirmado seja gravado
    exatamente uma vez. Na pasta do laboratório, execute o comando da sua
    linguagem:

      vitrinectl drill --lab lab.yaml -- python3 checkout.py
      vitrinectl drill --lab lab.yaml -- java -cp "libs/*" Checkout.java

output: orders

promises:
  at-least-once: 6
  exactly-once: 4
