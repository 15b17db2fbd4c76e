"""A campaign at a glance, and as a file to keep. Neither needs its packs."""

from typing import NamedTuple

from builder.api.campaigns.campaign import Campaign
from builder.campaign.database import transaction
from builder.campaign.state import Member, Situation, read_state
from builder.campaign.store import Store


class Summary(NamedTuple):
    situation: Situation
    heroes: list[Member]


def summary_of(campaign: Campaign) -> Summary:
    with transaction(campaign.path, str(campaign.path)) as connection:
        state = read_state(Store(connection))
    return Summary(state.situation, [each for each in state.members.values() if each.is_hero])


def copy_of(campaign: Campaign) -> bytes:
    """Whole, even while others are changing it."""
    with transaction(campaign.path, str(campaign.path)) as connection:
        return connection.serialize()
