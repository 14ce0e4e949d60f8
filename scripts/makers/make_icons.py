"""Draws the icons for a home screen from the site's own: python -m scripts.makers.make_icons"""

import pygame

from mark1.files.resources import ASSETS

BACKGROUND = "#4b5154"
SHARE = 0.64  # of the side, so that no dial is cut when a phone makes the icon round

if __name__ == "__main__":
    for side in (192, 512):
        icon = pygame.Surface((side, side))
        icon.fill(BACKGROUND)
        dials = pygame.image.load_sized_svg(ASSETS / "web" / "icon.svg", [round(SHARE * side)] * 2)
        icon.blit(dials, dials.get_rect(center=icon.get_rect().center))
        pygame.image.save(icon, ASSETS / "web" / f"icon-{side}.png")
