"""The recap command."""

from builder.engine.recap import recap_kind
from builder.games.omen.parameters import PARTY

RECAP = recap_kind(PARTY)
