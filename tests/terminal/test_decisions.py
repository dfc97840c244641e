"""Each decision and out-of-turn action, from a saved game with real dice."""

from tests.terminal.sitting import Typed, owned, throw

BOT = {"bot": "steady", "name": "Rob"}


def test_buying_and_then_an_auction(room):
    room.lay()
    shown = room.resume(
        *(*throw(1, 2), "Buy for $60", "End turn", *throw(2, 4), "Auction it"),
        *("Bid $10", "Your own bid", Typed("9999"), Typed("75"), "Bid $75", "Pass"),
    )
    assert room.owners == {3: 0, 6: 0}
    assert room.cash == [1365, 1500]
    assert "Ann wins Oriental Avenue for $75." in shown


def test_a_blocked_choice_has_a_reason_and_no_number(room):
    room.lay(players=[{"cash": 10}], deeds=owned(0, 5))
    shown = room.resume(*throw(1, 2), "Raise money", "Mortgage", "Mortgage Reading", "Buy")
    assert "Not possible: Buy for $60. That takes $60, and Ann has $10.\n1. Auction it" in shown
    assert room.cash[0] == 50


def test_tax_and_jail(room):
    room.lay(players=[{}, {"at": 10, "jail": 0, "jail_cards": ["chest"]}])
    shown = room.resume(*throw(1, 3), "Pay 10%", "End turn", "Use Jail card")
    assert "1. Throw for doubles\n2. Use Jail card\n3. Pay $50\n" in shown
    assert room.cash == [1350, 1500]
    assert room.position["players"][1]["jail"] is None


def test_building_selling_and_mortgaging_out_of_turn(room):
    room.lay(deeds=owned(1, 1, 3, 5) | owned(1, 12, mortgaged=True))
    shown = room.resume(
        *(Typed("d"), "Ben", "Build", "Build a house on Med", "Build a house on Baltic", "Back"),
        *(Typed("deeds"), "Ben", "Sell", "Sell a building on Baltic", "Sell all"),
        *("Other choices", "Build, sell", "Ben", "Lift", "Lift the mortgage on Electric"),
    )
    assert "1. Build a house on Mediterranean Avenue for $50, making the rent $10" in shown
    assert room.cash == [1500, 1500 - 100 + 50 - 83]


def test_the_last_house_is_auctioned_and_placed(room):
    built = owned(1, 11, 13, 14, 16, 18, 19, houses=4) | owned(1, 6, 8, houses=2)
    room.lay(deeds=built | owned(1, 9, houses=3) | owned(0, 1, 3))
    room.resume(Typed("d"), "Ann", "Build", "Put a house up for auction", "Pass", "Build a house")
    assert room.position["deeds"]["1"]["houses"] == 1


def test_a_debt_is_raised_as_suggested(room):
    room.lay(players=[{"cash": 0}], deeds=owned(0, 37) | owned(1, 5))
    shown = room.resume(*throw(2, 3), "Do that and pay")
    assert "To raise the missing $25: mortgage Park Place." in shown
    assert room.cash == [150, 1525]


def test_bankruptcy_is_asked_twice_and_hands_over_a_mortgage(room):
    deeds = owned(0, 37, mortgaged=True) | owned(1, 5)
    room.lay(seats=["Ann", "Ben", "Cy"], players=[{"cash": 0}], deeds=deeds)
    room.resume(*throw(2, 3), "Go bankrupt", "Back", "Go bankrupt", "Yes", "Lift it")
    assert (
        room.position["deeds"]["37"] == owned(1, 37, houses=0, hotel=False, mortgaged=False)["37"]
    )


