"""What the end of a leg earns: feats, the decks and Keepsakes that they open, and the next tier."""

from doorwalker.content.shared import load_shared
from doorwalker.game.feats import feats_of, load_feats
from doorwalker.game.profile import Profile
from doorwalker.game.run import Earned, Run
from doorwalker.rules.modifiers import describe_modifier
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.text import plain


def reward(run: Run, profile: Profile) -> None:
    """Adds to the profile whatever is new to it, and notes the same on the run."""
    saved, shared = run.saved, load_shared()
    if saved.start.mode == "scenario":
        return
    closed = [deck for deck in shared.starter.decks.values() if not profile.has_deck(deck)]
    unearned = profile.closed_keepsakes()
    leg = run.leg_past()
    is_whole = len(leg) > len(run.leg_moves)  # a feat may be for what never happened
    journey_id = saved.start.journey if saved.start.mode == "journey" else None
    for feat_id in feats_of(leg, journey_id) if is_whole else ():
        if feat_id not in profile.feats:
            profile.feats[feat_id] = saved.played.date()
            feat = load_feats()[feat_id]
            saved.earned.append(Earned("feat", feat.name, feat.about))
    saved.earned += [Earned("deck", deck.name, deck.about) for deck in closed if profile.has_deck(deck)]
    opened = [shared.keepsakes[key] for key in unearned if key not in profile.closed_keepsakes()]
    saved.earned += [Earned("keepsake", each.name, _in_words(each)) for each in opened]
    tier, ladder = saved.start.tier, saved.start.ladder
    if saved.status == "won" and saved.climbs and profile.tier(ladder) <= tier < len(shared.tiers):
        profile.tiers[ladder] = tier + 1
        hardship = shared.tiers[tier]
        saved.earned.append(Earned("tier", f"Tier {tier + 1}: {hardship.name}", _in_words(hardship)))


def _in_words(modifier: Modifier) -> str:
    return " ".join(map(plain, describe_modifier(modifier)))
