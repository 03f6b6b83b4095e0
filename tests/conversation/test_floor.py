"""Turn-taking as events and decisions, on a clock that the test moves."""

import random

import numpy as np
import pytest

from bot.audio.vad import WINDOW_MS, WINDOW_SAMPLES, Window
from bot.conversation.decisions import (
    AddressMode,
    CancelRecognition,
    Commit,
    Drop,
    Errand,
    Halt,
    Prepare,
    Recognise,
    Room,
    SetLevel,
)
from bot.conversation.floor import Floor
from bot.conversation.turn import MAX_UTTERANCE_S, Outcome
from bot.conversation.volume import Level
from bot.engines.protocols import Transcript

ANA, BEN, CY, DI, ED = range(1, 6)
STEP_S = WINDOW_MS / 1000
SOUND = np.ones(WINDOW_SAMPLES, np.float32)
BOT_SAID = "The ferry leaves every hour from the pier. Do you want tea or coffee?"


class Stage:
    """Recognition takes 300 ms and gives `words[speaker]`. A reply is ready after 400 ms, and lasts until `end`."""

    def __init__(self, people=1, **room):
        names = dict(zip(range(1, people + 1), ("Ana", "Ben", "Cy", "Di", "Ed"), strict=False))
        self.floor = Floor(Room(("Sayable",), names, **room), lambda: BOT_SAID)
        self.now = 0.0
        self.log = []
        self.words = {}
        self.recognition_s = 0.3
        self.closing = None
        self._pending = {}

    def run(self, seconds, talking=(), sending=()):
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            for speaker in (*talking, *sending):
                self.floor.hear(speaker, Window(SOUND, speaker in talking), self.now)
            for job, (at, event) in list(self._pending.items()):
                if at <= self.now:
                    del self._pending[job]
                    event()
            for decision in self.floor.decide(self.now):
                self.log.append((self.now, decision))
                self._follow(decision)

    def _follow(self, decision):
        match decision:
            case Recognise(turn, probe):

                def hear():
                    heard = Transcript(self.words[turn.speaker], "en", self.closing)
                    self.floor.recognised(turn, heard, self.now, probe=probe)

                self._pending[turn] = self.now + self.recognition_s, hear
            case Prepare(job):
                self._pending[job] = self.now + 0.4, lambda: self.floor.reply_ready(job)
            case CancelRecognition(job) | Halt(job):
                self._pending.pop(job, None)

    def say(self, speaker, words, seconds=1.0, then=0.0):
        """Gives the time at which the speech ended. Five silent frames follow it, and then no packets."""
        self.words[speaker] = words
        self.run(seconds, talking=[speaker])
        ended = self.now
        self.run(min(then, 0.1), sending=[speaker])
        self.run(then - min(then, 0.1))
        return ended

    def answering(self, words="Sayable, tell me a story."):
        self.say(ANA, words, then=2)
        self.reply = self.of(Commit)[-1].job
        self.log.clear()
        return self

    def end(self):
        self.floor.reply_ended(self.reply, self.now)

    def of(self, kind):
        return [decision for _, decision in self.log if isinstance(decision, kind)]

    def when(self, kind):
        return next(at for at, decision in self.log if isinstance(decision, kind))

    @property
    def dropped(self):
        return [drop.outcome for drop in self.of(Drop)]

    @property
    def levels(self):
        return [decision.level for decision in self.of(SetLevel)]

    @property
    def answered(self):
        return [commit.job.speaker for commit in self.of(Commit)]


def test_work_starts_early_in_the_pause_and_is_released_once_the_turn_is_over():
    stage = Stage()
    ended = stage.say(ANA, "What time is it?", then=2)
    assert stage.when(Recognise) - ended < 0.1 and stage.when(Prepare) - ended < 0.45
    assert 0.65 <= stage.when(Commit) - ended < 0.9


def test_a_pause_is_found_by_the_clock_when_no_packet_marks_it():
    stage = Stage()
    ended = stage.say(ANA, "What time is it?")
    stage.run(2)
    assert stage.when(Recognise) - ended < 0.2 and stage.answered == [ANA]