def test_an_offer_a_counter_offer_and_its_acceptance(room):
    room.lay(players=[{"jail_cards": ["chance"]}], deeds=owned(0, 1) | owned(1, 3, mortgaged=True))
    shown = room.resume(
        *(Typed("t"), "Ann", "Make the offer", "Change what Ann", "Cash", Typed("100")),
        *("Jail cards", Typed("1"), "Done", "Change what Ben", "Add Baltic", "Done"),
        *("Make the offer", "Counter", "Change what Ann", "Add Med", "Cash", Typed("20"), "Done"),
        *("Make the offer", "Accept", "Not now", "Accept", "Accept", "Keep the mortgage"),
    )
    assert "A deed or a card must change hands." in shown
    assert "Baltic Avenue is mortgaged, so Ann pays $3 in interest." in shown
    assert room.owners == {1: 1, 3: 0}
    assert room.cash == [1477, 1520]
    assert room.position["players"][1]["jail_cards"] == ["chance"]
    assert room.position["offers"] == []


def test_an_offer_can_be_put_off_and_withdrawn(room):
    room.lay(deeds=owned(0, 1))
    room.act(type="offer", player=0, to=1, give={"deeds": [1]}, take={"cash": 5})
    shown = room.resume("Not now", "Other choices", "Ann offers", "Withdraw")
    assert "Ann withdraws the offer to Ben." in shown


def test_a_bot_answers_an_offer_before_the_next_question(room):
    room.lay(seats=["Ann", BOT], deeds=owned(1, 39))
    shown = room.resume(Typed("t"), "Change what Rob", "Add Boardwalk", "Done", "Make the offer")
    assert shown.index("Rob rejects the offer from Ann.") < shown.rindex("Ann, it is your turn")
    assert shown.count("Ann, it is your turn") == 2


def test_bots_wait_for_as_long_as_it_takes_to_claim_rent(room):
    room.lay(seats=["Ann", "Ben", BOT], rules={"rent": "ask"}, deeds=owned(1, 5))
    paused = []

    def look():
        paused.append(room.game.ask()["paused"])

    room.act(type="roll", player=0, dice=[2, 3])
    room.act(type="end_turn", player=0)
    room.act(type="roll", player=1, dice=[4, 6])
    room.resume(look, "End turn", look)
    look()
    assert paused == [False, True, False]


def test_claiming_rent(room):
    room.lay(rules={"rent": "ask"}, deeds=owned(1, 5))
    room.resume(*throw(2, 3), "Ben: ask Ann for $25 rent")
    assert room.cash == [1475, 1525]


def test_resigning_and_finishing_early(room):
    room.lay(seats=["Ann", "Ben", "Cy"], players=[{"cash": 1600}])
    shown = room.resume(
        *("Other choices", "Resign", "Ben", "Yes, resign"),
        *("Other choices", "Finish now", "Not now", "Other choices", "Finish now", "Yes"),
    )
    assert shown.endswith("Time was up.\nAnn: $1,600\nCy: $1,500\nBen: $0\n")


def test_junior_choosing_a_party_and_giving_one_up(room):
    deeds = owned(0, 1, 2, 4, 5, 7, 8, 10, 11)
    room.lay("junior-party", deeds=deeds, decks={"chance": ["free_red"]})
    room.resume("Throw", "Chance", "Go to the Magic Party", "Give up the Dance Party")
    assert sorted(room.owners) == [2, 4, 5, 7, 8, 10, 11, 14]


def test_junior_selling_a_party_to_pay(room):
    deeds = owned(0, 23) | owned(1, 1)
    room.lay("junior-party", players=[{"cash": 0}], deeds=deeds, rules={"variant": "older"})
    room.resume(
        *("Throw", "1", "Sell a party", "Change what Ann", "Add Theme Park", "Done"),
        *("Change what Ben", "Cash", Typed("4"), "Done", "Make the offer", "Accept", "Accept"),
        "Pay M1",
    )
    assert (room.cash, room.owners) == ([3, 15], {1: 1, 23: 1})


def test_taking_back_a_mistyped_throw_and_a_mortgage(room):
    room.lay(deeds=owned(0, 1))
    shown = room.resume(
        *(*throw(1, 2), "Take back: The throw of 1 and 2"),
        *(Typed("d"), "Ann", "Mortgage", "Mortgage Med", "Take back: Mortgage Med", *throw(2, 4)),
    )
    assert "Ann takes back: The throw of 1 and 2." in shown
    assert (room.position["players"][0]["at"], room.cash) == (6, [1500, 1500])
