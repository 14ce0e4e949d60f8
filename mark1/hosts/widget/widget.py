"""The widget that `Machine.panel` returns, and the still that stands in for it in a saved notebook."""

import base64
import html
import io
import re
from typing import Any, cast

import anywidget
from IPython import get_ipython
from IPython.display import DisplayHandle, display
from PIL import Image

from ...console import navigation
from ...console.views import ViewName
from ...errors import Mark1Error, nearest
from ...files.resources import ASSETS
from ...i18n.language import _
from ..desktop.pygame_canvas import PygameCanvas
from .host import WidgetHost
from .kernel import cells
from .sharing import Owner, SharedMachine

SCRIPTS = ("web/painter.js", "web/input.js", "web/mirror.js", "web/entry.js", "widget/view.js")
STILL_SIZE = (1280, 720)
STILL_COLOURS = 256  # with a palette, a still is a third of the size


def _one_module() -> str:
    """A widget's script has no address, so it cannot import others. They are joined to it."""
    joined = "\n".join((ASSETS / name).read_text("utf-8") for name in SCRIPTS)
    return re.sub(r"^import .*\n", "", joined, flags=re.MULTILINE)


class PanelWidget(anywidget.AnyWidget):
    """Frames and fonts travel as messages, and not as the widget's state, so a notebook never saves them."""

    _esm = _one_module()
    _css = (ASSETS / "widget" / "view.css").read_text("utf-8")
    _host: WidgetHost | None = None

    def __init__(self, machine: Owner, view: str, rule: str | None, points: str | None) -> None:
        if view not in list(ViewName):
            raise Mark1Error(f"There is no view '{view}'. {nearest(str(view), list(map(str, ViewName)))}")
        if view != ViewName.PLANE and (rule, points) != (None, None):
            raise Mark1Error("rule and points are for view='plane'. A machine's own rule is among its settings.")
        shared = SharedMachine(machine)
        navigation.open_view(shared.console, ViewName(view))
        if view == ViewName.PLANE:
            navigation.set_up_plane(shared.console, rule, points)
        super().__init__()
        self._still = DisplayHandle()
        self._host = WidgetHost(shared, self.send, self.close)
        self.on_msg(self._receive)
        cells.add(self._host, get_ipython())

    def close(self) -> None:
        if self._host:
            cells.remove(self._host)
            self._host = None
        super().close()

    def __repr__(self) -> str:
        return f"<Panel of {self._host.shared.machine!r}>" if self._host else "<Closed panel>"

    def _ipython_display_(self) -> None:
        """The still is an output of its own: JupyterLab shows nothing else of one that holds a widget."""
        if not self._host:
            raise Mark1Error("This panel has been closed. Call the machine's panel() again.")
        canvas = PygameCanvas.off_screen(STILL_SIZE)
        with cells.lock:
            self._host.panel_for_a_still().draw(canvas)
        widget_itself, _metadata = cast(tuple[dict, dict], self._repr_mimebundle_())
        display(widget_itself, raw=True)
        display(_caption(), raw=True)
        self._still.display(_as_output(Image.fromarray(canvas.to_array())), raw=True)

    def _receive(self, widget: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        if buffers:  # the page's picture of a panel that has come to rest
            self._still.update(_as_output(Image.open(io.BytesIO(buffers[0]), formats=["PNG"])), raw=True)
        elif self._host:
            with cells.lock:
                self._host.receive(request)
                cells.serve()


def _caption() -> dict[str, str]:
    """Its style sheet is saved with the notebook. It shows either the widget before it, or the still after it."""
    text = _("A still of the panel. Run this cell in JupyterLab to work it.")
    style = (ASSETS / "widget" / "still.css").read_text("utf-8")
    markup = f'<small class="mark1-caption">{html.escape(text)}</small><style>{style}</style>'
    return {"text/html": markup, "text/plain": text}


def _as_output(picture: Image.Image) -> dict[str, Any]:
    picture.thumbnail(STILL_SIZE)
    content = io.BytesIO()
    picture.convert("RGB").quantize(STILL_COLOURS, Image.Quantize.FASTOCTREE).save(content, "PNG")
    return {"image/png": base64.b64encode(content.getvalue()).decode(), "text/plain": "<A still of the panel>"}
