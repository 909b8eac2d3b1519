"""Torre's colours and type."""

CREAM = "#FFF1E6"
PINK = "#F7A8B8"
MINT = "#B5E2C4"
LEMON = "#FFE29A"
BROWN = "#8B5E3C"
WAFFLE = "#D9A566"
BLUE = "#7BB7E0"

WHITE = "#FFFCF7"
COCOA = "#5A3A24"
DEEP_BLUE = "#2B6A96"  # BLUE is too pale for small text on CREAM.
SLATE = "#6F8FAA"
CHERRY = "#D23C58"
CORAL = "#F08A7A"
TERRACOTTA = "#E09878"
LEAF = "#6FB58A"
PALE_LEAF = "#97CFA6"
GOLD = "#F6C453"
SKIN = "#F2BE9A"
STEEL = "#C9D6E0"
LILAC = "#C9B3E8"
NIGHT = "#1F2452"

SPRINKLES = (CHERRY, BLUE, GOLD, LEAF, PINK, LILAC)

SCRIPT = '"Brush Script MT", "Segoe Script", "Snell Roundhand", "Kaushan Script", cursive'
ROUND = '"Arial Rounded MT Bold", "Trebuchet MS", Nunito, sans-serif'
