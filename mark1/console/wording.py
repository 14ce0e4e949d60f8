"""Helpers for messages. Each sentence is written whole, so that it can be translated."""

from ..errors import TranslatedError, reason
from ..i18n import language
from ..i18n.language import pgettext


def explained(error: BaseException) -> str:
    """An error for the panel to show. The parts below the console also serve the terminal, so they speak English."""
    if isinstance(error, TranslatedError):
        return reason(error)
    # Translators: say that something could not be done, and that the reason is in English.
    return pgettext("around an error that is not translated", "{reason}").format(reason=reason(error))


def noted(warning: str) -> str:
    """A warning for the panel to show."""
    # Translators: say that this is a warning, in English.
    return pgettext("around a warning that is not translated", "{warning}").format(warning=warning)


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(sentence for sentence in sentences if sentence)


def with_sign(value: float, decimals: int = 2) -> str:
    """What rounds to zero is never written as negative."""
    sign = "−" if round(value, decimals) < 0 else "+"
    return sign + language.number(abs(value), decimals)


def signed(steps: float) -> str:
    """A wiper or a sum, in steps."""
    if not steps:
        return "0"
    decimals = 0 if steps == int(steps) else 2  # only a mean is not a whole number
    return with_sign(float(steps), decimals)
