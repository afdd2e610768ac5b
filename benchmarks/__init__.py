"""Each figure in docs/speed.md, beside its baseline in the same run."""
