"""The operator's routine: the order of slides, trials, stopping, scoring and saving."""
