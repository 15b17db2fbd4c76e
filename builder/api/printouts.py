"""A run, as the templates take it."""

from hashlib import blake2b

from builder.api.resources import Loaded, Resources
from builder.api.runs import Run
from builder.engine.game import Game
from builder.engine.kinds import PLAYERS
from builder.engine.questions import Shown
from builder.engine.savefile import BOOKLET
from builder.render.pages import POLICY, Page
from builder.render.renderer import Printout, Renderer, Section, Style

PAPER_POLICY = POLICY
"""The content security policy that a printout's HTML needs."""


def renderer_for(run: Run[object], plain: bool = False, draws_maps: bool = True) -> Renderer:
    loaded, settings = run.loaded, run.settings
    style = Style(
        run.game.id, run.game.title, settings.paper, plain, commands=settings.commands, draws_maps=draws_maps
    )
    if run.content is not loaded.content:
        return Renderer(run.content, loaded.folders, style)
    return _kept(loaded, style)


def plain_renderer(resources: Resources, game: Game) -> Renderer:
    return _kept(resources.loaded(game), Style(game.id, game.title, resources.settings.paper, plain=True))


def _kept(loaded: Loaded, style: Style) -> Renderer:
    return loaded.renderers.get(style, lambda: Renderer(loaded.content, loaded.folders, style))


def printout_of(run: Run[object]) -> Printout:
    sections = [
        section_of(each)._replace(in_campaign=bool(run.save.seen)) for each in run.built().sections or [run]
    ]
    has_cover = run.save.kind == BOOKLET and not run.is_handout
    return Printout(run.title, sections, run.party if has_cover else None)


def seed_of(run: Run[object]) -> str:
    """Not even a pack's template can put it on a handout."""
    return "" if run.is_handout else run.save.seed


def page_of(run: Run[object]) -> Page:
    [page] = renderer_for(run).pages([printout_of(run)], seed_of(run))
    return page


def text_of(run: Run[object], output_format: str, width: int | None, part: Shown | None = None) -> str:
    """The whole run, or one finished `part` of it."""
    return as_text(_plain_html(run, output_format == "md", part), output_format, width)


def markdown_with_files(run: Run[object], stem: str) -> tuple[str, dict[str, bytes]]:
    """And the images that it links to. Each is named by its content, and so takes no other file's place."""
    from builder.render.outline import outline
    from builder.render.plaintext import Image, to_markdown

    files: dict[str, bytes] = {}

    def link(image: Image) -> str:
        is_theirs = run.is_handout or image.in_handout
        start = f"{stem.removesuffix(f'-{PLAYERS}')}-{PLAYERS}" if is_theirs else stem
        name = f"{start}-{image.kind}-{blake2b(image.data, digest_size=4).hexdigest()}{image.suffix}"
        files[name] = image.data
        return name

    return to_markdown(outline(_plain_html(run, draws_maps=True)), link), files


def _plain_html(run: Run[object], draws_maps: bool, part: Shown | None = None) -> str:
    renderer, seed = renderer_for(run, plain=True, draws_maps=draws_maps), seed_of(run)
    return renderer.fragment(*part, seed) if part else renderer.body(printout_of(run), seed)


def as_text(html: str, output_format: str = "text", width: int | None = None) -> str:
    from builder.render.outline import outline
    from builder.render.plaintext import to_markdown, to_text

    return to_markdown(outline(html)) if output_format == "md" else to_text(outline(html), width)


def section_of(run: Run[object]) -> Section:
    save, kind = run.save, run.kind
    return Section(
        save.kind, run.template, run.items, save.layout, run.number, run.title, kind.seeded, kind.in_booklet
    )
