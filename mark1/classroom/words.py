"""The words of the pages that students see."""

from ..language import _


def class_words() -> dict[str, str]:
    return {
        "invitation": _("Join the class"),
        "code": _("Class code"),
        "nickname": _("Your nickname"),
        "privacy": _("Make one up. Your teacher will see it, with your answers and your drawings."),
        "join": _("Join"),
        "lessons": _("Open the machine and its lessons"),
        "leave": _("Leave the class"),
        "really_leave": _("Leave the class? To use this nickname again, you will have to ask your teacher."),
        "no_classes": _("Your teacher has not yet said what to draw."),
        "draw_this": _("Draw this: {name}"),
        "clear": _("Rub out"),
        "send": _("Send"),
        "sent": _("Drawings sent: {count}"),
        "offline": _("There is no connection. Your work will be sent when it comes back."),
        # The reasons for a refusal
        "unreachable": _("The teacher's computer does not answer. Check your connection, and try again."),
        "wrong_code": _("That is not the code of this class."),
        "bad_nickname": _("A nickname needs from 1 to 24 characters."),
        "taken": _("Somebody has that nickname. Choose another, or ask your teacher if it is yours."),
        "full": _("This class is full."),
        "stranger": _("Please join the class again."),
        "dot": _("Draw something larger first."),
        "unknown_class": _("Your teacher has changed what to draw."),
        "enough": _("There is no room for more drawings."),
        "too_fast": _("That was too much at once. Wait a moment, and try again."),
        "too_large": _("That is too large to send."),
        "malformed": _("The teacher's computer did not understand that. Reload the page."),
    }
