"""Who may use the bot, who is listened to, and where it can go."""

import discord

from bot.conversation.turn import Outcome
from bot.phrases import LineKeys, RefusalError, phrase
from bot.store import MemberSettings, ServerSettings

NEEDED_IN_VOICE = {name: phrase(f"joining.{name}", "en") for name in ("view_channel", "connect", "speak")}


def is_manager(member: discord.Member) -> bool:
    """An interaction carries the member's permissions, which are fresher than the cached roles."""
    permissions = member.resolved_permissions or member.guild_permissions
    return permissions.manage_guild or permissions.administrator


def has_allowed_role(member: discord.Member, server: ServerSettings) -> bool:
    role_id = server.allowed_role_id
    return role_id in (None, member.guild.id) or member.get_role(role_id or 0) is not None or is_manager(member)


def consents(server: ServerSettings, choices: MemberSettings) -> bool:
    """Whether a member's voice may be heard. Until they choose, the server's setting decides."""
    return not server.require_opt_in if choices.listen is None else choices.listen


def why_unheard(member: discord.Member, server: ServerSettings, choices: MemberSettings) -> Outcome | None:
    if not consents(server, choices):
        return Outcome.OPTED_OUT
    return None if has_allowed_role(member, server) else Outcome.NOT_ALLOWED


def hindrance(channel: discord.VoiceChannel) -> str | None:
    """The phrase for what keeps the bot from hearing or being heard in `channel`, though its link is sound."""
    seat = channel.guild.me.voice
    if channel == channel.guild.afk_channel:
        return "status.afk"
    if seat and seat.deaf:
        return "status.deafened"
    return "status.muted" if seat and seat.mute else None


def can_post(channel: discord.abc.GuildChannel) -> bool:
    permissions = channel.permissions_for(channel.guild.me)
    return permissions.view_channel and permissions.send_messages


def can_embed(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    return channel.permissions_for(channel.guild.me).embed_links


def caption_channel_of(
    channel: discord.VoiceChannel, server: ServerSettings
) -> discord.TextChannel | discord.VoiceChannel:
    chosen = channel.guild.get_channel(server.caption_channel_id or 0)
    return chosen if isinstance(chosen, discord.TextChannel | discord.VoiceChannel) else channel


def channel_to_join(member: discord.Member) -> discord.VoiceChannel:
    """Discord gives no answer at all to a join that it refuses, so the reasons are checked first."""
    channel = member.voice.channel if member.voice else None
    if channel is None:
        raise RefusalError("join.not_in_voice")
    if not isinstance(channel, discord.VoiceChannel):
        raise RefusalError("join.stage")
    check_enterable(channel)
    return channel


def check_enterable(channel: discord.VoiceChannel) -> None:
    me = channel.guild.me
    permissions = channel.permissions_for(me)
    if missing := LineKeys(f"joining.{name}" for name in NEEDED_IN_VOICE if not getattr(permissions, name)):
        raise RefusalError("join.forbidden", channel=channel.mention, missing=missing)
    others = channel.voice_states.keys() - {me.id}
    if 0 < channel.user_limit <= len(others) and not permissions.move_members and me.id not in channel.voice_states:
        raise RefusalError("join.full", channel=channel.mention)