@pytest.mark.parametrize("pause_s", [0.15, 0.5, 0.7])
def test_a_speaker_who_goes_on_has_one_turn_with_both_parts(pause_s):
    stage = Stage()
    stage.say(ANA, "Book a table.", then=pause_s)
    stage.say(ANA, "Book a table for two.", then=2)
    [commit] = stage.of(Commit)
    assert commit.job.transcript.text == "Book a table for two." and commit.job.voiced_ms > 1900
    assert len(stage.of(Prepare)) - len(stage.of(Halt)) == 1 and not stage.dropped


@pytest.mark.parametrize(
    ("words", "patient", "wait_s"), [("I went there and", False, 1.6), ("Um, um", False, None), ("Hello.", True, 2.0)]
)
def test_unfinished_words_and_patient_speakers_get_longer(words, patient, wait_s):
    stage = Stage(patient=frozenset([ANA] * patient))
    ended = stage.say(ANA, words, then=4)
    assert stage.when(Commit) - ended == pytest.approx(wait_s, abs=0.05) if wait_s else not stage.of(Prepare)


def test_after_many_breaths_the_model_starts_at_a_pause_that_is_longer_than_they_were():
    stage = Stage()
    stage.recognition_s = 0.1
    for _ in range(6):
        ended = stage.say(ANA, "And then some more.", seconds=1.3, then=0.3)
    stage.run(2)
    starts = [at for at, decision in stage.log if isinstance(decision, Prepare)]
    assert len(starts) == 3 and starts[-1] - ended == pytest.approx(0.42, abs=0.04)
    assert stage.when(Commit) - ended > 0.65


def test_ever_longer_pauses_start_the_model_early_four_times_at_most():
    stage = Stage(patient=frozenset([ANA]))
    for count in range(7):
        stage.say(ANA, "And then some more.", seconds=1.3, then=1.15 + count / 8)
    stage.run(3)
    assert len(stage.of(Prepare)) == 5 and len(stage.of(Commit)) == 1


def test_the_calls_wasted_on_one_turn_are_bounded():
    stage = Stage()
    for _ in range(30):
        stage.say(ANA, "And then some more.", seconds=0.5, then=0.6)
    stage.run(3)
    assert len(stage.of(Commit)) == 1 and len(stage.of(Prepare)) <= 3 and len(stage.of(Recognise)) <= 7


def test_the_audio_before_speech_was_noticed_is_kept():
    stage = Stage()
    stage.run(1, sending=[ANA])
    stage.say(ANA, "Hello.", seconds=0.32, then=0.1)
    assert len(stage.of(Recognise)[0].turn.audio()) / 16_000 >= 0.32 + 0.3


@pytest.mark.parametrize(("words", "seconds", "recognised"), [("Click.", 0.064, 0), ("", 1, 1), ("[music]", 1, 1)])
def test_noise_starts_no_turn(words, seconds, recognised):
    stage = Stage()
    stage.say(ANA, words, seconds, then=3)
    assert stage.dropped == [Outcome.NOISE] and len(stage.of(Recognise)) == recognised and not stage.of(Prepare)


@pytest.mark.parametrize("words", ["Yes.", "Thank you.", "Coffee."])
def test_a_short_answer_right_after_a_reply_starts_a_turn(words):
    stage = Stage().answering()
    stage.end()
    stage.say(ANA, words, seconds=0.25, then=2)
    assert stage.answered == [ANA]


def test_the_asker_lowers_the_voice_at_once_then_holds_it_then_stops_it():
    stage = Stage().answering()
    began = stage.now
    stage.say(ANA, "Actually, what about trains?", then=2)
    assert stage.when(SetLevel) - began < 0.1
    assert stage.levels == [Level.DUCKED, Level.HELD, Level.FULL]
    assert stage.of(Halt)[0].job is stage.reply and stage.answered == [ANA]


