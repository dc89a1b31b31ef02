import sys


def pair(word):
    """The key and the value of `[KEY=]VALUE`."""
    key, _, value = word.encode().rpartition(b"=")
    return key or None, value


def obey(puppet_class):
    """Calls the method that each line of input names. See harness/puppet.py."""
    puppet = puppet_class(sys.argv[1])
    for line in sys.stdin:
        command, *words = line.split()
        try:
            print("ok", getattr(puppet, command)(*words) or "", flush=True)
        except Exception as error:  # noqa: BLE001 - the check judges it
            print("error", repr(error), flush=True)
