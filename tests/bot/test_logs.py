import logging

from bot import logs


def test_no_token_reaches_the_log():
    record = logging.makeLogRecord(
        {"msg": "Bot abc.def failed at /api/v10/interactions/1/xyz/callback and /webhooks/1/xyz"}
    )
    line = logs.Formatter("abc.def").format(record)
    assert "abc.def" not in line
    assert "xyz" not in line
    assert line.count("[token]") == 3
