"""Prints the order's id for each charge. The drill runs this to see what ledger.py has done."""

import sqlite3

database = sqlite3.connect("charges.db", timeout=60)
for (order_id,) in database.execute("SELECT id FROM charges").fetchall():
    print(order_id)
