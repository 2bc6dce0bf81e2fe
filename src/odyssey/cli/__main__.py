"""`python -m odyssey.cli` is the `odyssey` command."""

from odyssey.cli import main

if __name__ == "__main__":
    main()
