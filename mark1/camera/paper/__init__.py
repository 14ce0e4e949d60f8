"""Finds the ink in a photograph of paper, with numpy alone.

                                                            ┌─▶ specks                        for one figure
    picture ─▶ desk ─▶ lighting ─▶ ruling ─▶ clutter ─▶ ink ┤
                                                            └─▶ grouping ─▶ lines ─▶ parting  for a page of many

`cleaning` calls the steps up to the ink. On a page, `tints` and `printed_boxes` go before the ruling does.
`marks` calls the last three. It leaves out `printed_matter`, and `grouping` uses `rows` and `joining`.
Ink is a float32 picture: 0 for paper, up to 1 for the strongest stroke.
"""
