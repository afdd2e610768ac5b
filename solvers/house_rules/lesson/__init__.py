"""What is said about a run: its narration, its proofs and exercises."""
