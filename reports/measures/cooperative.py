"""Collaboration, from voluntary acts only: agreeing on squares, giving rolls, asking for them."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum

from classrooms.models import Kind
from games.engine.actions import Adjust, Choose, Give, Lay, Move, Roll, Settle
from games.engine.board import Square
from games.engine.cooperative import Cooperative
from games.engine.seats import Colour
from games.engine.towers import Tower
from reports.measures.rounds import Act, PlayedRound, Tally
from reports.measures.seating import Author, Role, Seats


class How(StrEnum):
    """How a card came by its square."""

    AT_ONCE = "at-once"
    COUNTER_PROPOSAL = "counter-proposal"
    TEACHER = "teacher"
    NO_PEERS = "no-peers"  # Fewer than two pupils or teams had a say.
    OPEN = "open"


@dataclass
class Agreement:
    """One drawn card's story."""

    tower: Tower
    trio: set[Author]  # Those who held its colours when it was drawn, or chose for it later.
    choosers: list[Author] = field(default_factory=list)
    # Those who could have proposed first, or not, when someone did. None until then.
    unprompted: set[Author] | None = None
    differed: bool = False
    built_after: float | None = None  # Seconds of play.

    @property
    def proposer(self) -> Author | None:
        return self.choosers[0] if self.choosers else None

    @property
    def prompted(self) -> bool:
        """Whether the first proposal was a child's only because the screens asked that child."""
        first = self.proposer
        return first is not None and first.is_child and first not in (self.unprompted or ())

    @property
    def how(self) -> How:
        if self.tower.square is None:
            return How.OPEN
        through_teacher = any(one.role == Role.TEACHER for one in self.choosers)
        # She may settle a square before anyone has chosen.
        had_a_say = self.trio if through_teacher else self.choosers
        if len({one.colour for one in had_a_say if one.is_child}) < 2:
            return How.NO_PEERS
        if through_teacher:
            return How.TEACHER
        return How.COUNTER_PROPOSAL if self.differed else How.AT_ONCE


@dataclass
class Gift:
    """A roll that a child could have used, and gave."""

    giver: Author
    receiver: Author
    act: Act
    asked_for: bool = False
    placed_a_block: bool = False
    finished_a_tower: bool = False

    @property
    def spontaneous(self) -> bool:
        """Neither the screen nor the receiver had called for it."""
        return not (self.act.outcome.prompted or self.asked_for)


