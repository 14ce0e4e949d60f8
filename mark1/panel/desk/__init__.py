"""The desk below the cabinets: keys and knobs, the chart recorder and the inspector."""
