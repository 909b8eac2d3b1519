from lungomare.browser.scenery import Stall

STALL = Stall(
    "#B5E2C4",
    ("#7BB7E0", "#FFF1E6"),
    "#FFFAF4",
    "#6B4428",
    "Nunito",
    lambda c: None,
    lambda c: None,
)
