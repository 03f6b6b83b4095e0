"""`sayable models`."""


def models() -> None:
    """Download and prepare the local models that the settings need."""
    from bot.config import load_settings

    settings = load_settings()

    from bot.wiring import download_models

    if missing := download_models(settings):
        print(f"The local models are ready, except Piper's voice for {', '.join(missing)}. Run this again to retry.")
    else:
        print("The local models are ready.")
