"""Films as MP4."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from mark1.hosts.desktop import video

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
FILMING = "panel", "tiny", "--trials", 2, "--seconds", 1, "--size", "641x361", "--record"


@needs_ffmpeg
def test_a_video_of_an_odd_size_ends_with_the_panels_own_colours(cli):
    assert cli(*FILMING, "./-a b.MP4", "--screenshot", "end.png").status == 0
    decoding = ["ffmpeg", "-v", "error", "-i", "./-a b.MP4", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    decoded = subprocess.check_output(decoding)
    frames = np.frombuffer(decoded, np.uint8).reshape(25, 362, 642, 3)
    with Image.open("end.png") as end:
        assert np.abs(frames[-1, :361, :641] - np.asarray(end.convert("RGB"), int)).mean() < 5


def test_a_missing_ffmpeg_is_named_before_any_work(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert cli("panel", "no-such-experiment", "--record", "a.mp4").refused("ffmpeg", ".gif")


@needs_ffmpeg
def test_an_ffmpeg_that_fails_is_quoted_and_the_old_film_stays(cli, monkeypatch):
    monkeypatch.setattr(video, "ENCODING", "-c:v absent264")
    Path("a.mp4").write_bytes(b"mine")
    assert cli(*FILMING, "a.mp4", "--overwrite").refused("absent264")
    assert Path("a.mp4").read_bytes() == b"mine"


@needs_ffmpeg
def test_nothing_is_in_the_users_folder_until_the_film_is_whole():
    def frames():
        yield from [pygame.Surface((640, 360))] * 100
        assert not list(Path().iterdir())  # so a kill would leave nothing
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        video.save_video(frames(), (640, 360), 0.04, Path("a.mp4"))
    assert not list(Path().iterdir())
