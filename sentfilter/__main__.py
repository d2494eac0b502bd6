"""`python -m sentfilter`."""

from sentfilter.cli import main

if __name__ == "__main__":
    main()
