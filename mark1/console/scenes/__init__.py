"""What stands in the cabinets' place: the plane or the lectern. Both load large libraries, so they come on demand."""

from collections.abc import Callable

from ..console import Console


def open_scene(console: Console, scene: str) -> None:
    if scene == "plane" and console.plane is None:
        from .plane import Plane

        console.plane = Plane()
    if scene == "word" and console.lectern is None:
        from .word import Lectern

        console.lectern = Lectern()
    console.scene, console.running, console.message = scene, False, ""
    console.switches.discard("webcam")


def toggle_plane(console: Console) -> None:
    console.say("Warming up...")
    console.errand = lambda: open_scene(console, "plane" if console.scene == "machine" else "machine")


def next_rule(console: Console, by: int = 1) -> None:
    from .plane import RULES

    console.plane.choose([*RULES][([*RULES].index(console.plane.rule) + by) % len(RULES)])


def next_points(console: Console, by: int = 1) -> None:
    from .plane import PRESETS

    console.plane.lay_out([*PRESETS][([*PRESETS].index(console.plane.preset) + by) % len(PRESETS)])


def swap_pen(console: Console) -> None:
    console.plane.pen *= -1


IN_THE_PLANE: dict[str, Callable[[Console], object]] = {  # the desk's keys that mean something here too
    "run": lambda console: console.plane.run_or_pause(),
    "step": lambda console: console.plane.step(),
    "zero": lambda console: console.plane.restart(),
    "clear": lambda console: console.plane.clear(),
}
OWN_CONTROLS = {"plane": {"rule", "points", "pen"}, "word": {"stem", "word"}}


def works_here(console: Console, name: str) -> bool:
    if name in ("plane", "lessons"):
        return True
    if console.scene == "machine":
        return not any(name in names for names in OWN_CONTROLS.values())
    return name in OWN_CONTROLS[console.scene] or (console.scene == "plane" and name in IN_THE_PLANE)
