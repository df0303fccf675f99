"""The real bot against the stand-in, for a player whose Discord is in Russian."""

from tests.standin.players import Player


async def test_a_russian_server(discord, bot):
    await bot.start()
    player = Player(discord, locale="ru", server_locale="ru")
    [move] = (each for each in discord.commands if each["name"] == "move")
    assert move["description_localizations"]["ru"] == "Провести машину по шаблону"
    assert "Аккуратный" in [each["name_localizations"]["ru"] for each in move["options"][0]["choices"]]

    board = await player.run("game new")
    assert await player.suggestions("move", "vehicle", "кра") == ["Красный"]
    driven = await player.press(board, "Средний", messages=2)
    assert "На пути шаблона — **Бочки**. Прерванная Финальная Позиция" in driven.text
    assert "Схема маневра" in driven.alt

    visitor = Player(discord, id=12, server_locale="ru")
    assert "Only the game’s host" in (await visitor.run("game end")).text
    assert "Оба таранят" in (await visitor.run("odds collision")).text
    assert "Both smash" in (await visitor.run("odds collision", private=True)).text

    lesson = await player.run("tutorial")
    assert await player.press(lesson, "Средний") is lesson
    assert lesson.private
    assert "Финальная Позиция" in lesson.text
    assert "Traceback" not in bot.output
