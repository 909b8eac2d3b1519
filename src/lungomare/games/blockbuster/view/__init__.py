"""BlockBuster on the page. `screen.py` joins the parts."""
