"""The board editor."""

from tests.browser.scenes.stage import scene


def workshop(screen, edition=None):
    screen.home()
    if edition:
        screen.choose(edition)
    return checked(screen.click("Change this board"))


def checked(screen):
    screen.page.locator(".workshop[data-checked=true]").wait_for()
    return screen


def write(screen, label, text):
    screen.page.locator(".forms").get_by_label(label, exact=True).fill(text)
    return checked(screen)


def part(screen, name):
    return screen.click(name, ".drawers")


@scene
def about_the_edition(screen):
    screen.home().click("About this edition")


@scene
def workshop_welcome(screen):
    workshop(screen)


@scene
def workshop_space(screen):
    write(write(workshop(screen).inspect(1), "Name", "Eagle"), "Price", "2000")


@scene
def workshop_junior(screen):
    workshop(screen, "Junior").inspect(1)


@scene
def workshop_pictures(screen):
    workshop(screen).inspect(5).click("Choose a picture")


@scene
def workshop_colour(screen):
    part(workshop(screen), "Colours").click("Orange", ".forms")


@scene
def workshop_card(screen):
    part(workshop(screen), "Cards").page.locator(".entries button").first.click()
    checked(screen.click("Add a card"))


@scene
def workshop_box(screen):
    part(workshop(screen, "Junior"), "Edition")


@scene
def workshop_faults(screen):
    write(write(workshop(screen).inspect(1), "Rent", "99"), "Price", "0")
    screen.click("1 fault")


@scene
def workshop_trial(screen):
    write(workshop(screen).inspect(39), "Rent", "2000").click("Try it")
    screen.page.locator(".strengths").wait_for()


@scene
def workshop_files(screen):
    workshop(screen).click("Files")
