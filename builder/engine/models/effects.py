"""What an ability or an item does to a number."""

from builder.content.fields import Text
from builder.content.formula import Formula
from builder.content.model import Model, model


@model
class Effect(Model):
    """Adds `value` to `target`. Each game says which targets and which names in formulas exist.

    `only` limits it to weapons with one of these tags. With `when`, it holds only sometimes, and is
    printed beside the total; `state` then names that condition for simulated fights and journeys.
    """

    target: str
    value: Formula
    only: tuple[str, ...] = ()
    when: Text = ""
    state: str = ""
