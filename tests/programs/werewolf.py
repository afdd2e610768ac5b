"""A contest program with the mistake that its argument names."""

import sys

mistake, words, marked = sys.argv[1], iter(sys.stdin.read().split()), set()


def root(player):
    seen = set()
    while said[player][1] == "villager" and player not in seen:
        seen.add(player)
        player = said[player][0]
    return player


def mark(player):
    marked.add(player)
    for friend in said:
        if said[friend] == (player, "villager") and mistake != "vouchers":
            mark(friend)


for _ in range(int(next(words))):
    said = {player: (int(next(words)), next(words)) for player in range(1, int(next(words)) + 1)}
    if mistake != "state":
        marked.clear()
    for accuser, (accused, claim) in said.items():
        if claim == "werewolf" and root(accused) == accuser:
            mark(accused)
            if mistake == "accuser":
                marked.add(accuser)
            if mistake == "whole_set":
                marked.update(player for player in said if root(player) == accuser)
    print(0, len(marked & said.keys()) + (mistake == "unknown" and len(said) == 5))
