import numpy as np

from euchre.policy.features import FEATURES
from euchre.policy.frames import OUTPUTS
from euchre.policy.network import Network
from training import experience
from training.learner import Learner


def test_a_little_training_beats_none_and_survives_being_saved(tmp_path):
    chance = np.random.default_rng(0)
    untrained = Learner((FEATURES, 32, OUTPUTS), chance).average
    learner = Learner((FEATURES, 32, 16, OUTPUTS), chance)
    network, utility = learner.average, experience.utilities(untrained.outcomes)
    for _ in range(12):
        states = experience.deal_hands(128, chance)
        lessons = experience.gather(
            states, network, [network] * 4, utility, experience.Solved.ALL, chance
        )
        for _ in range(15):
            learner.study(lessons.pick(chance.integers(len(lessons.facts), size=256)), 0.01, 0.2)
    network.save(tmp_path / "weights.npz")
    trained, deals = Network.load(tmp_path / "weights.npz"), experience.tournament_deals(1000)
    lead, margin = experience.lead_over(trained, untrained, deals)
    assert lead - margin > 0.3