@pytest.mark.parametrize("words", ["", "Mm-hm.", "Yeah, right.", "Go on.", "leaves every hour from the pier"])
def test_the_reply_carries_on_after_a_cough_an_assent_or_its_own_echo(words):
    stage = Stage().answering()
    stage.say(ANA, words, seconds=0.6, then=3)
    assert stage.levels[-1] is Level.FULL and not stage.of(Halt) and not stage.of(Prepare)


def test_a_long_interruption_stops_the_reply_before_it_is_over():
    stage = Stage().answering()
    stage.say(ANA, "No that is not what I meant at all", seconds=3)
    assert stage.of(Halt)[0].job is stage.reply


def test_the_askers_noisy_microphone_does_not_hold_the_reply():
    stage = Stage().answering()
    stage.say(ANA, "", seconds=30)
    assert stage.levels == [Level.DUCKED, Level.HELD, Level.LOWERED] and len(stage.of(Recognise)) < 6


def test_other_peoples_talk_lowers_the_voice_a_little_and_steadily():
    stage = Stage(people=3).answering()
    for speaker in (BEN, CY, BEN, CY):
        stage.say(speaker, "That reminds me of something.", then=1.2)
    stage.run(3)
    assert stage.levels == [Level.LOWERED, Level.FULL] and 20 * np.log10(Level.LOWERED.value) >= -6
    assert not stage.of(Halt) and set(stage.dropped) == {Outcome.NOT_ADDRESSED}


@pytest.mark.parametrize(
    ("speaker", "words", "stops"), [(BEN, "Sayable, stop.", 1), (BEN, "Stop.", 0), (ANA, "Stop.", 1)]
)
def test_who_can_stop_it(speaker, words, stops):
    stage = Stage(people=2).answering()
    stage.say(speaker, words, then=2)
    assert len(stage.of(Halt)) == stops and not stage.of(Prepare)


@pytest.mark.parametrize(
    ("people", "mode", "answered"),
    [(1, "auto", True), (2, "auto", False), (1, "always", False), (2, "never", True)],
)
def test_when_the_name_is_needed(people, mode, answered):
    stage = Stage(people, mode=AddressMode(mode))
    stage.say(ANA, "What time is it?", then=3)
    assert bool(stage.of(Prepare)) == answered


def test_a_name_after_a_pause_makes_the_whole_turn_a_question():
    stage = Stage(people=2)
    stage.recognition_s = 0.05
    stage.say(ANA, "What time is it?", then=0.55)
    assert not stage.of(Prepare)
    stage.say(ANA, "What time is it, Sayable?", seconds=0.5, then=3)
    assert stage.answered == [ANA] and not stage.dropped


@pytest.mark.parametrize(
    ("speaker", "after_s", "words", "answered"),
    [(ANA, 3, "And tomorrow?", 1), (ANA, 9, "And tomorrow?", 0), (BEN, 1, "And tomorrow?", 0), (ANA, 1, "Ben, hi.", 0)],
)
def test_only_the_asker_follows_up_and_only_soon(speaker, after_s, words, answered):
    stage = Stage(people=2).answering()
    stage.end()
    stage.run(after_s)
    stage.say(speaker, words, then=3)
    assert len(stage.answered) == answered


def test_questions_wait_in_order_in_a_short_queue_that_drops_stale_ones():
    stage = Stage(people=5).answering()
    for speaker in (CY, BEN, ED, DI):
        stage.say(speaker, "Sayable, my turn?", then=2)
    assert [(drop.job.speaker, drop.outcome) for drop in stage.of(Drop)] == [(DI, Outcome.BUSY)]
    stage.end()
    stage.run(1)
    assert stage.answered == [CY]
    stage.run(60)
    assert stage.dropped[1:] == [Outcome.STALE] * 2


def test_an_open_microphone_is_bounded_and_blocks_nobody():
    stage = Stage(people=2)
    stage.words = {ANA: "Sayable, hello?", BEN: "la la"}
    stage.run(1, talking=[ANA, BEN])
    stage.run(MAX_UTTERANCE_S * 3, talking=[BEN])
    [drop] = stage.of(Drop)
    assert stage.answered == [ANA] and drop.outcome is Outcome.TOO_LONG and not drop.job.windows
    stage.run(2)
    stage.say(BEN, "Sayable, stop.", then=2)
    assert stage.of(Halt)


