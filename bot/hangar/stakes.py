"""All that the end of a battle writes to the hangar: its campaign ships, the reward, and kept characters' wounds."""

from collections.abc import Sequence

from bot.hangar import loans
from bot.hangar.characters import corrected, roster_of
from bot.hangar.loans import Ending
from bot.hangar.ships import ship_item
from data.records import Settled
from data.store.arrangements import Homecoming, Hurt
from data.store.battles import StoredBattle
from data.store.hangar import MAX_OF_A_KIND, NO_OWNER, SHARE_OF_A_KIND, Access, Item, Swap
from rules.game import S, State
from rules.names import numbered
from rules.star_heroes import campaign
from rules.star_heroes.purse import Purse
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import Battle


def may_write(state: State) -> bool:
    """Whether the hangar has to be read at all."""
    if not isinstance(state, Battle):
        return False
    return state.no_gm or bool(loans.borrowed(state)) or may_settle(state)


def may_settle(state: State) -> bool:
    """Whether it has a reward or wounds, which a battle of the same origin may have settled before."""
    if not isinstance(state, Battle):
        return False
    return bool(state.earned) or any(member.takes_a_toll_home for ship in state.ships for member in ship.crew)


def can_be_rewarded(ship: Ship) -> bool:
    return ship.side == "heroes" and not ship.destroyed


def rewarded(battle: Battle, item: Item, home: Homecoming) -> Item:
    purse = item.campaign_ship.purse or Purse()
    home.reward = purse.reward(battle.earned, battle.name)
    after = item.with_purse(purse)
    home.written = after.body
    return after


def _pay(battle: Battle, ending: Ending) -> None:
    """To one ship: the first that players flew, or else the first."""
    homes = [home for home in ending.homecomings if home.written and can_be_rewarded(battle.by_key(home.key))]
    if not (battle.earned and homes):
        return
    home = max(homes, key=lambda home: bool(battle.by_key(home.key).players))
    for index, (before, after) in enumerate(ending.swaps):
        if after and after.id == home.item:
            ending.swaps[index] = Swap(before, rewarded(battle, after, home))
    ending.settled.reward = home.reward


def _keep_the_players_ships(battle: Battle, ships: list[Item], host: int, ending: Ending) -> None:
    """With no GM to press Keep, under a name that is free, and as long as the host has room."""
    for ship in battle.ships:
        has_room = len(ships) < MAX_OF_A_KIND and sum(item.owner == host for item in ships) < SHARE_OF_A_KIND
        is_theirs = ship.players or (ship.lead and ship.side == "heroes")
        if is_theirs and not ship.hangar and has_room:
            item = ship_item(campaign.to_keep(ship), host).renamed(*numbered(ship.name, 1, ships))
            ships.append(item)
            ending.swaps.append(Swap(None, item))
            ending.homecomings.append(
                Homecoming(key=ship.key, item=item.id, name=item.name, secret=False, written=item.body)
            )


def _wound(battle: Battle, hangar: Sequence[Item], before: Sequence[Settled], ending: Ending) -> None:
    """The toll comes off what they have now, so another battle's wounds stay too."""
    items = {item.id: item for item in hangar}
    roster = roster_of(hangar)
    seats = [(ship, member) for ship in battle.ships for member in ship.crew if member.toll]
    for ship, member in seats:
        character = roster.character(member)
        if not (character and character.kept and (item := items.pop(character.kept.id, None))):
            continue
        taken = [settled.tolls.get(item.id, {}) for settled in before]
        due = {vital: lost - sum(one.get(vital, 0) for one in taken) for vital, lost in member.toll.items()}
        for vital, lost in due.items():
            character.set_vital(vital, character.now(vital) - lost)
        ending.settled.tolls[item.id] = due
        ending.swaps.append(Swap(item, corrected(item, character)))
        if not ship.secret:
            hp = character.now("hp"), character.most("hp")
            ending.hurt.append(Hurt(who=character.name, hp=hp, mp=(character.now("mp"), character.most("mp"))))


def ending(
    hangar: Sequence[Item], battle: StoredBattle[S], access: Access, before: Sequence[Settled], *, keep: bool
) -> Ending:
    """`hangar` has all the ships and characters. Without a GM only a win counts, so a defeat can be tried again."""
    state = battle.state
    if not isinstance(state, Battle):
        return Ending()
    ships = [item for item in hangar if item.kind == "ship"]
    keep = keep and (state.has_gm or state.won)
    result = loans.ending(ships, battle, access if state.has_gm else loans.unasked(battle), keep=keep)
    if battle.arrangements.rematch:
        return result
    if keep:
        if state.no_gm:
            _keep_the_players_ships(state, ships, next(iter(battle.arrangements.gms), NO_OWNER), result)
        if not any(settled.reward for settled in before):
            _pay(state, result)
        _wound(state, hangar, before, result)
    elif state.no_gm:
        for home in result.homecomings:  # So that the closing report offers to repair them for the next try.
            home.written = next((item.body for item in ships if item.id == home.item), None)
    return result
