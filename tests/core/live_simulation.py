"""Two players and a watcher, over a link that drops, repeats, delays, reorders and damages."""

from collections import Counter
from random import Random

from force_core import Game, read_link, write_link, write_record
from force_core.junior_grades import GRADES
from force_core.play.live import LiveGame
from force_core.play.offers import OfferKind, Phrase
from force_core.rules.game import TimeControl
from force_core.rules.match import Match
from force_core.setups import graded_setup

HOUR = 3_600_000
WATCHER = 0
MOST_STEPS = 5000


class Simulation:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.events = Counter()
        self.time = 0
        self.offsets = [random.randrange(24 * HOUR) for _ in range(3)]
        self.in_flight = []
        self.finished = {1: [], 2: []}
        self.games_wanted = random.choice([1, 1, 2, 3])

        inviter = random.choice([1, 2])
        game = self.starting_game().named("Ada", "Ada")
        self.devices = {
            inviter: LiveGame.invite(f"game {seed}", game, inviter, random.choice([None, Match()])),
            3 - inviter: LiveGame.join(3 - inviter, "Bo"),
            WATCHER: LiveGame.watch(),
        }

    def starting_game(self):
        """One in four is set up by the players, who follow `script`."""
        random = self.random
        game = graded_setup(random.choice(list(GRADES)), random.random())
        self.script = game.actions
        if random.random() < 0.25:
            game = Game.of(game.variant.for_full_game)
        return game.timed(
            random.choice([None, TimeControl(4, 1), TimeControl(12, 0), TimeControl(60, 2)])
        )

    def run(self):
        for _ in range(MOST_STEPS):
            if self.is_at_rest():
                return self
            self.time += self.random.choice([50, 200, 500, 1500])
            self.deliver()
            self.take_turn(self.random.choice([1, 2]))
        raise AssertionError("the players never came to the same end")

    def is_at_rest(self):
        """Whether each device shows the last game as over, and holds both latest messages."""
        one, two, watcher = (self.devices[seat] for seat in (1, 2, WATCHER))
        latest = one.reports[0], two.reports[1]
        return all(
            live.game.outcome and live.game_number >= self.games_wanted and live.reports == latest
            for live in (one, two, watcher)
        )

    def now(self, seat):
        return self.time + self.offsets[seat]

    def change(self, seat, live):
        before, self.devices[seat] = self.devices[seat], live
        if seat == WATCHER:
            return
        if live.game_number > before.game_number:
            self.finished[seat].append((live.game_number, live.match))
            self.events["rematches"] += seat == 1
        if live.message() != before.message():
            self.publish(seat)

    def publish(self, seat):
        random = self.random
        for listener in 3 - seat, WATCHER:
            for _ in range(random.choice([0, 1, 1, 2])):
                text = self.devices[seat].message()
                if text and random.random() < 0.05:
                    index = random.randrange(len(text))
                    text = text[:index] + random.choice("0123,") + text[index + 1 :]
                self.send(listener, seat, text)

    def send(self, listener, seat, text):
        delay = self.random.choice([0, 0, 300, 2000, 15_000])
        self.in_flight.append((self.time + delay, listener, seat, text))

    def deliver(self):
        due = [item for item in self.in_flight if item[0] <= self.time]
        self.in_flight = [item for item in self.in_flight if item[0] > self.time]
        self.random.shuffle(due)
        for _, listener, seat, text in due:
            live, now = self.devices[listener], self.now(listener)
            if text.startswith("#"):
                after = live.take_link(read_link(text), now)
                self.events["moves taken by link"] += after.board != live.board
            else:
                after = live.receive(seat, text, now)
                claimed = live.game.outcome and not after.game.outcome
                is_same_game = after.game_number == live.game_number
                self.events["ends overturned"] += bool(listener and claimed and is_same_game)
            self.change(listener, after)

    def take_turn(self, seat):
        random, now = self.random, self.now(seat)
        self.change(seat, self.devices[seat].tick(now, is_connected=random.random() < 0.97))
        live, chance = self.devices[seat], random.random()
        if chance < 0.03:
            self.reload(seat)
            self.reload(WATCHER)
        elif chance < 0.15:
            self.publish(seat)  # A reconnection.
        elif chance < 0.16:
            self.change(seat, live.say(random.choice(list(Phrase))))
        elif chance < 0.165:
            self.change(seat, live.resign(now))
            self.send_link(seat)
        elif chance < 0.22:
            kind = OfferKind.DRAW if random.random() < 0.15 else OfferKind.TAKE_BACK
            self.offer(seat, kind)
        elif live.offers_received and chance < 0.5:
            kind = random.choice(live.offers_received)
            agrees = random.random() < (0.2 if kind is OfferKind.DRAW else 0.9)
            self.events["take-backs"] += agrees and kind is OfferKind.TAKE_BACK
            self.change(seat, live.accept(kind, now) if agrees else live.decline(kind))
        elif live.can_act:
            self.change(seat, live.act(self.action_in(live.game), now))
            self.send_link(seat)
        elif live.game.outcome and live.game_number < self.games_wanted:
            self.offer(seat, OfferKind.REMATCH)

    def offer(self, seat, kind):
        for maker in (seat, 3 - seat)[: self.random.choice([1, 1, 2])]:
            self.change(maker, self.devices[maker].offer(kind, self.now(maker)))
        is_crossed = all(kind in self.devices[maker].offers_made for maker in (1, 2))
        self.events["crossed offers"] += is_crossed

    def action_in(self, game):
        if len(game.actions) < game.setup_length:
            return self.script[len(game.actions)]
        return self.random.choice(game.position.legal_moves)

    def send_link(self, seat):
        """Only in the last game: the page, not `LiveGame`, tells which game a link is for."""
        live = self.devices[seat]
        is_last = live.game_number == self.devices[3 - seat].game_number == self.games_wanted
        if live.side and is_last and self.random.random() < 0.3:
            self.send(3 - seat, seat, write_link(live.game))

    def reload(self, seat):
        live = self.devices[seat]
        self.devices[seat] = loaded = LiveGame.read(live.write())
        assert (loaded, loaded.game) == (live, live.game)
        self.events["reloads"] += seat != WATCHER


def simulate(seed):
    """Plays to the end, checks that all three devices agree, and counts what happened."""
    simulation = Simulation(seed).run()
    one, two, watcher = (simulation.devices[seat] for seat in (1, 2, WATCHER))
    assert write_record(one.game) == write_record(two.game) == write_record(watcher.game)
    assert simulation.finished[1] == simulation.finished[2]
    assert {one.side, two.side} == {1, 2}
    assert one.times(simulation.now(1)) == two.times(simulation.now(2))
    ending = one.game.declared.ending.value if one.game.declared else "the board"
    return simulation.events + Counter([f"ended by {ending}"])
