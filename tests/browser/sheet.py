"""The parts of a hero's sheet that several tests use."""


def vitals(player):
    return player.named("region", player.say("health"))


def amount(player, key, n, **values):
    """The button for so much damage or healing."""
    return player.named("button", f"{player.say(key, **values)} {n}")


def step(player, meter, by):
    return vitals(player).locator(f'button[name=change][value="{meter} {by}"]').first


def number(player, key):
    return player.main.locator(f'a[href$="number={key}"]').first


def hit_points(player):
    return number(player, "hit_points").locator("b")
