"""Finds the ink in a photograph of paper, with numpy alone.

                                                            ┌─▶ specks                        for one figure
    picture ─▶ desk ─▶ lighting ─▶ ruling ─▶ clutter ─▶ ink ┤
                                                            └─▶ rows ─▶ joining ─▶ lines      for a page of many

On a page, `printed_boxes` go before the ruling does, and `marks` calls the last three steps.
`cleaning` calls those up to the ink. Ink is a float32 picture: 0 for paper, up to 1 for the strongest stroke.
"""
