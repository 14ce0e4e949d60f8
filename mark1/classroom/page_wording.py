"""The words of the students' page, and of the teacher's board."""

from ..i18n.language import _
from ..lessons.script import built_in_lessons
from .board import without_figures
from .limits import LONGEST_CLASS_NAME, MOST_CLASSES


def class_words() -> dict[str, str]:
    return {
        "language": _("Language"),
        "invitation": _("Join the class"),
        "code": _("Class code"),
        "nickname": _("Your nickname"),
        "privacy": _("Make one up. Your teacher will see it, with your answers and your drawings."),
        "join": _("Join"),
        "lessons": _("Open the machine and its lessons"),
        "leave": _("Leave the class"),
        "really_leave": _("Leave the class? To use this nickname again, you will have to ask your teacher."),
        "really_leave_unsent": _("Some of your work has not been sent yet. Leave the class, and lose it?"),
        "come_back": _("Been here before? Type the same nickname, and your progress comes back."),
        "asks_for_drawings": _("Your teacher asks for drawings"),
        "no_classes": _("You have joined. If your teacher asks for drawings, a pad will appear here."),
        "draw_this": _("Draw this: {name}"),
        "clear": _("Rub out"),
        "send": _("Send"),
        "sent": _("Drawings sent: {count}"),
        "offline": _("There is no connection. Your work will be sent when it comes back."),
        # The reasons for a refusal
        "unreachable": _("The teacher's computer does not answer. Check your connection, and try again."),
        "no_storage": _(
            "This browser does not let the page store anything, so it cannot remember you. "
            "Allow cookies and site data for this address, or use another browser."
        ),
        "storage_full": _("This browser has no room to keep that. Wait for the connection, and try again."),
        "other_class": _("Another class is running at this address. Your work is kept until yours is back."),
        "open_other_class": _("Go to the class that is running"),
        "disk_full": _("The teacher's computer has no room. Your work will be sent when it has."),
        "not_saved": _("The teacher's computer could not save that. Your work will be sent again."),
        "wrong_code": _("That is not the code of this class."),
        "bad_nickname": _("A nickname needs from 1 to 24 characters that can be seen."),
        "taken": _("Somebody has that nickname. Choose another, or ask your teacher if it is yours."),
        "is_it_yours": _("“{nickname}” has been in this class before. Is that you?"),
        "it_is_mine": _("Yes, that is me"),
        "not_mine": _("No, choose another nickname"),
        "full": _("This class is full."),
        "stranger": _("Please join the class again."),
        "dot": _("Draw something larger first."),
        "enough": _("There is no room for more drawings. Yours will be sent when your teacher makes room."),
        "too_fast": _("That was too much at once. Wait a moment, and try again."),
        "too_large": _("That is too large to send."),
        "malformed": _("The teacher's computer did not understand that. Reload the page."),
    }


def board_words() -> dict[str, str]:
    return {**class_words(), **_teachers_words(), **_lessons_words()}


