from itertools import count

import numpy as np
import pytest

from euchre.core import Rules
from euchre.engine import state as s
from euchre.engine.packing import AGREEMENT_BITS, RULE_BITS, flags_of
from euchre.master.features import FEATURES, OUTPUTS
from euchre.master.inference import pack
from euchre.master.network import OTHER_WEIGHTS, Network, network_for
from tests.master.learning import recording_in, share_borne_out
from training import curve, runs, tables
from training.__main__ import main, resume
from training.all_actions import CLOSE_BID, LEAST_EMPHASIS, AllActions, slopes_of
from training.deals import deal_mixed, utilities
from training.experience import gather
from training.learner import Learner, Part, forward, random_weights
from training.measure import lead_over, tournament_deals
from training.optimizer import Adam, Soap
from training.rounding import as_network, save
from training.sparse import features_of

SMALL = (FEATURES, 64, OUTPUTS)


def test_a_little_training_beats_none_and_goes_on_from_its_checkpoint(tmp_path):
    rng, minute_a_round = np.random.default_rng(0), count(0, 60).__next__
    weights = random_weights(SMALL, rng)
    untrained = as_network(weights, ())
    machine = runs.ONE_CORE._replace(tables=2, clock=minute_a_round)
    run = runs.Run(AllActions(weights, Adam, 0.02, 256), 12, rng, machine)
    trained = run.train(tables.among([untrained]), 8)
    row = curve.measure(run, trained, {"none": untrained}, deals=1000)
    assert row["over none"] - row["margin"] > 0.3

    curve.write([row], tmp_path / "curve.csv")
    save(trained, tmp_path / "network.msgpack")
    resumed, rows, [snapshot] = resume(tmp_path, 12)
    assert (resumed.minutes, resumed.hands, rows) == (8, run.hands, [row])
    assert lead_over(snapshot, trained, tournament_deals(200)) == (0, None)
    assert Network.load(tmp_path / "network.msgpack").outcomes == resumed.outcomes


def test_a_run_begins_from_the_network_that_it_is_given(tmp_path):
    start = network_for(Rules())
    run, rows, snapshots = resume(tmp_path, 0, start=start)
    assert (run.minutes, run.hands, run.outcomes, rows, snapshots) == (0, 0, start.outcomes, [], [])
    run.hands = 100
    assert run.train(tables.among([]), 0).layers[1].weights == start.layers[1].weights


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (OTHER_WEIGHTS / "bid.msgpack", "is a network for the game bid, not standard"),
        (__file__, "cannot be read as a network"),
        ("nowhere.msgpack", "No such file"),
    ],
)
def test_a_start_that_is_no_network_of_the_game_is_refused(start, cause, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.argv", ["training", "--folder", str(tmp_path), "--start", str(start)])
    with pytest.raises(SystemExit, match=cause):
        main()


def test_a_checkpoint_that_has_lost_its_curve_is_refused(tmp_path):
    save(network_for(Rules()), tmp_path / "network.msgpack")
    with pytest.raises(SystemExit, match="no curve"):
        resume(tmp_path, 1)


def test_each_gain_is_what_a_play_out_of_that_action_scores():
    """Most of them are not played out, but taken over from the next decision."""
    network, rng = network_for(Rules()), np.random.default_rng(0)
    table = tables.against(network)(pack(network), rng)
    table.looseness[:] = 0.3
    states, gains = gather(table, utilities("standard", network.outcomes), rng)
    assert len(states) > 300
    assert share_borne_out(states, gains, network, network, table.rivals_seats) > 0.99


@pytest.mark.parametrize("drift", [0, 500, -500])
def test_each_error_counts_by_the_softmax_of_the_outputs_wherever_they_have_drifted(drift):
    values, gains = np.array([0.5, 0.25, -1]), np.array([1, -2, 2])
    emphasis = np.exp(values / CLOSE_BID) / np.exp(values / CLOSE_BID).sum() + LEAST_EMPHASIS
    errors = values - gains - np.average(values - gains, weights=emphasis)

    outputs, all_gains = np.full((1, s.ACTIONS), 9 + drift, np.float32), np.full(s.ACTIONS, np.nan)
    outputs[0, :3], all_gains[:3] = values + drift, gains
    output_of = np.arange(s.ACTIONS, dtype=np.int16)[None]
    [slope] = slopes_of(tournament_deals(1), outputs, output_of, np.float32([all_gains]))
    assert slope[:3] == pytest.approx(emphasis * errors, abs=1e-4)
    assert not slope[3:].any()


def test_the_gradient_is_the_slope_of_the_loss():
    rng, found = np.random.default_rng(0), []
    weights = random_weights((FEATURES, 64, 64, OUTPUTS), rng)
    features, _ = features_of(tournament_deals(20))
    wanted = rng.normal(size=(20, OUTPUTS)).astype(np.float32)
    learner = Learner(weights, recording_in(found))
    learner.step(np.arange(20), lambda _: Part(features, lambda _: wanted), 0)
    for matrix, gradient in zip(weights, found, strict=True):
        nudge = 1e-3 * gradient / np.linalg.norm(gradient)
        before = (forward(weights, features)[0] * wanted).sum() / 20
        matrix += nudge
        after = (forward(weights, features)[0] * wanted).sum() / 20
        assert after - before == pytest.approx((gradient * nudge).sum(), rel=0.03)
        matrix -= nudge


def test_where_gradients_go_together_adam_follows_the_crowd_and_soap_does_not():
    rng, shares = np.random.default_rng(0), []
    for optimizer in Adam((12, 4)), Soap((12, 4)):
        gradients = rng.normal(size=(600, 1, 4)) + 0.2 * rng.normal(size=(600, 12, 4))
        late = np.array([optimizer.direction(gradient) for gradient in gradients])[400:]
        shares.append((late.mean(1) ** 2).mean() / (late**2).mean())
    assert shares[0] > 0.9
    assert shares[1] < 0.25


def test_the_deals_have_every_house_rule_and_agreement():
    states = deal_mixed("standard", 6400, np.random.default_rng(0))
    assert np.bitwise_or.reduce(states[:, s.RULES]) == sum(map(RULE_BITS.get, flags_of("standard")))
    assert set(states[:, s.AGREEMENTS]) == set(range(1 + sum(AGREEMENT_BITS.values())))


def test_the_rivals_fit_the_features():
    rivals = tables.load_rivals()
    assert set(rivals) == {"beginner", "steady", "sharp", "early"}
    lead, margin = lead_over(rivals["sharp"], rivals["beginner"], tournament_deals(2000))
    assert lead - margin > 0.05
