"""`python app.py` is the `ttt` command: it serves the game unless told otherwise."""

from ttt_app.cli import main

if __name__ == "__main__":
    main()
