"""A run's map alone, as an image for a virtual tabletop."""

from builder.api.printouts import renderer_for
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.render.maps.tabletop import Tabletop, tabletop_of
from builder.render.svgfile import standalone_svg


def tabletop(run: Run[object]) -> Tabletop:
    """The image's grid."""
    return tabletop_of(_with_the_map(run).items[0])


def grid_in_words(run: Run[object]) -> str:
    grid = tabletop(run)
    return run.content.phrase(f"image_in_{grid.cells}", columns=grid.columns, rows=grid.rows, cell=grid.cell)


def image_of(run: Run[object], output_format: str) -> bytes:
    """As `svg` or `png`."""
    run, scale = _with_the_map(run), tabletop(run).scale
    result = {"item": run.items[0], "is_handout": run.is_handout}
    svg = renderer_for(run).fragment(f"{run.save.kind}-map", result, "")
    if output_format == "svg":
        return standalone_svg(svg, scale).encode()
    from builder.render.pngfile import to_png

    return to_png(svg, scale, run.content.language, run.resources.caches.typesetter)


def _with_the_map(run: Run[object]) -> Run[object]:
    """The run, or a booklet's one section with a map. No map, or several, are refused."""
    if run.sections:
        # A section's dice depend on those before it.
        run.built()
    mapped = [each for each in run.sections or [run] if each.kind.has_map]
    if not mapped:
        reason = "Only the map of a dungeon, an adventure or a region can be made as an image."
    elif len(mapped) > 1:
        reason = "An image holds one map. End the saved booklet's name in #section-1, #section-2 and so on."
        # The players' booklet lacks some sections, and so numbers them otherwise.
        if not run.is_handout:
            sections = ", ".join(f"#section-{each.number} ({each.title})" for each in mapped)
            reason += f" These have a map: {sections}."
    elif len(mapped[0].save.items) > 1:
        reason = (
            "An image holds one map. Make one at a time, or end the saved file's name in #1, #2 and so on."
        )
    else:
        return mapped[0]
    raise InputError(Problem(reason, address="format"))
