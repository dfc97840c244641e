"""The pictures that the page can draw. It draws a star for any other name."""

_NAMES = """
    hat boot record money_bag telephone guitar boat teapot
    cupcake_cherry cupcake_candle cupcake_star cupcake_heart
    go jail go_to_jail free_parking chance chest tax diamond train bulb tap microphone piano
    tambourine spotlight speaker
    dance movie swimming bouncy_castle bowling ice_skating pizza pinata clown magic pirate princess
    spooky safari beach theme_park
    party_box party_box_open box_base box_lid present
    house hotel studio label note bank key gavel trophy crown balloons cake mirror_ball
"""
PICTURES = tuple(_NAMES.split())
