"""MP4, which ffmpeg makes from the frames as they come."""

import shutil
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from ...errors import Mark1Error
from ...files.storage import atomic

# Slide programs and phones play only H.264 in yuv420p, whose sides must be even.
ENCODING = (
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 "
    "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart"
)


def is_video(path: Path) -> bool:
    return path.suffix.lower() == ".mp4"


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg"):
        return program
    raise Mark1Error("An MP4 needs the program ffmpeg, which is not on the PATH. Install it, or record a .gif.")


def save_video(frames: Iterable[pygame.Surface], size: tuple[int, int], frame_seconds: float, path: Path) -> None:
    """ffmpeg works in a temporary folder, since it would finish a shortened film if this program were killed."""
    with TemporaryDirectory(prefix="mark1-") as folder:
        draft, log = Path(folder, "film.mp4"), Path(folder, "log.txt")
        source = f"-loglevel error -f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {1 / frame_seconds:g} -i -"
        if not _feed([find_ffmpeg(), *source.split(), *ENCODING.split(), str(draft)], frames, log):
            complaint = " ".join(log.read_text("utf-8", "replace").split())[:300]
            raise Mark1Error(
                f"ffmpeg could not make {path} ({complaint or 'it gave no reason'}). Record a .gif instead."
            )
        with atomic(path) as file:
            file.write(draft.read_bytes())


def _feed(command: list[str], frames: Iterable[pygame.Surface], log: Path) -> bool:
    """Returns whether the program took all the frames, and ended well."""
    with suppress(OSError), log.open("wb") as complaints:  # the pipe breaks if it gives up
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints) as program:
            assert program.stdin
            for frame in frames:
                program.stdin.write(pygame.image.tobytes(frame, "RGB"))
        return program.returncode == 0
    return False
