"""The words of the page around the panel. They are needed before Python starts, so the site lists them translated."""

from ...i18n.language import _


def page_words() -> dict[str, str]:
    return {
        "about": _("In 1960, this machine learned to see. Its motors turn 512 dials, and you can teach it."),
        "loading": _("Fetching the machine…"),
        "starting": _("Switching it on…"),
        "failed": _("The machine has stopped. Check your connection, and reload the page."),
        "old": _("This browser is too old for the machine. Please try a newer one."),
        "open": _("Open a file"),
        "photograph": _("Take a photo"),
        "save": _("Save"),
        "fullscreen": _("Full screen"),
    }
