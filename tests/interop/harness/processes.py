"""Child processes, none of which outlives its check."""

import select
import subprocess
import tempfile
import threading

from harness import PATIENCE_SECONDS, Failure, Record


def java(main_class, *arguments):
    quick_start = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
    utf8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    return ["java", *quick_start, *utf8, main_class, *arguments]


def finished(command, stdin=""):
    return subprocess.run(
        [str(word) for word in command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def run(command, stdin="", status=0):
    """Returns standard output, or both outputs for a command that is meant to fail."""
    result = finished(command, stdin)
    if result.returncode != status:
        output = result.stdout[-1500:] + result.stderr[-3000:]
        raise Failure(
            f"{' '.join(result.args)} ended with {result.returncode}:\n{output}"
        )
    return result.stdout if status == 0 else result.stdout + result.stderr


class Background:
    """A client that runs for the length of a `with` block, and prints records."""

    def __init__(self, command, parse=Record.parse):
        self._command = command
        self._parse = parse
        self._records = []

    def __enter__(self):
        self._errors = tempfile.TemporaryFile("w+")
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._errors.close()

    def _read(self):
        for line in self._process.stdout:
            self._records.append(self._parse(line))

    def signal(self, number):
        self._process.send_signal(number)

    def await_end(self):
        self._process.wait(PATIENCE_SECONDS)

    def write(self, text):
        self._process.stdin.write(text)
        self._process.stdin.flush()

    def records(self):
        """All that it has printed so far. Fails if it has."""
        if self._process.poll():
            self._errors.seek(0)
            raise Failure(f"the client died:\n{self._errors.read()[-3000:]}")
        return list(self._records)

    def finish(self):
        """Ends its input, and waits for it to end too."""
        self._process.stdin.close()
        self._process.wait(PATIENCE_SECONDS)
        self._reader.join()
        return self.records()


class Dialogue:
    """A program that answers each line with a line, for the length of a `with` block."""

    def __init__(self, command):
        self._command = command

    def __enter__(self):
        self._errors = tempfile.TemporaryFile("w+", errors="replace")
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        return self

    def __exit__(self, *_):
        self.kill()
        self._errors.close()

    @property
    def pid(self):
        return self._process.pid

    def kill(self):
        self._process.kill()
        self._process.wait()

    def ask(self, line):
        print(line, file=self._process.stdin, flush=True)
        ready, _, _ = select.select([self._process.stdout], [], [], PATIENCE_SECONDS)
        answer = self._process.stdout.readline() if ready else ""
        if not answer:
            self._errors.seek(0)
            raise Failure(f"no answer to {line[:300]}:\n{self._errors.read()[-3000:]}")
        return answer.rstrip("\n")
