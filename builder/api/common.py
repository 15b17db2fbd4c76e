"""The types that a front end needs from its start, which can be had without importing either game."""

from builder.engine.kinds import Kind
from builder.engine.listing import Listing
from builder.engine.members import Character, Opponent
from builder.engine.parameters import Parameter
from builder.engine.questions import Option, Question
from builder.engine.regions.region import Region
from builder.engine.state import State

__all__ = ["Character", "Kind", "Listing", "Opponent", "Option", "Parameter", "Question", "Region", "State"]
