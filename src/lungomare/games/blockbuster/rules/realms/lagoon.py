"""The levels of Jewel Lagoon."""

from lungomare.games.blockbuster.rules.realms.level import Level, Realm

LEVELS = (
    Level(
        "First Pearl",
        moves=21,
        par=7,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            c C c c . . . c c c
            . . . . . . . . . .
            p p p . . . . p P p
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Starfish",
        moves=21,
        par=8,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . o o . . . .
            . . . o Y y o . . .
            . o o o y Y o o o .
            . . . o o o o . . .
            . . O o . . o o . .
            . . o . . . . o . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Sailboat",
        moves=19,
        par=9,
        picture="""
            . . . . . . . . . .
            . . . . r . . . . .
            . . . . r r . . . .
            . . . c R r r . . .
            . . c c r r r r . .
            . . . . y . . . . .
            . o o O o o O o o .
            . . o o o o o o . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Little Fish",
        moves=24,
        par=13,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . g G g . . . .
            . g g g g g g . . y
            . C g g g g g g . y
            . g g g g g g g . y
            . g g g G g g . . Y
            . . . g g g . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Sweetheart",
        moves=33,
        par=13,
        picture="""
            . . . . . . . . . .
            . . r r . . r r . .
            . r R r r r r R r .
            . r r r r r r r r .
            . . r r P r r r . .
            . . . r r r r . . .
            . . . . r R . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Four Corners",
        moves=18,
        par=7,
        picture="""
            P p p . . . . c c C
            p p . . . . . . c c
            p . . . . . . . . c
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            o . . . . . . . . g
            o o . . . . . . g g
            O o o . . . . g g G
            . . . . . . . . . .
        """,
    ),
    Level(
        "Crab",
        moves=30,
        par=10,
        picture="""
            . . . . . . . . . .
            r r . . . . . . r r
            R r . . . . . . r R
            . r . y . . y . r .
            . . r r r r r r . .
            . r r O r r O r r .
            . . r r r r r r . .
            . r . r . . r . r .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "The Crown",
        moves=36,
        par=21,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            Y . . . Y . . . . Y
            y y . . y y . . y y
            . y y . y y . y y .
            . y y y y y y y y .
            . o R o o o o C o .
            . . . . . . . . . .
            . . p P p p P p . .
            . . . . . . . . . .
        """,
    ),
)

REALM = Realm("lagoon", "Jewel Lagoon", "Collect each jewel by clearing its line", LEVELS)
