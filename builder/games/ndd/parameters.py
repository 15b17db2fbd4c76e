"""The parameters that several of nd&d's kinds share."""

from builder.engine.parameters import Parameter, opponent, party

PARTY = party("level", "The level of a generated party. Default 1.")
OPPONENTS = ("monsters", "hirelings", "classes", "paths")
OPPONENT = (
    opponent("A monster, a hireling or a class.", OPPONENTS),
    Parameter("level", "number", "The level of a class."),
    Parameter("weapon", "text", "Arm them with this weapon.", address="armed-with", sections=("weapons",)),
)
