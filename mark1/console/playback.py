"""Whether training is running, paused or finished, and at what pace."""

PACES = (1, 4, 15, 60, 250, float("inf"))  # as multiples of the motors' own pace


class Playback:
    def __init__(self) -> None:
        self.touring = False  # the panel is showing itself off, until somebody touches it
        self.reset()

    def reset(self) -> None:
        """For another machine. A tour goes on."""
        self.running = False
        self.finished = False
        self.pace: float | None = None  # until the operator chooses one, the console suits it to the task
        self.seconds_since_finish = 0.0

    def start(self) -> None:
        self.running = True
        self.finished = False

    def pause(self) -> None:
        self.running = False

    def finish(self) -> None:
        self.running = False
        self.finished = True

    def reopen(self) -> None:
        """There is more to learn, so training no longer counts as finished."""
        self.finished = False

    def set_pace(self, pace: float) -> None:
        self.pace = pace

    def start_tour(self) -> None:
        self.touring = True

    def end_tour(self) -> None:
        self.touring = False

    def age(self, seconds: float) -> None:
        if self.finished:
            self.seconds_since_finish += seconds
        else:
            self.seconds_since_finish = 0.0
