"""A set of templates as a file."""

import json
from typing import Annotated, Any

import msgspec
from pydantic import BeforeValidator, Field

from rules import names
from rules.movement.templates import DEFAULT_TEMPLATES, Template, Templates
from rules.refusal import Reason, Refusal
from rules.situation import decode, schema
from rules.template_sets.checks import Impossible, check_gears
from rules.template_sets.measuring import measured, measured_keys

FIGURES = tuple(schema.TemplateSection.model_fields)
_Figure = Annotated[str, BeforeValidator(lambda value: names.find(str(value), FIGURES, "choice"))]


class _Entry(schema.TemplateSection):
    measured: tuple[_Figure, ...] = ()
    """Figures that were measured, even if they came out the same as the default."""


def _by_name(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return decode.unique((names.find(key, DEFAULT_TEMPLATES, "template"), each) for key, each in value.items())


class _SetFile(decode.Section):
    format: Annotated[int, Field(ge=1)] = schema.FORMAT
    templates: Annotated[dict[str, _Entry], Field(min_length=1), BeforeValidator(_by_name)]


def read_set(source: bytes | str) -> Templates:
    """Read a whole set. What the file leaves out, or leaves as it was, is the default and keeps its grade."""
    file = decode.validate(_SetFile, decode.parse(source))
    if file.format > schema.FORMAT:
        raise Refusal(Reason.NEWER_FORMAT, found=str(file.format), known=schema.FORMAT)
    templates = dict(DEFAULT_TEMPLATES)
    for name, entry in file.templates.items():
        usual, given = DEFAULT_TEMPLATES[name], entry.model_dump(exclude_none=True, exclude={"measured"})
        typed = msgspec.convert(msgspec.to_builtins(usual) | given, Template)
        own = [key for key in given if key in entry.measured or getattr(typed, key) != getattr(usual, key)]
        try:
            templates[name] = measured(name, usual, {key: getattr(typed, key) for key in own})
        except Impossible as impossible:
            impossible.template = name
            raise
    check_gears(templates)
    return templates


def write_set(templates: Templates) -> bytes:
    """Write JSON with a line for each figure, which is easy to edit."""
    entries = []
    for name, template in templates.items():
        figures = {key: msgspec.to_builtins(getattr(template, key)) for key in FIGURES}
        figures["measured"] = measured_keys(name, template)
        rows = ",\n".join(f'      "{key}": {json.dumps(value)}' for key, value in figures.items())
        entries.append(f'    "{name}": {{\n{rows}\n    }}')
    body = ",\n".join(entries)
    return f'{{\n  "format": {schema.FORMAT},\n  "templates": {{\n{body}\n  }}\n}}\n'.encode()