def test_someone_who_opts_out_mid_turn_is_forgotten():
    stage = Stage()
    stage.say(ANA, "Hello.", then=0.5)
    stage.floor.forget(ANA)
    stage.run(3)
    assert stage.of(Halt) and not stage.of(Commit)


@pytest.mark.parametrize("seed", range(25))
def test_in_any_conversation_one_job_has_the_floor_and_every_turn_ends(seed):
    chance, stage = random.Random(seed), Stage(people=4)
    lines = ["Sayable, hi.", "Sayable, and", "Stop.", "Sayable, stop.", "Nice day.", "", "Yeah.", BOT_SAID]
    current = None
    for step in range(200):
        stage.words = {speaker: chance.choice(lines) for speaker in (ANA, BEN, CY, DI)}
        stage.recognition_s = chance.choice([0.03, 0.3, 2.5])
        seen = len(stage.log)
        talking = chance.sample(list(stage.words), chance.choice([0, 0, 1, 1, 2])) if step < 150 else []
        stage.run(chance.choice([0.064, 0.2, 0.7, 2]), talking)
        for _, decision in stage.log[seen:]:
            if isinstance(decision, Prepare):
                assert current is None and (decision.job.meaning is None or not decision.job.verdict)
                current = decision.job
            elif isinstance(decision, Commit | Halt):
                assert decision.job is current
                current = None if isinstance(decision, Halt) else current
        if current and Commit(current) in stage.of(Commit) and chance.random() < 0.4:
            stage.floor.reply_ended(current, stage.now)
            current = None
        elif chance.random() < 0.03:
            chance.choice(
                [stage.floor.stop, lambda: stage.floor.forget(BEN), lambda: stage.floor.echo_found(BEN, stage.now)]
            )()
    ended = {decision.job for decision in stage.of(Commit | Drop)}
    assert {decision.turn for decision in stage.of(Recognise)} <= ended


def test_a_turn_does_not_begin_with_the_end_of_the_last_one():
    stage = Stage(people=2)
    for then in (0.9, 30, 0.4):
        stage.say(ANA, "Nice day.", then=then)
    assert [round(decision.turn.voiced_ms, -2) for decision in stage.of(Recognise)] == [1000] * 3


def test_an_answer_in_the_bots_own_words_is_no_echo():
    stage = Stage().answering()
    stage.end()
    stage.say(ANA, "Tea or coffee.", then=2)
    assert stage.answered == [ANA]


@pytest.mark.parametrize(("words", "answered"), [("Anyway, where were we?", []), ("Go on.", [ANA])])
def test_after_stop_only_a_command_needs_no_name(words, answered):
    stage = Stage(people=2).answering()
    stage.say(ANA, "Sayable, stop.", then=1.5)
    stage.say(ANA, words, then=3)
    assert stage.answered == answered


def test_an_errand_invites_no_follow_up():
    stage = Stage(people=2)
    stage.floor.request(errand := Errand(ANA, 0))
    stage.run(1)
    stage.floor.reply_ended(errand, stage.now)
    stage.say(ANA, "That sounds much better.", then=3)
    assert stage.dropped == [Outcome.NOT_ADDRESSED]


def test_stop_catches_a_question_that_is_still_being_recognised():
    stage = Stage()
    stage.say(ANA, "Hello.", then=0.2)
    assert stage.floor.stop()
    stage.run(3)
    assert not stage.of(Prepare) and not stage.floor.stop()


def test_a_turn_that_follows_another_closely_holds_only_its_own_speech():
    stage = Stage()
    stage.recognition_s = 0.03
    stage.say(ANA, "Hello.", then=0.1)
    stage.floor.stop()
    stage.say(ANA, "Hello.", then=0.1)
    assert [round(decision.turn.voiced_ms, -2) for decision in stage.of(Recognise)] == [1000] * 2