@dataclass(eq=False)
class CooperativeRound(PlayedRound):
    position: Cooperative
    agreements: list[Agreement] = field(default_factory=list)
    gifts: list[Gift] = field(default_factory=list)
    _may_give: bool = False
    _teller: Colour = ""
    _tries: int = 0
    _brought_by: dict[tuple[Colour, Square | None], Author] = field(default_factory=dict)

    @property
    def cards(self) -> int:
        return self.position.cards

    @property
    def aim(self) -> int:
        """The towers that it is counted out of: its goal, or all that it built beyond that."""
        return max(min(self.log.goal or self.cards, self.cards), self.position.towers_built)

    @property
    def reached_goal(self) -> bool:
        return self.position.towers_built >= (self.log.goal or self.cards)

    @property
    def adjusted(self) -> bool:
        return any(isinstance(act.action, Adjust) for act in self.acts)

    @property
    def totals(self) -> Tally:
        """Its squares are those on which pupils could have agreed."""
        ways = [agreement.how for agreement in self.agreements]
        agreed = ways.count(How.AT_ONCE) + ways.count(How.COUNTER_PROPOSAL)
        squares = agreed + ways.count(How.TEACHER)
        return super().totals + Tally({"aim": self.aim, "agreed": agreed, "squares": squares})

    def observe(self, act: Act) -> None:
        for tower in self.position.towers[len(self.agreements) :]:
            trio = {act.seats.player(colour) for colour in tower.card.colours}
            self.agreements.append(Agreement(tower, trio))
        self._note_secret(act)
        match act.action:
            case Choose(card=card) | Settle(card=card):
                self._note_choice(self.agreements[card], act)
            case Give(to=receiver):
                self._note_gift(act, act.seats.player(receiver))
            case Move():
                self._note_move(act)
        self._note_blocks(act)
        self._may_give = isinstance(act.action, Roll) and self._has_the_choice()

    def conclude(self) -> None:
        super().conclude()
        gifts = {gift.act.number: gift for gift in self.gifts}
        for ask, author, sequel in self.said_about_rolls(Kind.ASKED):
            self.tallies[author]["asked"] += 1
            if sequel and sequel.action == Give(ask.data["mover"], ask.colour):
                self.tallies[author]["granted"] += 1
                if sequel.number in gifts:
                    gifts[sequel.number].asked_for = True
        for gift in self.gifts:
            self.tallies[gift.giver]["prompted"] += gift.act.outcome.prompted
            self.tallies[gift.giver]["spontaneous"] += gift.spontaneous
        for thanks in self.log.of_kind(Kind.THANKED):
            if self.log.follows(thanks) not in self.log.undone:
                self.tallies[self.seating.speaker(thanks)]["thanked"] += 1
        for agreement in self.agreements:
            for author in agreement.unprompted or ():
                self.tallies[author]["cards"] += 1
                self.tallies[author]["proposed"] += author == agreement.proposer

    def _has_the_choice(self) -> bool:
        return {Move, Give} <= set(map(type, self.position.players_actions()))

    def _note_secret(self, act: Act) -> None:
        self.tallies[act.author]["laid"] += isinstance(act.action, Lay)
        if telling := self.position.telling:
            self._teller, self._tries = telling.teller, telling.mismatches + 1
        elif act.outcome.shown and (isinstance(act.action, Lay) or self._tries > 1):
            tally = self.tallies[act.seats.player(self._teller)]
            tally["told"] += 1
            tally["understood"] += self._tries == 1

    def _note_choice(self, agreement: Agreement, act: Act) -> None:
        if agreement.unprompted is None:
            agreement.unprompted = self._unprompted(agreement, act.seats)
        agreement.choosers.append(act.author)
        agreement.trio.add(act.author)
        latest = {one.colour: one for one in agreement.choosers}
        children = [colour for colour, one in latest.items() if one.is_child]
        squares = {at for colour, at in agreement.tower.choices.items() if colour in children}
        agreement.differed |= len(squares) > 1

    def _unprompted(self, agreement: Agreement, seats: Seats) -> set[Author]:
        """A screen asks for its children's first open card, and of one child at a time.

        So only a child with a screen to themselves takes the lead, and only if another screen is
        asking a child too: a robot always waits.
        """
        waiting = [one for one in self.agreements if one is agreement or one.tower.square is None]
        screens = defaultdict(list)
        for player in seats.present:
            for device in seats.devices[player.colour]:
                screens[device].append(player)
        asked = []
        for players in screens.values():
            colours = {player.colour for player in players}
            shown = next((one for one in waiting if colours & set(one.tower.card.colours)), None)
            if shown is agreement:
                asked.append([one for one in players if one.colour in agreement.tower.card.colours])
        children = {one for players in asked for one in players if one.is_child}
        alone = {players[0] for players in asked if len(players) == 1}
        return alone & children if len(children) > 1 else set()

    def _note_gift(self, act: Act, receiver: Author) -> None:
        tally = self.tallies[act.author]
        if act.outcome.forced:
            tally["forced"] += 1
            return
        tally.update(["could_give", "gave"])
        if act.author.is_child:
            self.gifts.append(Gift(act.author, receiver, act))
            self.tallies[receiver]["received"] += 1

    def _note_move(self, act: Act) -> None:
        self.tallies[act.author]["could_give"] += self._may_give
        if self.gifts and self.gifts[-1].act is self.acts[-2]:
            self.gifts[-1].placed_a_block = bool(act.outcome.joined)
            self.gifts[-1].finished_a_tower = bool(act.outcome.built)

    def _note_blocks(self, act: Act) -> None:
        """A block may wait on a square, and join later: it counts for whoever brought it there."""
        if act.outcome.path:
            self._brought_by[act.action.by, act.outcome.path[-1]] = act.author
        for card, colour in act.outcome.joined:
            square = self.position.towers[card].square
            self.tallies[self._brought_by[colour, square]]["placed"] += 1
        for card in act.outcome.built:
            self.agreements[card].built_after = act.seconds


measure = CooperativeRound.measure
