"""What content says of how it stands on a region's map."""

from typing import Literal

WHERE = "where"
"""In a rumour, the role for how far off something is, and which way."""

Sign = Literal[
    "beacon",
    "cairn",
    "camp",
    "castle",
    "cave",
    "cellar",
    "church",
    "farm",
    "gallows",
    "gate",
    "hall",
    "hut",
    "mill",
    "mine",
    "mound",
    "ring-fort",
    "ship",
    "shrine",
    "stone",
    "stone-circle",
    "temple",
    "tower",
    "tree",
    "watermill",
    "well",
]
Ground = Literal["coast", "plains", "forest", "marsh", "hills", "mountains"]
