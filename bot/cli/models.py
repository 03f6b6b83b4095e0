"""`sayable models`."""


def models() -> None:
    """Download and prepare the local models that the settings need."""
    from bot.config import load_settings

    settings = load_settings()

    from bot.wiring import download_models

    download_models(settings)
    print("The local models are ready.")
