"""Stands in for assets/web/painter.js."""

import json


class Painter:
    def paint(self, commands):
        json.loads(commands)

    def measure(self, text, face, size):
        return json.dumps([len(text) * size * 6 // 10, size])

    def keep(self, number, width, height, rgba):
        assert len(rgba) == 4 * width * height
