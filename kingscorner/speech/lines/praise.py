"""Praise in the course of a game, for something that she has just done. Each has two wordings."""

FOUND_IT = ("You looked again, and you found it!", "You kept trying, and you got it!")
ALONE = ("You found that all by yourself!", "You did not need my help at all!")
SECOND_CARD = ("That is two cards in a row!", "You looked again, and found another!")
THIRD_CARD = ("That is three cards in a row!", "Three cards in one turn!")
ACE = ("That pile is all the way down to one!", "You finished that pile!")
ONE_CARD_LEFT = ("You have just one card left!", "Only one more card to go!")
