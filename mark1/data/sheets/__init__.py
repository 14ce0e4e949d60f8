"""Sheets of paper with boxes to draw in, and the way from photographs of them to a data set.

    labels ─▶ layout ─▶ printing ─▶ (pens, a phone) ─▶ corners ─▶ code ─▶ boxes ─▶ folder, overview

`cutting` calls the steps that read a photograph. Lengths on a sheet are in millimetres from its top left corner.
"""
