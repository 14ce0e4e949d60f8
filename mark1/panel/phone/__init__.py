"""The cabinets and the lessons on a phone: one bay at a time, with tabs to reach the others."""
