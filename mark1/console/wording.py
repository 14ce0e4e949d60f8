"""Helpers for messages. Each sentence is written whole, so that it can be translated."""


def by_count(count: int, one: str, several: str) -> str:
    """The form of a sentence that suits the count in it."""
    return one if count == 1 else several


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(sentence for sentence in sentences if sentence)


def signed(number: float) -> str:
    return f"{int(number):+,}".replace("-", "−") if number else "0"
