"""Shows a message in a window of its own, and waits until it has been read."""

import contextlib
import sys
import textwrap

import pygame

from mark1.hosts.desktop import fonts

TITLE = "Mark I Perceptron"
LINE_LETTERS = 80
TEXT_SIZE = 18
MARGIN = 28
PAPER = (236, 230, 211)
INK = (24, 26, 27)
CLOSING_EVENTS = (pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONUP)


def show(text: str, is_error: bool) -> None:
    text = text.strip().encode(errors="replace").decode()  # a file's name may hold bytes that are no letters
    with contextlib.suppress(pygame.error):  # there is no display, and the terminal has had the message
        if sys.platform == "linux":  # where SDL's message box needs fonts that may not be there
            show_drawn(text)
        else:
            pygame.display.message_box(TITLE, text, "error" if is_error else "info")


def show_drawn(text: str) -> None:
    pygame.display.init()
    if pygame.display.get_driver() in ("offscreen", "dummy"):  # nobody could close it
        return
    sheet = written(f"{text}\n\nClick, or press a key, to close this window.")
    window = pygame.Window(TITLE, sheet.size)
    pygame.event.clear()
    while True:
        window.get_surface().blit(sheet)
        window.flip()
        if pygame.event.wait().type in CLOSING_EVENTS:
            break
    pygame.display.quit()


def written(text: str) -> pygame.Surface:
    lines = []
    for paragraph in text.splitlines():
        lines += textwrap.wrap(paragraph, LINE_LETTERS, break_on_hyphens=False) or [" "]
    pictures = [fonts.render(line, "mono", TEXT_SIZE, INK) for line in lines]
    line_height = max(picture.height for picture in pictures)
    width = max(picture.width for picture in pictures)
    sheet = pygame.Surface((width + 2 * MARGIN, line_height * len(lines) + 2 * MARGIN))
    sheet.fill(PAPER)
    for row, picture in enumerate(pictures):
        sheet.blit(picture, (MARGIN, MARGIN + row * line_height))
    return sheet
