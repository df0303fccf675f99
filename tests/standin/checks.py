"""What Discord would refuse. The stand-in and the in-process tests both hold the bot to it."""

import copy
import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

# Discord's API description (discord/discord-api-spec, MIT) is not ours to ship. It is used when it is there.
_DEFAULT = Path(__file__).parents[3] / "shared" / "data" / "discord-openapi.json"
OPENAPI = Path(os.environ.get("DISCORD_OPENAPI", _DEFAULT))


def check_message(body):
    assert len(body.get("content") or "") <= 2000, "message too long"
    attachments = body.get("attachments") or []
    assert len(attachments) <= 10
    assert all(len(each.get("description") or "") <= 1024 for each in attachments), "alt text too long"
    rows = body.get("components") or []
    assert len(rows) <= 5, "too many rows"
    ids = [each["custom_id"] for row in rows for each in row["components"] if "custom_id" in each]
    assert len(ids) == len(set(ids)), f"repeated custom_id: {ids}"
    assert all(len(each) <= 100 for each in ids), "custom_id too long"
    for row in rows:
        assert 1 <= len(row["components"]) <= 5
        for component in row["components"]:
            if component["type"] == 2:
                assert 1 <= len(component["label"]) <= 80
                continue
            values = [option["value"] for option in component["options"]]
            assert len(row["components"]) == 1
            assert 1 <= len(values) <= 25, "too many options"
            assert len(values) == len(set(values)), f"repeated option: {values}"
            assert all(1 <= len(each[key]) <= 100 for each in component["options"] for key in ("label", "value"))


def check_commands(commands):
    assert len(commands) <= 100
    for command in commands:
        assert _check_level(command) <= 8000, f"/{command['name']} is too long"


def _check_level(item):
    """Check a command or an option, and count its characters as Discord does."""
    names, descriptions = _spellings(item, "name"), _spellings(item, "description")
    assert all(re.fullmatch(r"[-_\w]{1,32}", name) and name == name.lower() for name in names), names
    assert all(1 <= len(text) <= 100 for text in descriptions), descriptions
    options, choices = item.get("options", []), item.get("choices", [])
    assert max(len(options), len(choices)) <= 25, f"{names[0]} has too many options or choices"
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True), "required options must come first"
    assert not (choices and item.get("autocomplete"))
    assert all(1 <= len(name) <= 100 for choice in choices for name in _spellings(choice, "name"))
    own = max(map(len, names)) + max(map(len, descriptions))
    own += sum(max(map(len, _spellings(choice, "name"))) + len(str(choice["value"])) for choice in choices)
    return own + sum(_check_level(option) for option in options)


def _spellings(item, field):
    return [item[field], *(item.get(f"{field}_localizations") or {}).values()]


def check_against_openapi(method, path, body):
    """Validate a request's body, if Discord's description is at hand."""
    if not OPENAPI.exists():
        return
    body = copy.deepcopy(body)
    for attachment in (body.get("attachments") or []) if isinstance(body, dict) else []:
        attachment["id"] = str(attachment["id"])
    # discord.py sends these ids as numbers, which Discord takes though its description says strings.
    mentions = body.get("allowed_mentions", {}) if isinstance(body, dict) else {}
    if "users" in mentions:
        mentions["users"] = [str(user) for user in mentions["users"]]
    _validator(method.lower(), path).validate(body)


@cache
def _description():
    return json.loads(OPENAPI.read_text("utf-8"))


@cache
def _validator(method, path):
    schema = _description()["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema.Draft202012Validator({**schema, "components": _description()["components"]})
