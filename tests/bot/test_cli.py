import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.support.battles import HIT, starships


def run(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


@pytest.mark.parametrize(("options", "verdict"), [((), "成功"), (("--language", "en"), "Success")])
def test_roll(options, verdict):
    assert (
        run("roll", "2d6", "+", "3>=8 *hit*", "--dice", "3,4", *options).stdout
        == f"(2D6+3>=8) ＞ 7[3,4]+3 ＞ 10 ＞ {verdict} *hit*\n"
    )


def test_a_roll_loads_nothing_heavy():
    script = "import sys, bot.cli; bot.cli.app(['roll', '2d6'], standalone_mode=False); print(*sys.modules)"
    rolled, loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").splitlines()
    heavy = {"asyncio", "data.catalog", "discord", "fluent.runtime", "rich", "rules.game"}
    assert rolled.startswith("(2D6)")
    assert not heavy & set(loaded.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2d6", "--dice", "3"], "Roll 1D6"),
        (["roll", "2d6", "--dice", "3,4,5"], "only 2 are used"),
        (["roll", "1d6/0"], "divides by zero"),
        (["replay", "missing.yaml"], "Cannot read missing.yaml"),
        (["ships", "."], "Cannot read"),
        (["forecast", "nowhere"], "first-contact"),
        (["forecast", "star-heroes", "--language", "ja"], "戦える船がいません"),
        (["backup", "copy.db"], "no database"),
    ],
)
def test_bad_input_exits_1_with_its_cause(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 1
    assert result.stdout == ""
    assert cause in result.stderr


def test_wrong_usage_exits_2():
    assert run("forecast").exit_code == 2
    assert run("forecast", "swarm", "--runs", "0").exit_code == 2


def test_replay_prints_the_report_or_the_summary_before_a_refused_step():
    shot = {"do": "attack", "weapon": "Beam", "target": "Raider", "dice": [*HIT, 1, 2]}
    Path("duel.json").write_text(json.dumps(starships(steps=[{"do": "begin", "detection": "none"}, shot, shot])))
    report, summary = run("replay", "duel.json"), run("replay", "duel.json", "--json")
    assert "DP 10 → 7" in report.stdout
    assert report.stderr.startswith("step 3: Beam has fired")
    assert summary.exit_code == 1
    assert json.loads(summary.stdout)["refused_step"] == 3
    assert json.loads(summary.stdout)["ships"]["Raider"]["dp"] == 7


def test_ships():
    Path("ships.csv").write_bytes("船名,DP,武器,攻撃力,色\n隼,10,砲,２Ｄ,赤".encode("cp932"))
    result = run("ships", "ships.csv", "--json")
    (ship,) = json.loads(result.stdout)
    assert ship["name"] == "隼"
    assert ship["max_dp"] == 10
    assert ship["weapons"][0]["damage"] == "2d"
    assert "ignored: 色" in result.stderr
    assert "DP 10/10" in run("ships", "ships.csv").stdout


def test_a_seed_repeats_a_forecast():
    first, again, other = (
        json.loads(run("forecast", "first-contact", "--runs", "20", "--seed", seed, "--json").stdout) for seed in "112"
    )
    assert first == again != other
    assert first["runs"] == sum(first["outcomes"].values()) == 20
    assert "Risk: heavy damage" in run("forecast", "destroyer-action", "--runs", "5").stdout
