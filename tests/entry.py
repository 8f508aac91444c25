"""AppTest renders nothing for a script that only builds an st.App, so it runs this instead."""

from app import main

main()
