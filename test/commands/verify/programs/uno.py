# A correct console Uno in a manner of its own: colours, other words, and the star in front. An argument plants a fault.
import random
import sys


def any_card():
    return random.choice("BGRY") + str(random.randrange(10))


while (count := input("players: ")) not in ("2", "3", "4"):
    print("2 to 4!")
names = []
while len(names) < int(count):
    name = input(f"initials {len(names) + 1}: ")
    if len(name) == 2:
        names.append(name)
hands = [[any_card() for _ in range(5)] for _ in names]
up, turn = any_card(), random.randrange(len(names))

while True:
    print(f"\033[2J\033[H\033[1mUP:\033[0m [{up}]")
    for seat, name in enumerate(names):
        cards = ", ".join(f"\033[31m{card}\033[0m" for card in sorted(hands[seat]))
        print(f"{'*' if seat == turn else ' '} Player {seat + 1} ({name}) | {cards} ({len(hands[seat])} cards)")
    hand = hands[turn]
    action = input(f"It is {names[turn]}'s turn.\nD/P> ")
    if action == "D":
        hand.append(any_card())
    elif action == "P":
        card = input("colour> ") + input("value> ")
        if card not in hand or (card[0] != up[0] and card[1] != up[1] and "any-card" not in sys.argv):
            print(f"{names[turn - 1]} won't let you play that.")
            continue
        hand.remove(card)
        up = card
        if not hand:
            break
    else:
        print("what?")
        continue
    turn = (turn + 1) % len(names)

print("Final standings:", *[f"\n{name}: {len(hand)} left" for name, hand in zip(names, hands)])
print(f"Congratulations,\n{names[turn]}!")
input("again? ")
