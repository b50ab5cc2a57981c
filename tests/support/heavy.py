"""The most work that one member can ask for, with input that is legal or nearly so."""

import io
import json
import zipfile
from random import Random

import openpyxl

from data.files.documents import Document
from data.records import Record, record_from, write_record
from rules.dice.source import ListedDice, RandomDice
from rules.game import UMPIRE, as_step
from tests.support.battles import cruiser, kestrel, raider, starships, warships

BEGIN = {"do": "begin", "detection": "none"}


def as_file(value, name="battle.json"):
    return name, json.dumps(value, ensure_ascii=False).encode()


def long_name(*numbers):
    return f"{'.'.join(map(str, numbers))} ".ljust(40, "宙")


def full_ship(number, side="enemies", **changes):
    """With as much of everything as a ship can have, and no two formulas alike."""
    effect = {"attack": 1, "evasion": 1, "duration": 9}
    crew = [
        {
            "name": long_name(number, member),
            "intellect_check": f"10d6+10d6+{8 * number + member}",
            "dexterity_check": f"d20*20+d20-{8 * number + member}",
            "skills": [{"name": long_name(skill), "uses": 1, "effect": effect} for skill in range(8)],
        }
        for member in range(8)
    ]
    weapons = [{"name": long_name(n), "accuracy": 400, "damage": f"d25*25+d25-{8 * number + n}"} for n in range(8)]
    ship = {"name": long_name(number), "side": side, "dp": 9999, "armor": 300 + number}
    return ship | {"weapons": weapons, "crew": crew} | changes


def largest_battle(**top):
    ships = [full_ship(0, "heroes", initiative=99), *(full_ship(number) for number in range(1, 40))]
    return starships(*ships, **({"steps": [BEGIN]} | top))


def slow_odds():
    weapons = [{"name": f"Gun {n}", "accuracy": n, "damage": f"d31*31+d31-{n}"} for n in range(8)]
    enemies = [raider(f"Raider {n}", maneuver=n, armor=n, dp=900) for n in range(39)]
    return starships(kestrel(weapons=weapons), *enemies, rulings={"check": "d31*31+d31"}, steps=[BEGIN])


def largest_fleets():
    arms = {"torpedo": "type93", "torpedoes": 99}
    ships = [
        cruiser(long_name(side, n), name, hex=f"{10 + 6 * side}, {n + 1}", heading="N", group=str(n), hull=99, **arms)
        for side, name in enumerate(("japan", "allies"))
        for n in range(25)
    ]
    fleet = {"command": 99, "cp": 99}
    return warships(*ships, turns=99, columns=True, sides={"japan": fleet, "allies": fleet}, steps=[{"do": "begin"}])


def volleys(count):
    """Each is a thousand attacks."""
    mob = {"mob": True, "dp": 9999, "weapons": [{"name": "Gun", "accuracy": 30, "damage": "0"}]}
    targets = ["Raider", "Kestrel"] * count
    steps = [{"do": "attack", "weapon": "Gun", "target": target, "volley": True} for target in targets[:count]]
    return starships(kestrel(**mob), raider(**mob), steps=[BEGIN, *steps])


def long_export(steps):
    """As the bot would write it after a battle of that many steps, in which nobody does much harm."""
    weapons = [{"name": "Beam", "accuracy": 20, "damage": "d6/6"}]
    record = record_from(
        Document(starships(kestrel(dp=9999, armor=0, weapons=weapons), raider(dp=9999, armor=0, weapons=weapons)))
    )
    state = record.start.model_copy(deep=True)
    random = RandomDice(Random(1))
    played = []
    for _ in range(steps):
        action = record.rules.choose(state, UMPIRE)
        dice = ListedDice(rest=random)
        record.rules.play(state, action, dice)
        played.append(as_step(action, dice.rolled))
    return write_record(Record(record.rules, record.start, played, state))


def sparse_workbook():
    """A few kilobytes, with one far cell on each sheet."""
    book = openpyxl.Workbook()
    for number in range(19):
        book.create_sheet(str(number)).cell(5000, 100, "x")
    book.worksheets[0].append(["name", "dp"])
    book.worksheets[0].append(["Raider", 10])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def dense_workbook(rows):
    """Of 100 cells each. It packs to almost nothing."""
    row = b"<row>" + b"<c/>" * 100 + b"</row>"
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(sparse_workbook())) as source, zipfile.ZipFile(file, "w", 8) as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith("sheet1.xml"):
                content = content.replace(b"</sheetData>", row * rows + b"</sheetData>")
            target.writestr(name, content)
    return file.getvalue()
