#!/bin/sh
# Usage: wrapper.sh PROGRAM...    A start script with a helper and a log, which passes on no signal.
while sleep 1; do date >alive; done &
("$@" 2>&1; echo "It ended with $?.") | tee -a log
