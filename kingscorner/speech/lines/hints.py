"""The hints, from a look at the pile to showing the move."""

from kingscorner.speech.phrase import ANY_BUT_A_KING, ANY_BUT_AN_ACE, ANY_CARD, COUNT_DOWNS, Phrase

LOOK = Phrase("Look at this pile. Its last card is the {card}.", card=ANY_BUT_AN_ACE)
COUNT = Phrase("Count down with me. {ranks}.", ranks=COUNT_DOWNS)
WHAT_COMES_NEXT = "What comes next?"
NAME = Phrase("A {card} will fit. That is what you need.", card=ANY_BUT_A_KING)
SHOW = Phrase("Put the {card} here.", card=ANY_CARD)

LOOK_AT_A_CORNER = "Look at this corner. It is empty."
FIND_A_KING = "Only a king can start a corner. Can you find a king?"

LOOK_AT_A_SPACE = "Look, here is a space."
FILL_A_SPACE = "Any of your cards can go in a space, but not a king."
HELP_A_PILE = "Choose a card that will help a pile move here."
HIGHEST_FIRST = "Start with your highest card."

FIND_A_FIRST_CARD = "It is on the table. Look at the first card of each pile."
FIND_A_PART = "It is on the table, in one of the other piles."
SHOW_PILE = "Move this whole pile over here."
SHOW_PART = "Move the end of this pile over here."

LOOK_AT_EACH_PILE = "Look at each pile. Do you have a card that fits?"
