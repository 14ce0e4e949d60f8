"""The instrument kit: colours, lettering, and the parts that cabinets are built from."""
