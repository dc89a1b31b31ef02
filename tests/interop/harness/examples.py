"""The files of docs/recipes.md, with their addresses changed."""

from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"


def adapted(name, target, settings):
    """Copies a properties file. Of two lines with one key, the later counts."""
    lines = [f"{key}={value}\n" for key, value in settings.items()]
    Path(target).write_text((EXAMPLES / name).read_text() + "".join(lines))
    return target
