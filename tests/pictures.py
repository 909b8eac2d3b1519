from io import BytesIO

from PIL import Image, ImageChops, ImageFilter


def screenshot(page, **options):
    return Image.open(BytesIO(page.screenshot(**options))).convert("RGB")


def share_that_differs(one, other):
    """Of the pixels, ignoring how edges are smoothed."""
    blurred = (picture.filter(ImageFilter.GaussianBlur(1.5)) for picture in (one, other))
    levels = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(levels[24:]) / sum(levels)
