"""Every skill, and the two ways to reach one: an everyday wording, and a model's call."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import ValidationError

from bot.conversation.actions import Action, ToolAnswer
from bot.engines.protocols import ToolSchema
from bot.skills import abilities, arithmetic, clock, dice, files, memory, sound, timers, units
from bot.skills.context import ToolContext
from bot.skills.moments import read_moment
from bot.skills.pattern_checks import check_skill_patterns
from bot.skills.patterns import pattern_cache
from bot.skills.plain_request import PlainRequest
from bot.skills.skill import Skill
from bot.skills.zones import find_place
from filters.languages import section

# The first that knows a wording takes it.
SKILLS: dict[str, Skill[Any]] = {
    module.SKILL.name: module.SKILL
    for module in (clock, timers, dice, units, arithmetic, memory, sound, files, abilities)
}


def recognise(
    skills: Sequence[Skill[Any]], context: ToolContext, languages: Iterable[str], names: Sequence[str]
) -> tuple[Skill[Any], Any, ToolContext] | None:
    """The skill that claims what was said, its arguments, and the context in the wording's language."""
    for language in dict.fromkeys(languages):
        request, heard = PlainRequest.read(context.said, language, names), replace(context, language=language)
        for skill in skills if request.forms else ():
            if (arguments := skill.recognise(request, heard)) is not None:
                return skill, arguments, heard
    return None


def warm_skills(languages: Sequence[str]) -> None:
    """Compiles the wordings and builds the tables, which would otherwise hold the event loop at the first question."""
    for language in dict.fromkeys([*languages, "en"]):
        if section(language, "common"):
            check_skill_patterns(language, SKILLS)
            recognise(list(SKILLS.values()), ToolContext(said="1 x y"), [language], ())
            read_moment("1", language)
            find_place("?", language)
            units.warm(language)
    pattern_cache().save()


def as_action(skill: Skill[Any], context: ToolContext) -> Action:
    async def run(arguments: Mapping[str, object]) -> ToolAnswer:
        try:
            request = skill.arguments.model_validate({k: v for k, v in arguments.items() if v is not None})
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:3])
            return ToolAnswer(f"Nothing was done, because the arguments are wrong. {faults}")
        return skill.answer(request, context)

    return Action(skill.name, _schema(skill.name), run, needs_trust=skill.needs_trust)


@cache
def _schema(name: str) -> ToolSchema:
    skill = SKILLS[name]
    whole = skill.arguments.model_json_schema()
    properties = {
        field: {key: value for key, value in described.items() if key not in ("title", "default")}
        for field, described in whole["properties"].items()
    }
    required = {"required": whole["required"]} if "required" in whole else {}
    return ToolSchema(name, skill.description, {"type": "object", "properties": properties, **required})
