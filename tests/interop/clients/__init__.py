"""One module for each client. Each has:

NAME
produce(cluster, topic, pairs, codec=None), which returns once all are acknowledged
consume(cluster, topic, group, count), which returns Records, commits them and leaves

All settings stay at their defaults, except that a new group starts from the beginning.
"""
