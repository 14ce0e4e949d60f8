"""Many runs over a grid of settings, or over folds."""
