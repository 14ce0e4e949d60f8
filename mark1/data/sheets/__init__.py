"""Sheets of paper with boxes to draw in, and the way from photographs of them to a data set.

    labels ─▶ sheet_layout ─▶ printing ─▶ (pens, a phone) ─▶ corners ─▶ label_code ─▶ boxes ─▶ cut_folder, overview

`cutting` calls the steps that read a photograph, and `free_page` if it shows no sheet.
Lengths on a sheet are in millimetres from its top left corner.
"""
