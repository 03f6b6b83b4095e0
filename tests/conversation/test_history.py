from bot.conversation.history import IDLE_S, MAX_CHANNELS, MAX_CHARACTERS, Histories, History, Question, count_tokens


def add(history, text, answer="Fine."):
    history.begin(Question(text, "en")).answer = answer


def test_an_idle_history_expires_and_a_used_one_does_not():
    clock = [0]
    histories = Histories(lambda: clock[0])
    for channel in (1, 2):
        add(histories.of(9, channel), "Hello")
    clock[0] = IDLE_S - 1
    histories.of(9, 1)
    clock[0] = IDLE_S + 1
    assert histories.of(9, 1).exchanges and not histories.of(9, 2).exchanges


def test_channels_and_their_size_are_bounded():
    histories = Histories(lambda: 0)
    first = histories.of(1, 0)
    for _ in range(50):
        add(first, "x" * 50_000)
    assert sum(len(exchange.question.text) for exchange in first.exchanges) <= MAX_CHARACTERS + 50_000
    for channel in range(1, MAX_CHANNELS + 1):
        histories.of(1, channel)
    assert not histories.of(1, 0).exchanges


def test_the_prompt_fits_and_its_start_seldom_moves():
    history, starts = History(), set()
    for index in range(60):
        add(history, f"Question {index:02}")
        messages = history.messages(400)
        assert count_tokens(messages) <= 400 and messages[-2].content == f"Question {index:02}"
        starts.add(messages[0].content)
    assert len(starts) <= 60 // 4


def test_a_reply_that_ends_after_forget_brings_nothing_back():
    history = History()
    exchange = history.begin(Question("Hello", "en"))
    history.forget()
    exchange.answer = "Late."
    assert history.messages(1000) == []


def test_one_long_exchange_is_shortened_and_blocks_no_other():
    history = History()
    add(history, "My cat is Miso.")
    add(history, "Summarise " + "ñ" * 9000, "word " * 2000 + "the end")
    messages = history.messages(600)
    assert count_tokens(messages) <= 600 and messages[0].content == "My cat is Miso."
    assert messages[2].content.startswith("Summarise ñ") and messages[3].content.endswith("the end")
