"""The parameters that several of Omen's kinds share."""

from builder.engine.parameters import Parameter, opponent, party

PARTY = party("ep", "The EP of a generated party. Default 15.")
EP = Parameter("ep", "number", "Experience points, from 1 to 100.")
OPPONENTS = ("npcs", "creatures")
OPPONENT = (
    opponent("A creature or a kind of person.", OPPONENTS),
    EP,
    Parameter("weapon", "text", "Arm them with this weapon.", address="armed-with", sections=("weapons",)),
)
WHO_ROLLS = (
    Parameter("character", "file", "Use this character's value. FILE#name picks one.", role="character"),
    Parameter("value", "number", "The value to roll with, instead of a character's."),
)