def test_the_question_asked_first_is_answered_first_however_long_it_took_to_recognise():
    stage = Stage(people=3).answering()
    stage.recognition_s = 5
    stage.say(BEN, "Sayable, me first?", then=0.5)
    stage.recognition_s = 0.3
    stage.say(CY, "Sayable, me next?", then=6)
    stage.end()
    stage.run(1)
    assert stage.answered == [BEN]


@pytest.mark.parametrize("echoes", [False, True])
def test_a_turn_starts_well_before_the_detector_noticed_unless_that_may_be_the_bots_echo(echoes):
    stage = Stage()
    if echoes:
        stage.floor.echo_found(ANA, stage.now)
    stage.run(0.7, sending=[ANA])
    stage.say(ANA, "Si usted desea.", seconds=1.0, then=0.2)
    [turn] = [decision.turn for _, decision in stage.log if isinstance(decision, Recognise)]
    assert len(turn.audio()) / WINDOW_SAMPLES * STEP_S == pytest.approx(1.4 if echoes else 1.8, abs=0.05)


@pytest.mark.parametrize(("last_level", "windows"), [(0.1, 1), (1.0, 2)])
def test_a_voice_that_fades_needs_a_shorter_pause(last_level, windows):
    stage = Stage()
    stage.say(ANA, "Hello.")
    for _ in range(3):
        stage.floor.hear(ANA, Window(SOUND * last_level, True), stage.now)
    ended = stage.now
    stage.run(0.2, sending=[ANA])
    assert stage.when(Recognise) - ended == pytest.approx(windows * STEP_S)


def test_fluent_speech_makes_up_for_the_pauses_in_it():
    stage = Stage()
    for _ in range(6):
        ended = stage.say(ANA, "And so on.", seconds=1.3, then=0.1)
    assert len(stage.of(Recognise)) == 6 and stage.log[-1][0] - ended < 0.07


def test_a_long_speech_does_not_start_the_recogniser_at_every_breath():
    stage = Stage()
    for _ in range(30):
        stage.say(ANA, "And so on.", seconds=1.3, then=0.1)
    assert len(stage.of(Recognise)) <= 8


@pytest.mark.parametrize(("pays", "fewest", "most"), [(False, 25, 30), (True, 5, 9)])
def test_a_speech_with_breaths_in_it_costs_a_paid_recogniser_few_requests(pays, fewest, most):
    stage = Stage()
    stage.floor = Floor(stage.floor.room, str, pays_to_hear=pays)
    for _ in range(30):
        ended = stage.say(ANA, "And so on.", seconds=1.3, then=0.3)
    stage.run(0.3)
    assert fewest <= len(stage.of(Recognise)) <= most
    assert max(at for at, decision in stage.log if isinstance(decision, Recognise)) > ended


def test_fluent_talk_between_friends_earns_no_more_recognitions():
    stage = Stage(people=3)
    for _ in range(25):
        stage.say(ANA, "And so on.", seconds=1.3, then=0.45)
    assert len(stage.of(Recognise)) == 1


@pytest.mark.parametrize(
    ("words", "closing", "wait_s"),
    [
        ("Tell me a random fact.", 0.9, 0.65),
        ("Tell me a random fact.", 0.3, 1.3),
        ("Tell me a random", 0.3, 1.3),
        ("Tell me a fact and", 0.3, 1.6),
        ("Tell me a fact and", 0.9, 1.6),
        ("The red one.", 0.1, 0.65),
        ("Sayable, toss a coin.", 0.1, 0.65),
        ("Could you say that again?", 0.1, 0.65),
    ],
)
def test_a_sentence_that_the_recogniser_heard_no_end_to_waits_longer(words, closing, wait_s):
    stage = Stage()
    stage.closing, stage.recognition_s = closing, 0.1
    ended = stage.say(ANA, words, then=4)
    assert stage.when(Commit) - ended == pytest.approx(wait_s, abs=0.05)
