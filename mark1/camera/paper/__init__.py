"""Finds the ink in a photograph of paper, with numpy alone.

                                                    ┌─▶ specks             for a picture of one figure
    picture ─▶ lighting ─▶ ruling ─▶ clutter ─▶ ink ┤
                                                    └─▶ joining ─▶ marks   for a page of many

`cleaning` calls the steps in turn. Ink is a float32 picture: 0 for paper, up to 1 for the strongest stroke.
"""
