"""Reading a team from our own export or from a BattleScribe roster, and writing our own."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree
from pydantic import Field
from rapidfuzz import fuzz, process

from rules import limits, names
from rules.equipment import SPONSORS, TEAM_CANS
from rules.refusal import Reason, Refusal
from rules.situation import decode
from rules.situation.decode import Section
from rules.situation.schema import Name, Versioned, one_of
from rules.teams.build import ITEMS, Arc, Build, Fitted, Team, fitted
from rules.vehicle_types import VEHICLE_TYPES


class Imported(NamedTuple):
    team: Team
    unrecognised: tuple[str, ...] = ()
    printed_cans: int | None = None
    """What the roster says that the team costs."""


class _ItemSection(Section):
    item: Annotated[str, one_of(ITEMS, "item")]
    facing: Annotated[Arc, one_of(Arc, "facing")] | None = None


class _VehicleSection(Section):
    name: Name
    type: Annotated[str, one_of(VEHICLE_TYPES, "type")]
    items: Annotated[list[_ItemSection], Field(max_length=limits.ITEMS)] = Field(default_factory=list)


class _TeamFile(Versioned):
    team: Name
    sponsor: Annotated[str, one_of(SPONSORS, "sponsor")] | None = None
    cans: Annotated[int, Field(ge=1, le=limits.CANS)] = TEAM_CANS
    vehicles: Annotated[list[_VehicleSection], Field(max_length=limits.ROSTER_VEHICLES)] = Field(default_factory=list)


def export_team(team: Team) -> dict[str, Any]:
    vehicles = [
        {
            "name": x.name,
            "type": x.type,
            "items": [{"item": i.key} | ({"facing": i.arc} if i.arc else {}) for i in x.items],
        }
        for x in team.vehicles
    ]
    return {"format": 1, "team": team.name, "sponsor": team.sponsor or None, "cans": team.cans, "vehicles": vehicles}


def read_team(data: bytes) -> Imported:
    if len(data) > limits.FILE_BYTES:
        raise Refusal(Reason.FILE_TOO_BIG, most=limits.FILE_BYTES // 2**20)
    if data.startswith(b"PK"):
        return _roster(_unzipped(data))
    # Without its NULs, UTF-16 is near enough to ASCII to tell what a file is.
    text = data.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if text.startswith(b"<") and b"<roster" in text:
        return _roster(data)
    if text and not text.startswith(b"{") and not re.search(rb"(?m)^[ \t]*team[ \t]*=", text):
        # Such as the HTML or text that BattleScribe shares, for which a syntax error would be no help.
        raise Refusal(Reason.NOT_A_ROSTER)
    file = decode.validate(_TeamFile, decode.parse(data))
    builds = [Build(x.name, x.type, tuple(fitted(i.item, i.facing) for i in x.items)) for x in file.vehicles]
    return Imported(Team(file.team, _distinct(builds), file.sponsor or "", file.cans))


def _distinct(builds: list[Build]) -> tuple[Build, ...]:
    done: list[Build] = []
    for each in builds:
        done.append(Build(names.unused(each.name, (x.name for x in done)), each.type, each.items))
    return tuple(done)


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            inner = [name for name in archive.namelist() if name.lower().endswith(".ros") and "__MACOSX" not in name]
            if len(inner) != 1:
                raise Refusal(Reason.NOT_A_ROSTER)
            # The size that an archive declares is not believed.
            with archive.open(inner[0]) as file:
                xml = file.read(limits.ROSTER_BYTES + 1)
    except Refusal:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise Refusal(Reason.FILE_SYNTAX, syntax="zip", detail=str(error)) from None
    if len(xml) > limits.ROSTER_BYTES:
        raise Refusal(Reason.FILE_TOO_BIG, most=limits.ROSTER_BYTES // 2**20)
    return xml


def _squashed(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold().replace("armor", "armour"))


def _spellings(keys: Any, **others: str) -> dict[str, str]:
    return {_squashed(key): str(key) for key in keys} | {_squashed(name): key for name, key in others.items()}


_TYPES = _spellings(VEHICLE_TYPES, motorbike="bike", motorbike_with_sidecar="bike_with_sidecar", pickup_truck="truck")
_ITEMS = _spellings(
    ITEMS,
    **{"125mm cannon": "cannon_125mm", "125mm tank gun": "cannon_125mm", "tank gun": "cannon_125mm"},
    **{
        f"{weight}weight{tail}": f"{weight}_trailer"
        for weight in ("light", "middle", "heavy")
        for tail in ("", "trailer")
    },
    nitro="nitro_booster",
    extra_crew="extra_crewmember",
    old_fashioned_corn_liquor="corn_liquor",
)
_SPONSORS = _spellings(SPONSORS, warden="the_warden", scarlett_annie="scarlett", rusty="rustys_bootleggers")
_ARCS = _spellings(
    Arc, sides="side", turret_mounting="turret", turret_mounting_for_weapon="turret", turret_mount="turret"
)
_ARCS |= {name + tail: arc for name, arc in _ARCS.items() for tail in ("facing", "mounted")}
_HEADINGS = {"sponsor", "sponsors", "trailer", "trailers", "cargo", "weapons", "upgrades", "perks", "facing", "none"}


def _match(text: str, spellings: dict[str, str]) -> str | None:
    """Find what a name means, allowing for a slip of a letter or two."""
    wanted = _squashed(re.sub(r"\(.*\)", "", text[:100])).removeprefix("the")
    for candidate in (wanted, f"the{wanted}"):
        if candidate in spellings:
            return spellings[candidate]
    near = process.extractOne(wanted, list(spellings), scorer=fuzz.ratio, score_cutoff=90)
    return spellings[near[0]] if near else None


def _children(element: Element) -> list[Element]:
    return element.findall("{*}selections/{*}selection")


def _copies(element: Element) -> range:
    number = element.get("number", "1")
    return range(min(int(number), limits.ITEMS + 1) if number.isdecimal() and len(number) < 6 else 1)


def _name(element: Element, fallback: str) -> str:
    text = names.visible(re.sub(r"[@*`~|<>\[\]\\_#]|://", " ", element.get("customName") or element.get("name", "")))
    return text[: limits.NAME_LENGTH].strip() or fallback


def _cans(root: Element, path: str) -> int | None:
    values = (each.get("value", "") for each in root.findall(path) if _squashed(each.get("name", "")) == "cans")
    return next((int(found[0]) for value in values if (found := re.match(r"\d{1,4}\b", value))), None)


def _roster(xml: bytes) -> Imported:
    """Take only the choices from a roster. Its printed stats and costs already include modifiers, and are not used."""
    try:
        root = ElementTree.fromstring(xml.lstrip(b" \t\r\n"), forbid_dtd=True)
    except (ParseError, ValueError, LookupError) as error:
        raise Refusal(Reason.FILE_SYNTAX, syntax="XML", detail=str(error)) from None
    if root.tag.rpartition("}")[2] != "roster":
        raise Refusal(Reason.NOT_A_ROSTER)
    builds, unrecognised, sponsor = [], list[str](), ""
    pending = [each for force in root.findall(".//{*}force") for each in _children(force)]
    for element in pending:
        name = element.get("name", "")
        if element.get("type") == "model" and (kind := _match(name, _TYPES)):
            items = tuple(_items(element, unrecognised))
            builds += [Build(_name(element, kind), kind, items)] * len(_copies(element))
            if len(items) > limits.ITEMS or len(builds) > limits.ROSTER_VEHICLES:
                raise Refusal(Reason.ROSTER_TOO_BIG, vehicles=limits.ROSTER_VEHICLES, items=limits.ITEMS)
            continue
        if not sponsor and (found := _match(name, _SPONSORS)):
            sponsor = found
        elif _squashed(name) not in _HEADINGS:
            unrecognised.append(name)
        pending += _children(element)
    limit = _cans(root, "{*}costLimits/{*}costLimit")
    team = Team(_name(root, "Team"), _distinct(builds), sponsor, min(limit or TEAM_CANS, limits.CANS))
    return Imported(team, tuple(dict.fromkeys(unrecognised)), _cans(root, "{*}costs/{*}cost"))


def _items(vehicle: Element, unrecognised: list[str]) -> Iterator[Fitted]:
    pending = _children(vehicle)
    for element in pending:
        name, inner = element.get("name", ""), _children(element)
        if key := _match(name, _ITEMS):
            arcs = [Arc(arc) for each in inner if (arc := _match(each.get("name", ""), _ARCS))]
            # Some catalogues put the facing in the name: "Machine Gun (Rear)".
            arcs += [Arc(arc) for each in re.findall(r"\((.*?)\)", name[:100]) if (arc := _match(each, _ARCS))]
            inner = [each for each in inner if not _match(each.get("name", ""), _ARCS)]
            arc = Arc.TURRET if Arc.TURRET in arcs else next(iter(arcs), None)
            # Every vehicle has handguns.
            yield from (fitted(key, arc) for _ in _copies(element) if key != "handgun")
        elif _squashed(name) not in _HEADINGS:
            unrecognised.append(name)
        pending += inner
