"""What a training run leaves behind: its files, its report and its advice."""
