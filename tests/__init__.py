import os

# Tests load Piper before any of the bot, and its ONNX Runtime would report to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
