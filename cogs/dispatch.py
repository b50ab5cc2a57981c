"""The one dispatcher of buttons, selects and forms. It keeps nothing for a message, so controls outlive a restart.

discord.py's DynamicItem does that for buttons and selects, but a submitted form never reaches one, and it drops a
press whose message has since lost that button, where we owe the user a refusal.
"""

import inspect
from collections.abc import Callable, Sequence

import discord

from bot.client import Cannonade
from bot.interactions.context import Context
from bot.ui.controls import read_control
from cogs.wiring import Cog, Done, with_context
from rules.refusal import Refusal

CONTROL_TYPES = {discord.InteractionType.component, discord.InteractionType.modal_submit}


def _arguments(parameters: Sequence[inspect.Parameter], given: Sequence[str]) -> list[int | str]:
    """An older control may lack those with a default. Any beyond the handler's only tell one press from the next."""
    if any(parameter.default is parameter.empty for parameter in parameters[len(given) :]):
        raise ValueError("Too few arguments")
    return [int(text) if one.annotation is int else text for one, text in zip(parameters, given, strict=False)]


class Dispatch(Cog):
    """Loaded after the cogs whose controls it finds."""

    def __init__(self, bot: Cannonade) -> None:
        super().__init__(bot)
        self.handlers: dict[str, tuple[Callable[..., Done], list[inspect.Parameter]]] = {}
        for cog in bot.cogs.values():
            for name, function in vars(type(cog)).items():
                for verb in getattr(function, "verbs", ()):
                    if verb in self.handlers:
                        raise ValueError(f"Two handlers for the control {verb}")
                    _, *parameters = inspect.signature(handler := getattr(cog, name)).parameters.values()
                    self.handlers[verb] = handler, parameters

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROL_TYPES:
            return
        control = read_control(str(dict(interaction.data or {}).get("custom_id")))
        try:
            handler, parameters = self.handlers[control.verb if control else ""]
            arguments = _arguments(parameters, control.arguments if control else ())
        except (KeyError, ValueError):
            await self.unknown(interaction)
        else:
            await handler(interaction, *arguments)

    @with_context
    async def unknown(self, _call: Context) -> None:
        raise Refusal("stale-control")


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Dispatch(bot))
