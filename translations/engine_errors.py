#!/usr/bin/env python3
"""Adds the engine's new messages to errors_pt_BR.ts, or to a copy that is named, and drops those that are gone.

The engine speaks English, since its messages cross Kafka's wire. The window recognises each message by its template
(see ui/model/engine_text.h). A template is any string literal with words in it, with %1, %2... in place of fmt's
fields, and of the values that + joins to it.

In a translation, write %L1 for an argument that holds the engine's own words, and %1 for one that must stay as it is.
Give a text that is no message, such as a figure's name, itself as its translation.
"""

import itertools
import re
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "translations/errors_pt_BR.ts"
# The texts of these files are data, or are never shown in the window.
UNSEEN_FILES = re.compile(r"core/(worlds/campaign/|.*/(metrics|programs|manifest|layout|shape|warm_up|http_server|event_file|replay|cures)\.)")
# lupdate collects the texts of the first. The others' are for programs or programmers.
UNSEEN_CALLS = {"phrase", "static_assert", "BrokenInvariant"}
# What the engine puts into its messages, but has no literal of several words for: single words, sentences
# that it builds from those, and the commonest errors of the system, yaml-cpp, OpenSSL and jq.
MORE = """topic|group|transaction|partition|node|application|client|producer|consumer|processor|missing|empty
commit|abort|open|read|write|truncate|rename|create|lock|delete
But %1 is %2.|But %1 is %2, %3 is %4.|, of JSON type %1|the cluster is not running
It was closed.|Go back, or start a new run.
'the file' has no '%1'. %2|'a step' has no '%1'. %2|'a term' has no '%1'. %2|'a chapter' has no '%1'. %2
'the file' takes names with values, as in 'name: value'.|'a step' takes names with values, as in 'name: value'.
'a term' takes names with values, as in 'name: value'.|'a chapter' takes names with values, as in 'name: value'.
No such file or directory|Permission denied|Is a directory|Not a directory|No space left on device|File exists
Read-only file system|Too many open files|Input/output error|Operation not permitted|Address already in use
Cannot allocate memory|Resource temporarily unavailable|Exec format error|File name too long|Connection refused
end of map not found|end of sequence not found|end of map flow not found|end of sequence flow not found|illegal map value
illegal block entry|illegal tab when looking for indentation|illegal EOF in scalar|unknown token
self-signed certificate|self-signed certificate in certificate chain|certificate has expired|hostname mismatch
IP address mismatch|unable to get local issuer certificate
syntax error, unexpected %1|syntax error, unexpected %1, expecting %2|%1 is not defined"""

TOKEN = re.compile(r'''//.*|/\*[\s\S]*?\*/|\#include.*|R"(\w*)\([\s\S]*?\)\1"|"(?:[^"\\\n]|\\.)*"|\d[\w.']*'''
                   r"""|'(?:[^'\\]|\\.)+'|\w+|::|->|\+[+=]|\S""")
FIELD = re.compile(r"\{\{|\}\}|\{(\d*)(:[^{}]*)?\}")
WORDS = re.compile(r"[A-Za-z]{2,}[,:;.]? +\S|\S +[(‘“'`]?[A-Za-z]{2,}")
OPENING, CLOSING = set("([{"), set(")]}")


class Literal(str):
    """A string literal's content."""


def tokens_of(source):
    tokens = []
    for match in TOKEN.finditer(source):
        token = match[0]
        if token.startswith(("//", "/*", "#include")):
            continue
        if token.startswith('R"'):
            token = Literal(token[3 + len(match[1]):-2 - len(match[1])])
        elif token[0] in "\"'" and len(token) > 1:
            token = Literal(re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), token[1:-1]))
        if isinstance(token, Literal) and tokens and isinstance(tokens[-1], Literal):
            token = Literal(tokens.pop() + token)
        tokens.append(token)
    return tokens


def groups_of(tokens):
    """Nests what stands in brackets as lists."""
    group = []
    for token in tokens:
        is_code = not isinstance(token, Literal)
        if is_code and token in CLOSING:
            break
        group.append(groups_of(tokens) if is_code and token in OPENING else token)
    return group


def is_mark(token, marks):
    return type(token) is str and token in marks


def split(group, marks):
    return [list(part) for is_split, part in itertools.groupby(group, lambda token: is_mark(token, marks)) if not is_split]


def template_of(expression):
    """Of a sum. Each of its terms is a literal, or else a value."""
    numbers = itertools.count(1)

    def placeholder(field):
        return field[0][0] if field[1] is None else f"%{int(field[1]) + 1 if field[1] else next(numbers)}"

    terms = [term[0] if len(term) == 1 and isinstance(term[0], Literal) else "{}" for term in split(expression, {"+"})]
    text = "".join(terms)
    is_format = any(field[1] is not None for field in FIELD.finditer(text))
    return (FIELD.sub(placeholder, text) if is_format else text).strip()


def templates_in(group):
    for expression in split(group, {",", ";", "?", ":", "=", "+=", "<", ">", "return", "|", "&"}):
        yield template_of(expression)
    for before, token in zip([""] + group, group):
        if isinstance(token, list) and not is_mark(before, UNSEEN_CALLS):
            yield from templates_in(token)


def collect():
    found = set(re.split(r"[|\n]", MORE))
    for path in (ROOT / "core").rglob("*"):
        if path.suffix in (".h", ".cpp") and not UNSEEN_FILES.match(path.relative_to(ROOT).as_posix()):
            found.update(filter(WORDS.search, templates_in(groups_of(iter(tokens_of(path.read_text("utf-8")))))))
    return sorted(found)


def write(path, known):
    top = xml.Element("TS", version="2.1", language="pt_BR")
    context = xml.SubElement(top, "context")
    xml.SubElement(context, "name").text = "Engine"
    for template in collect():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = template
        xml.SubElement(message, "translation", {} if known.get(template) else {"type": "unfinished"}).text = known.get(template)
    xml.indent(top)
    path.write_bytes(xml.tostring(top, "utf-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if len(sys.argv) > 1 else TRANSLATIONS,
          {message.findtext("source"): message.findtext("translation") for message in xml.parse(TRANSLATIONS).iter("message")})
