"""Running a bot in another process: the one way that the lab, the terminal and the server all use.

This contains accidents. It is not a sandbox: a bot runs with the user's own rights.
"""
