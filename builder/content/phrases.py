"""Text that is worded in every language at once, for what is stored and read later in any of them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from builder.content.fields import Translated


def in_language(text: object, language: str) -> str:
    return text.translations.get(language, text) if isinstance(text, Translated) else str(text)


def worded(word: Callable[[Callable[[object], str]], str], *parts: object) -> str:
    """`word` is called for each language that any of the parts has, with a way to put a part in it."""
    languages = dict.fromkeys(
        key for each in parts if isinstance(each, Translated) for key in each.translations
    )
    if not languages:
        return word(str)
    text = Translated(word(str))
    text.translations = {key: word(partial(in_language, language=key)) for key in languages}
    return text


def joined(separator: str, parts: Iterable[object]) -> str:
    listed = list(parts)
    return worded(lambda put: separator.join(map(put, listed)), *listed)


def times(count: int, name: str) -> str:
    return joined(" × ", (count, name)) if count > 1 else name


def lowered(text: str) -> str:
    return worded(lambda put: put(text).lower(), text)


def translations_of(text: str, languages: Iterable[str]) -> dict[str, str]:
    return {language: str(in_language(text, language)) for language in languages}


def translated(translations: Mapping[str, str], language: str) -> str:
    """In this language, or else in the first that it has."""
    text = Translated(translations.get(language) or next(iter(translations.values()), ""))
    text.translations = translations
    return text


def capitalised(text: str) -> str:
    return worded(lambda put: put(text)[:1].upper() + put(text)[1:], text)


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    whole = capitalised(text)
    return worded(lambda put: put(whole) + "." * put(whole)[-1:].isalnum(), whole)


def to_store(text: str) -> str | dict[str, str]:
    return dict(text.translations) if isinstance(text, Translated) else text


def as_said(stored: object, language: str) -> str:
    return translated(stored, language) if isinstance(stored, dict) else str(stored)
