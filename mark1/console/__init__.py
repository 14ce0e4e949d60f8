"""The state behind the panel, and what its controls do, without any drawing.

`console.py` wires together the small owners of that state, `actions/` holds what the operator can do, `controls.py`
is the table of controls, and `offers.py` says which may be used now. `operating.py` is the way in for a host: keys,
clicks and the passing of time.
"""
