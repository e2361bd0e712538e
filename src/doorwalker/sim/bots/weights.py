"""Log odds of winning for each feature of `outlook`. Written by benchmarks/fit_outlook.py."""

WEIGHTS = (
    -4.671,  # base
    0.041,  # hp
    1.733,  # log hp
    -1.226,  # log hp, near the end
    -0.084,  # max hp, far from the end
    0.193,  # energy
    0.507,  # energy, near the end
    0.279,  # income by turns
    -0.547,  # edge
    0.586,  # edge by turns
    5.146,  # healing, far from the end
    5.061,  # fuel
    0.262,  # next hand
    -0.537,  # room
    4.108,  # punch
    0.975,  # punch, near the end
    0.025,  # deck size
    -0.727,  # thin deck
    -0.646,  # doomed cards
    0.251,  # brace
    0.111,  # held
    -0.218,  # held cost
    -0.080,  # held toll
    0.068,  # held menace
    0.142,  # held spoils
    0.483,  # end of turn
    0.514,  # hazards ahead
    -0.122,  # cost ahead
    -0.262,  # toll ahead
    -0.046,  # menace ahead
    -0.008,  # spoils ahead
    -0.685,  # near the end
    1.060,  # at the door
    0.357,  # dawdling
    0.041,  # turns to collapse
    -0.255,  # lateness
)
