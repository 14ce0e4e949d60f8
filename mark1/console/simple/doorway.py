from ..console import Console
from ..host_requests import Switch
from ..views import ViewName
from .visit import Visit


class Doorway:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.visit: Visit | None = None
        self.simple = False

    def keep_machine(self) -> None:
        pass

    def follow(self) -> None:
        if Switch.SIMPLE in self.console.switches:
            self.console.switches.turn_off(Switch.SIMPLE)
            self.console.open_view(ViewName.SIMPLE)
        self.simple = self.console.view is ViewName.SIMPLE
        if self.simple and not self.visit:
            self.visit = Visit(self.console)
