"""Undos and edits in a match, and the rivals' consent that some of them need."""

from dataclasses import replace

from msgspec import Struct, structs

from bot.commands.context import Context
from bot.commands.registry import Answer, control
from bot.commands.undoing import take_back, undoable
from bot.match import flow
from bot.match.running import GRACE, HOUR, Run, still_waiting
from bot.replies import Button, Reply, control_id
from bot.storage import questions
from bot.storage.record import rolls_in
from bot.storage.stored import StoredGame
from bot.wording.markup import Markup, lines, mention
from bot.wording.refusals import UserError
from bot.wording.story import narrate, summarise
from rules import sandbox
from rules.board import Colour
from rules.match.events import Delegated, TemplateChosen
from rules.match.host import Adjust
from rules.match.state import Stage
from rules.refusal import Reason, Refusal

Edit = Adjust | sandbox.Add | sandbox.Place | sandbox.Remove


class Proposal(Struct, frozen=True):
    """An undo needs every rival's consent, and an edit any one's."""

    undo: int = 0
    edit: Edit | None = None
    agreed: tuple[int, ...] = ()


def _rivals(stored: StoredGame, user: int) -> list[int]:
    """List the other players who still have something to lose."""
    match = stored.game.play().match
    return [
        each
        for seat, each in stored.setup.players.items()
        if each != user and (match.in_play(seat) or stored.game.play().scenario.respawns)
    ]


def require_fair(context: Context, stored: StoredGame, seat: Colour) -> None:
    """Let a host who is playing act on a rival's seat only when that rival is holding the match up."""
    user, setup = context.caller.user, stored.setup
    rival = setup.players.get(seat, user)
    if stored.stage is Stage.PLAYING and setup.has_played(user) and rival != user:
        patience = setup.reminder_hours * HOUR or GRACE
        if stored.wait.user != rival or context.now < stored.wait.since + patience:
            raise UserError("not-overdue", player=mention(rival), minutes=round(patience / 60))


async def undo(context: Context, stored: StoredGame, steps: int) -> Answer:
    user = context.caller.user
    if stored.stage is Stage.OVER:
        raise Refusal(Reason.MATCH_OVER)
    playing, seat = stored.setup.has_played(user), stored.setup.seat_of(user)
    if seat is None:
        context.require_host(stored)
    entries = await undoable(context, stored, steps)
    events = [event for entry in entries for event in entry.events]
    # Without previews, laying a template is itself a look ahead.
    learnt = any(roll.faces for roll in rolls_in(events)) or (
        not stored.setup.previews and any(isinstance(event, TemplateChosen) for event in events)
    )
    # A rival's queue or orders may have answered within the caller's own action.
    theirs = any(each.user != user for each in entries) or any(
        isinstance(x, Delegated) and x.seat is not seat for x in events
    )
    if playing and _rivals(stored, user) and (learnt or theirs):
        listed = (summarise(stored.words, entry.events, stored.setup.players) for entry in entries[:5])
        return await _propose(context, stored, Proposal(undo=steps), lines(*(Markup(f"- {each}") for each in listed)))
    return await _carry_out(context, stored, Proposal(undo=steps))


async def edit(context: Context, stored: StoredGame, action: Edit) -> Answer:
    """Make a host's edit, or ask a rival first if the host is playing."""
    context.require_host(stored)
    user = context.caller.user
    if stored.stage is Stage.PLAYING and stored.setup.has_played(user) and _rivals(stored, user):
        # The trial has other dice, and only what was asked for is shown, so nothing is given away.
        trial = Run(replace(stored, secrets=structs.replace(stored.secrets, seed=b"trial")))
        trial.take(action)
        return await _propose(context, stored, Proposal(edit=action), narrate(stored.words, trial.events[:1]).body())
    return await _carry_out(context, stored, Proposal(edit=action))


async def _propose(context: Context, stored: StoredGame, proposal: Proposal, what: Markup) -> Reply:
    words, rivals = stored.words, _rivals(stored, context.caller.user)
    question = await context.ask(stored, proposal)
    buttons = [
        Button(words.label("button-agree"), control_id("consent", stored.id, stored.revision, question, 1), "success"),
        Button(words.label("button-object"), control_id("consent", stored.id, stored.revision, question, 0), "danger"),
    ]
    listed = (words.all_of if proposal.undo else words.one_of)(map(mention, rivals))
    key = "propose-undo" if proposal.undo else "propose-edit"
    text = lines(
        words(key, player=mention(context.caller.user), steps=proposal.undo),
        what,
        words("consent-needed", players=listed),
    )
    return Reply(text, rows=[buttons], ping=rivals)


@control("consent")
async def _consent(context: Context, game: int, revision: int, question: int, agrees: int) -> Answer:
    stored = await context.clicked_game(game, revision)
    found = await questions.recall(context.database, stored.id, question, Proposal)
    if found is None:
        raise UserError("stale")
    (proposer, proposal), user, words = found, context.caller.user, stored.words
    rivals = _rivals(stored, proposer)
    neutral = context.is_host(stored) and not stored.setup.has_played(user)
    if not (user in rivals or neutral or (user == proposer and not agrees)):
        raise UserError("not-yours", player=words.one_of(map(mention, rivals)))
    if not agrees:
        await questions.forget(context.database, question)
        return Reply(words("consent-refused", player=mention(user)), in_place=True)
    proposal = structs.replace(proposal, agreed=(*proposal.agreed, user))
    if proposal.undo and not neutral and (missing := [each for each in rivals if each not in proposal.agreed]):
        await questions.update(context.database, question, proposal)
        return Reply(words("consent-partial", player=mention(user), players=words.all_of(map(mention, missing))))
    agreed = Reply(
        words("consent-given", players=words.all_of(map(mention, dict.fromkeys(proposal.agreed)))), in_place=True
    )
    return [
        agreed,
        *await _carry_out(replace(context, caller=replace(context.caller, user=proposer)), stored, proposal),
    ]


async def _carry_out(context: Context, stored: StoredGame, proposal: Proposal) -> list[Reply]:
    if proposal.edit:
        return await flow.play_out(context, stored, flow.taking(proposal.edit))
    entries = await undoable(context, stored, proposal.undo)
    shown = {x.seat for entry in entries for x in entry.events if isinstance(x, Delegated) and x.by == "queue"}
    # A queue that has been seen is void, and a queued move that is taken back must not roll again unasked.
    match = stored.game.play().match
    book = {
        name: structs.replace(each, driving=None, queue=() if match.dashboard(name).seat in shown else each.queue)
        for name, each in stored.secrets.book.items()
    }
    stored = replace(stored, secrets=structs.replace(stored.secrets, book=book))
    owners = [user for seat, user in stored.setup.players.items() if seat in shown]
    voided = stored.words("undo-queues", players=stored.words.all_of(map(mention, owners))) if owners else ""
    stored, text = await take_back(context, stored, entries, lambda game: still_waiting(stored, game, context.now))
    rerolled = (
        stored.words("undo-dice") if any(roll.faces for each in entries for roll in rolls_in(each.events)) else ""
    )
    return [Reply(lines(text, rerolled, voided), ping=owners), await flow.reprompt(context, stored)]
