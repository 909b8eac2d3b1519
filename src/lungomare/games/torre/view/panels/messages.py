"""What Signora Belmonte writes on each postcard, by its landmark's height."""

MESSAGES = {
    12: "Since 1958 it has kept the sun off everything that I sell. Until you.",
    19: "The neighbours have moved their washing. They ask who is paying for the towel.",
    28: "The cats are called Panna and Caffè. Do not let either of them hold it.",
    40: "Don Anselmo says that nothing in town may be taller. I said that it was temporary.",
    48: "One of them has a cone. I did not sell it to him.",
    56: "A boy on the beach thinks that he has caught something. Let him.",
    65: "They wave, they point, and not one of them orders.",
    73: "Thin, cold and mostly air. Like what they sell across the square.",
    80: "I paid for that banner in May. So this is where he has been.",
    88: "Only a slice left. Somebody has been at it with a spoon.",
    94: "My husband promised me these. You have at least delivered.",
    100: "They can see the shop from here. Tell them that we close at eight.",
}