def _teachers_words() -> dict[str, str]:
    return {
        "invite": _("Invite"),
        "students": _("Students"),
        "votes": _("Votes"),
        "drawings": _("Drawings"),
        "class_machine": _("The class's machine"),
        "own_machine": _("Your own machine"),
        "qr": _("The QR code of the address"),
        "loopback": _("Only this computer can join. To let the room in, start mark1 class with --lan."),
        "no_network": _("This computer is on no network. Join the room's Wi-Fi, or start a hotspot."),
        "other_address": _("If nobody can connect, try another address:"),
        "head_count": _("Here now: {count}"),
        # Students
        "summary": _("Here: {here} of {all}. Stuck: {stuck}."),
        "nobody": _("Students appear here as they join."),
        "add_results": _("Add results files"),
        "added": _("Added the results of {nickname}."),
        "export": _("Export CSV"),
        "export_scores": _("Export scores"),
        "score": _("Score"),
        "who": _("Nickname"),
        "now": _("Now"),
        "steps_done": _("Steps done"),
        "actions": _("Actions"),
        "place": _("{lesson}, step {step}"),
        "finished": _("{lesson}, finished"),
        "no_lesson": _("in no lesson"),
        "away": _("away ({place})"),
        "from_a_file": _("from a file"),
        "stuck_minutes": _("Stuck: {count} min on this step"),
        "stuck_wrong": _("Stuck. Wrong answers: {count}"),
        "stuck_hint": _("Stuck: took a hint"),
        "let_rejoin": _("Let rejoin"),
        "let_all_rejoin": _("Let all rejoin"),
        "all_may_rejoin": _("For two hours, those who are away can come back under their nicknames."),
        "locked_out": _("Cannot get back in: {nicknames}"),
        "may_rejoin": _("may rejoin"),
        "remove_theirs": _("Remove drawings"),
        "really_remove": _("Remove all drawings by {nickname}?"),
        "delete": _("Delete"),
        "really_delete": _("Delete {nickname}, with all their answers and drawings?"),
        # Votes
        "lesson": _("Lesson"),
        "step": _("Step {step}"),
        "reveal": _("Show which choice was right"),
        "right_for": _("right for {count}"),
        "no_votes": _("Votes appear here as students answer."),
        # Drawings
        "things": _("Things to draw"),
        "example": _("house, tree, fish"),
        "ask": _("Ask the class"),
        "one_or_several": _("Is that several things, or one?"),
        "hold": _("Hold new drawings for approval"),
        "approve": _("Approve"),
        "approve_all": _("Approve all"),
        "remove": _("Remove"),
        "restore": _("Put back"),
        "put_away": _("Put all away"),
        "put_away_heading": _("Drawings that were put away"),
        "bring_back": _("Bring back"),
        "erase": _("Delete for good"),
        "really_erase": _("Delete these drawings for good? {things}"),
        "not_asked_for": _("no longer asked for"),
        "test": _("Test on unseen students"),
        "testing": _("Training machines for the test…"),
        "tested": _(
            "It names {unseen} of drawings by students whom it has never seen, and {own} of those that it learned "
            "from. Drawings: {drawings}. Students: {students}. Groups, left out one at a time: {groups}."
        ),
        "taken_for": _("taken for: {name}"),
        "keep": _("Keep as a folder"),
        "kept": _("The drawings are kept in {folder}"),
        # The reasons for a refusal
        "unreachable": _("The class has stopped. Start mark1 class again: nothing is lost."),
        "other_class": _("Another class is running at this address. This board comes back when its own class does."),
        "disk_full": _("The disk is full, so nothing can be saved. Make room on it: students' pages keep their work."),
        "not_saved": _("That could not be saved. Check that the class's folder is still there, and can be written to."),
        "not_results": _("That is not a results file, or it is damaged, or a newer mark1 saved it."),
        "no_secret": _("This page is the teacher's. Open the link that 'mark1 class' printed."),
        "many_classes": _("Name at most {count} things to draw.").format(count=MOST_CLASSES),
        "bad_class": _("A name may have up to {count} characters. Put commas between the names.").format(
            count=LONGEST_CLASS_NAME
        ),
        "same_classes": _("Two of those names are the same."),
        "few_to_test": _("The test needs approved drawings of at least two things, from at least two students."),
        "none_to_keep": _("There are no approved drawings to keep yet."),
    }


def _lessons_words() -> dict[str, str]:
    """Results hold each question in English, whatever language the student read."""
    words = {}
    for number, (name, lesson) in enumerate(built_in_lessons().items(), 1):
        words[f"lesson {name}"] = f"{number}. {_(lesson.title)}"
        for step in lesson.steps:
            if step.choices or step.write or step.number:
                words |= {
                    f"text {without_figures(text)}": without_figures(_(text)) for text in [step.say, *step.choices]
                }
    return words
