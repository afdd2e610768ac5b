"""The puzzle at an online judge: its text, the compiled path, generators and known mistakes."""
