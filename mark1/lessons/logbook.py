from ..console.console import Console
from ..console.student.logbook import Logbook


def logbook_at(console: Console) -> Logbook:
    return console.logbook
