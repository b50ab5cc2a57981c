"""What an import would do, and what it has done."""

from collections.abc import Sequence

from bot.importing.importer import Proposal
from bot.ui.cards import Button, Card, Message, Tone
from bot.ui.controls import lasting, tag
from bot.ui.markup import Markup
from bot.ui.translations import Translations
from data.store.hangar import Item
from rules.names import listed

MOST_CHANNELS = 20


def _by_kind(items: Sequence[Item], t: Translations) -> list[str]:
    lines: list[str] = []
    for kind in dict.fromkeys(item.kind for item in items):
        names = [item.name for item in items if item.kind == kind]
        lines.append(t("of-a-kind", kind=t(f"kind-{kind}"), count=len(names), names=listed(names)))
    return lines


def _counted(counts: dict[str, int], t: Translations) -> list[str]:
    return [t(key, count=count) for key, count in counts.items() if count]


def _replacing(proposal: Proposal, t: Translations) -> list[str]:
    plan = proposal.plan
    settings: list[str] = [t(f"import-{part}") for part in plan.replaced_settings]
    return settings + _by_kind(plan.replaced, t) + _counted({"import-outdated": len(plan.outdated)}, t)


def _adding(proposal: Proposal, t: Translations) -> list[str]:
    plan = proposal.plan
    lines: list[str] = [t("import-new-settings")] if plan.settings and not plan.replaced_settings else []
    lines += _by_kind(plan.added, t)
    if reopened := [Markup(f"<#{placed.channel}>") for placed in plan.battles if placed.reopens]:
        lines.append(t("import-reopened", count=len(reopened), channels=t.join(reopened[:MOST_CHANNELS])))
    return lines + _counted({"import-stories": len(plan.battles) - len(reopened)}, t)


def _remarks(proposal: Proposal, t: Translations) -> list[str]:
    plan = proposal.plan
    ended = [placed for placed in plan.battles if not placed.reopens]
    tables = [(placed.battle.table, placed.channel) for placed in ended]
    counts = {
        "import-already-here": plan.already_here,
        "import-filed-here": sum(table is None or table.channel != channel for table, channel in tables),
        "import-closed": sum(one.was_open or not (one.battle.table or one.battle.decided) for one in ended),
        "import-no-gm": sum(placed.battle.table is None for placed in plan.battles),
        "import-long": sum(placed.battle.id in proposal.archive.long_battles for placed in plan.battles),
        "import-secrets": sum(placed.battle.lacks_secrets for placed in plan.battles),
        "import-damaged": proposal.archive.damaged,
    }
    lines = _counted(counts, t)
    if plan.in_battle:
        lines.append(t("import-in-battle", names=listed(item.name for item in plan.in_battle)))
    if plan.lost_role:
        lines.append(t("import-lost-role"))
    if len(ended) < len(plan.battles):
        lines.append(t("import-not-in-an-export"))
    return lines


def digest(proposal: Proposal) -> str:
    """Stands for just what is replaced, as it is now."""
    plan = proposal.plan
    return tag(repr([plan.replaced_settings, [item.pointer for item in plan.replaced], plan.outdated]))


def preview(proposal: Proposal, raw: bytes, t: Translations) -> Message:
    """The file goes with it, so that the button needs nothing from the bot's memory."""
    replacing = _replacing(proposal, t)
    adding = _adding(proposal, t)
    remarks = [Card(lines=lines, tone=Tone.ROUND)] if (lines := _remarks(proposal, t)) else []
    if not (replacing or adding):
        return Message([Card(lines=[t("import-nothing-new")]), *remarks])
    cards = [Card(t("import-replaces"), replacing or [t("import-nothing")], Tone.BAD if replacing else Tone.PLAIN)]
    cards.append(Card(t("import-adds"), adding or [t("import-nothing")], Tone.GOOD))
    button = Button(t("button-import"), lasting("import", digest(proposal)), "danger" if replacing else "primary")
    return Message([*cards, *remarks], [[button]], files={"cannonade.zip": raw})


def imported(cut_short: int, t: Translations) -> Message:
    return Message([Card(lines=[t("import-done"), *_counted({"import-cut-short": cut_short}, t)], tone=Tone.GOOD)])
